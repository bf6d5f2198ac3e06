// The values of the rule language, and the C helpers that rules call.
#pragma once

#include "passes/core/options.h"
#include "passes/rewrite/rewriter.h"

typedef enum TermKind {
  TERM_UNKNOWN,  // no answer; a rule that needs one does not fire
  TERM_BOOL,     // in `integer`
  TERM_INT,
  TERM_FLOAT,
  TERM_VALUE,
  TERM_OP,
  TERM_TYPE,
  TERM_ATTR,  // strings too
  TERM_LIST,
} TermKind;

typedef struct Term Term;

typedef struct TermList {
  const Term *items;
  size_t count;
} TermList;

struct Term {
  TermKind kind;
  union {
    int64_t integer;
    double real;
    Value *value;
    Op *op;
    const Type *type;
    const Attr *attr;
    TermList list;
    IntSpan ints;  // these two only as a helper's arguments
    ValueSpan values;
  };
};

// One attempt of one rule on one op.
typedef struct Match {
  Context *context;
  Arena *scratch;  // lasts as long as the attempt
  Op *root;
  const Attr *const *root_constants;  // if not null, what the root's operands are taken to be
  bool is_strict_math;
  Rewriter *rewriter;               // for actions only, placed before the root
  bool obeys_runtime;               // as in RuleSelection
  const struct PassInstance *pass;  // the one that is running, if any
} Match;

// What a helper's argument is converted to before the call, and the field that then holds it.
// If it cannot be converted, the call is not made and has no answer.
typedef enum Parameter {
  PARAMETER_ANY,       // as it is, even unknown
  PARAMETER_BOOL,      // integer
  PARAMETER_INT,       // integer; also from an attribute, or a constant of one element
  PARAMETER_FLOAT,     // real; likewise
  PARAMETER_STRING,    // attr
  PARAMETER_INTS,      // ints; from a list, an array attribute or an integer constant
  PARAMETER_VALUE,     // value; also from an op with one result
  PARAMETER_VALUES,    // values; from a list, a value or an op's results
  PARAMETER_OP,        // op; also from a value that an op defines
  PARAMETER_TYPE,      // type; also of a value or a constant
  PARAMETER_ATTR,      // attr; also from a number, a list, or a constant with any contents
  PARAMETER_CONSTANT,  // attr, an ATTR_DENSE; from a value that is a constant with known contents
} Parameter;

// A `helper` must not change the IR. An `action` rewrites through `match->rewriter` and returns
// true, or returns false having changed nothing.
typedef Term RuleHelper(Match *match, const Term *arguments);

static inline Term term_unknown(void) { return (Term){.kind = TERM_UNKNOWN}; }
static inline Term term_bool(bool value) { return (Term){TERM_BOOL, .integer = value}; }
static inline Term term_int(int64_t value) { return (Term){TERM_INT, .integer = value}; }
static inline Term term_float(double value) { return (Term){TERM_FLOAT, .real = value}; }
// For these four, null is unknown.
static inline Term term_value(Value *value) {
  return (Term){value ? TERM_VALUE : TERM_UNKNOWN, .value = value};
}
static inline Term term_op(Op *op) { return (Term){op ? TERM_OP : TERM_UNKNOWN, .op = op}; }
static inline Term term_type(const Type *type) {
  return (Term){type ? TERM_TYPE : TERM_UNKNOWN, .type = type};
}
static inline Term term_attr(const Attr *attr) {
  return (Term){attr ? TERM_ATTR : TERM_UNKNOWN, .attr = attr};
}
// Each copies its items.
Term term_list(Match *match, const Term *items, size_t count);
Term term_ints(Match *match, IntSpan values);
Term term_values(Match *match, ValueSpan values);
// An attribute as rules see it: a boolean, integer or float is a plain number.
Term term_from_attr(const Attr *attr);

Term term_of_option(Match *match, const PassOption *option, const OptionValue *value);

static inline bool term_holds(Term term) { return term.kind == TERM_BOOL && term.integer; }
// `converted` may be `term` itself.
bool term_convert_at(Match *match, const Term *term, Parameter wanted, Term *converted);
static inline bool term_convert(Match *match, Term term, Parameter wanted, Term *converted) {
  return term_convert_at(match, &term, wanted, converted);
}
// The attribute for a term, with numbers typed as `constraint` (which may be null) asks; or null.
const Attr *term_to_attr(Match *match, Term term, const AttrConstraint *constraint);
// A list as it is, or the items of an array or of an integer constant.
bool term_items(Match *match, Term term, TermList *items);
// A boolean, or unknown if either side is.
Term terms_equal(Match *match, Term a, Term b);

// The constant that a value holds, as far as this match knows. Its contents may be unknown.
const Attr *match_constant(const Match *match, const Value *value);
