// A compiled rule. docs/rules.md describes the language.
#pragma once

#include "passes/rewrite/builtin_rules.h"
#include "passes/rewrite/sieve.h"

// The group whose rules are tried first, by every pass that folds. They build no ops.
#define FOLD_GROUP "fold"

enum { ROOT_SLOT = 0, MOST_SLOTS = 96 };

// `a|b|c`. All the alternations of a rule have one length and take the same position.
typedef struct OpChoice {
  const OpDef **defs;
  size_t count;
} OpChoice;

typedef struct Pattern {
  enum {
    PATTERN_NAME,    // binds any value
    PATTERN_REPEAT,  // a name that is already bound: the same value
    PATTERN_REST,    // `name...` binds a list of operands
    PATTERN_OP,
  } kind;
  Text text;
  size_t slot;
  OpChoice op;
  size_t result_index;
  struct Pattern *first_operand, *next;
  size_t single_count;  // of its operands that are not a rest
  bool has_rest;
} Pattern;

typedef enum ExprKind {
  EXPR_LITERAL,
  EXPR_NAME,       // slot
  EXPR_BIND,       // slot = first
  EXPR_LIST,       // of the arguments
  EXPR_CHOICE,     // the argument at the rule's alternative
  EXPR_CALL,       // helper
  EXPR_APPLY,      // function
  EXPR_FOR,        // [for slot in first: second], and `if third` if there is one
  EXPR_SLICE,      // first[second:third]
  EXPR_ATTRIBUTE,  // first.name
  EXPR_RESULT,     // first#literal
  EXPR_INDEX,      // first[second]
  EXPR_IF,         // first ? second : third
  EXPR_BUILD,      // (op<types> {entries} arguments)
  EXPR_ENTRY,      // name = first; with no name, `...first`
  EXPR_NOT,
  EXPR_AND,
  EXPR_OR,
  EXPR_EQUAL,
  EXPR_UNEQUAL,
  EXPR_LESS,
  EXPR_LESS_EQUAL,
  EXPR_GREATER,
  EXPR_GREATER_EQUAL,
  EXPR_ADD,
  EXPR_SUBTRACT,
  EXPR_MULTIPLY,
  EXPR_DIVIDE,
  EXPR_REMAINDER,
} ExprKind;

typedef struct Expr {
  ExprKind kind;
  Text text;
  struct Expr *first, *next;  // its arguments, and the next of its own kin
  Term literal;
  size_t slot;
  const char *name;
  const HelperDef *helper;
  const struct RuleFunction *function;
  OpChoice op;
  struct Expr *types, *entries;
} Expr;

typedef struct Rule {
  const char *name, *comment;
  const Name *group;
  Text text;
  Pattern *pattern;
  Sieve sieve;
  Expr *guards;
  Expr *steps;  // bindings, and last the result
  size_t slot_count, alternative_count;
  bool is_bare;     // the replacement does not inherit `device` and `_` attributes
  bool is_action;   // the last step calls C, which does the rewriting
  bool is_inexact;  // for some types at least
} Rule;

static inline bool rule_starts_from(const Rule *rule, const OpDef *root) {
  for (size_t i = 0; i < rule->pattern->op.count; i++)
    if (rule->pattern->op.defs[i] == root) return true;
  return false;
}

// `let name(parameters) = steps`: a rule with no pattern, whose first slots are its parameters.
typedef struct RuleFunction {
  Rule body;
  size_t parameter_count;
  bool builds;
  struct RuleFunction *next;
} RuleFunction;

// Where compiled rules are kept, and the functions that they can call.
typedef struct RuleScope {
  Context *context;
  Arena *arena;
  RuleFunction **builtins;  // those compiled so far; the others join when they are first called
  RuleFunction *own;        // those of the user's file, which hide built-in ones
} RuleScope;

// Each compiles what is at the start of `*rest`, which a NUL must follow somewhere, and moves past
// it. They return null after reporting a mistake.
Rule *rule_compile(RuleScope *scope, Text *rest, const Name *group, bool is_bare);
// The function joins `*list`.
const RuleFunction *function_compile(RuleScope *scope, Text *rest, RuleFunction **list);
