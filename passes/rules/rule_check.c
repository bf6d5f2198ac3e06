// Checking a rule when it is loaded. Each expression gets the set of kinds that it could have, and
// only what can never have an answer is an error.
#include "ir/support/suggest.h"
#include "passes/rules/rule_reader.h"

enum {
  BOOL = 1 << 0,
  INT = 1 << 1,
  FLOAT = 1 << 2,
  STRING = 1 << 3,
  TYPE = 1 << 4,
  LIST = 1 << 5,
  VALUE = 1 << 6,  // or an op
  ATTR = 1 << 7,   // any other attribute, a constant included
  NUMBER = INT | FLOAT,
  CONSTANT = VALUE | ATTR,  // these may stand for a number, a list or a type
  ANYTHING = (1 << 8) - 1,
};

static const struct {
  unsigned accepted, given;
  const char *noun;
} parameter_kinds[] = {
    [PARAMETER_ANY] = {ANYTHING, ANYTHING, "anything"},
    [PARAMETER_BOOL] = {BOOL | CONSTANT, BOOL, "true or false"},
    [PARAMETER_INT] = {INT | CONSTANT, INT, "an integer"},
    [PARAMETER_FLOAT] = {NUMBER | CONSTANT, FLOAT, "a number"},
    [PARAMETER_STRING] = {STRING, STRING, "a string"},
    [PARAMETER_INTS] = {LIST | CONSTANT, LIST, "a list"},
    [PARAMETER_VALUE] = {VALUE, VALUE, "a value"},
    [PARAMETER_VALUES] = {VALUE | LIST, LIST, "a list of values"},
    [PARAMETER_OP] = {VALUE, VALUE, "an op"},
    [PARAMETER_TYPE] = {TYPE | CONSTANT, TYPE, "a type"},
    [PARAMETER_ATTR] = {ANYTHING, ATTR | STRING, "an attribute"},
    [PARAMETER_CONSTANT] = {CONSTANT, ATTR, "a constant"},
};

// What is known of an expression. No kinds at all means that an error has been reported.
typedef struct Known {
  unsigned kinds;
  OpChoice ops;  // that may define it; none if any may
} Known;

typedef struct Checker {
  RuleReader *reader;
  Known slots[MOST_SLOTS];
  bool expects_no_answer;  // inside `known(...)`
} Checker;

static const char *noun_of(unsigned kinds) {
  static const char *const nouns[] = {"true or false", "an integer", "a float", "a string",
                                      "a type",        "a list",     "a value", "an attribute"};
  return nouns[__builtin_ctz(kinds)];
}

static unsigned kinds_of_term(Term term) {
  static const unsigned kinds[] = {[TERM_BOOL] = BOOL, [TERM_INT] = INT,     [TERM_FLOAT] = FLOAT,
                                   [TERM_TYPE] = TYPE, [TERM_ATTR] = STRING, [TERM_LIST] = LIST};
  return kinds[term.kind];
}

static Known check(Checker *checker, const Expr *expr);

static unsigned check_among(Checker *checker, const Expr *expr, unsigned accepted,
                            const char *noun) {
  unsigned kinds = check(checker, expr).kinds;
  if (kinds && !(kinds & accepted))
    rule_error(checker->reader, expr->text.data, "expected %s, but '%.*s' is %s", noun,
               TEXT_ARGS(expr->text), noun_of(kinds));
  return kinds & accepted;
}

static bool check_as(Checker *checker, const Expr *expr, Parameter wanted) {
  return check_among(checker, expr, parameter_kinds[wanted].accepted, parameter_kinds[wanted].noun);
}

static bool check_all_as(Checker *checker, const Expr *first, Parameter wanted) {
  for (; first; first = first->next)
    if (!check_as(checker, first, wanted)) return false;
  return true;
}

static unsigned check_call(Checker *checker, const Expr *call) {
  bool expected_no_answer = checker->expects_no_answer, is_sound = true;
  checker->expects_no_answer |= strcmp(call->helper->name, "known") == 0;
  const Parameter *parameter = call->helper->parameters;
  for (const Expr *argument = call->first; is_sound && argument; argument = argument->next)
    is_sound = check_as(checker, argument, *parameter++);
  checker->expects_no_answer = expected_no_answer;
  return is_sound ? parameter_kinds[call->helper->result].given : 0;
}

static unsigned kinds_of_attr(const AttrSpec *spec) {
  switch (spec->constraint->form) {
    case FORM_BOOL: return BOOL;
    case FORM_INT: return INT | BOOL | ATTR;
    case FORM_FLOAT: return FLOAT;
    case FORM_STRING: return STRING;
    case FORM_TYPE: return TYPE;
    default: return ANYTHING & ~VALUE;
  }
}

static bool may_carry(const OpDef *def, Text name) {
  for (size_t i = 0; i < def->derived_count; i++)
    if (text_is(name, def->derived[i].name)) return true;
  return def->traits & TRAIT_UNDEFINED || text_starts_with(name, "_") || text_is(name, "device");
}

static bool is_attr_of_dialect(const Dialect *dialect, Text name) {
  for (size_t code = 1; code < OPCODE_COUNT; code++)
    if (op_defs[code].dialect == dialect && op_def_attr(&op_defs[code], name)) return true;
  return false;
}

// IR may carry attributes of the user's own, so a name is a mistake only if it looks like another.
static bool report_missing_attr(Checker *checker, const Expr *expr, const OpDef *def) {
  Text name = text_of(expr->name);
  const char *position = expr->text.data + expr->text.size - name.size;
  Suggestion nearest = {.wrong = name};
  for (size_t i = 0; i < def->attr_count; i++) suggestion_offer(&nearest, def->attrs[i].name);
  if (nearest.best || is_attr_of_dialect(def->dialect, name))
    return rule_error(checker->reader, position, "'%s' has no attribute '%s'%s", def->name,
                      expr->name, suggestion_hint(&nearest, checker->reader->arena));
  diagnose(checker->reader->context, SEVERITY_WARNING, (Location){.position = position},
           "'%s' defines no attribute '%s'; if the IR adds one, test for it with known()",
           def->name, expr->name);
  return true;
}

static unsigned check_attribute_read(Checker *checker, const Expr *expr) {
  if (!check_as(checker, expr->first, PARAMETER_OP)) return 0;
  OpChoice ops =
      expr->first->kind == EXPR_NAME ? checker->slots[expr->first->slot].ops : (OpChoice){0};
  unsigned kinds = 0;
  for (size_t i = 0; i < ops.count; i++) {
    const AttrSpec *spec = op_def_attr(ops.defs[i], text_of(expr->name));
    kinds |= spec                                          ? kinds_of_attr(spec)
             : may_carry(ops.defs[i], text_of(expr->name)) ? ANYTHING & ~VALUE
                                                           : 0;
  }
  if (kinds) return kinds;
  return !ops.count || checker->expects_no_answer || report_missing_attr(checker, expr, ops.defs[0])
             ? ANYTHING & ~VALUE
             : 0;
}

static unsigned mismatch(Checker *checker, const Expr *expr, const char *verb, unsigned left,
                         unsigned right) {
  rule_error(checker->reader, expr->text.data, "'%.*s' %s %s and %s", TEXT_ARGS(expr->text), verb,
             noun_of(left), noun_of(right));
  return 0;
}

static unsigned check_equality(Checker *checker, const Expr *expr) {
  unsigned left = check(checker, expr->first).kinds,
           right = left ? check(checker, expr->first->next).kinds : 0;
  if (!right) return 0;
  bool are_numbers = left & (NUMBER | BOOL) && right & (NUMBER | BOOL);
  return are_numbers || left & right || (left | right) & CONSTANT
             ? BOOL
             : mismatch(checker, expr, "compares", left, right);
}

static unsigned check_sum(Checker *checker, const Expr *expr) {
  unsigned left = check(checker, expr->first).kinds,
           right = left ? check(checker, expr->first->next).kinds : 0;
  if (!right) return 0;
  unsigned kinds =
      (left & (NUMBER | CONSTANT) && right & (NUMBER | CONSTANT) ? NUMBER : 0) |
      (left & (LIST | CONSTANT) && right & (LIST | CONSTANT) && (left | right) & LIST ? LIST : 0);
  return kinds ? kinds : mismatch(checker, expr, "adds", left, right);
}

static unsigned check_either(Checker *checker, const Expr *first) {
  unsigned kinds = 0;
  for (; first; first = first->next) {
    unsigned own = check(checker, first).kinds;
    if (!own) return 0;
    kinds |= own;
  }
  return kinds;
}

static bool check_build(Checker *checker, const Expr *build) {
  for (const Expr *operand = build->first; operand; operand = operand->next)
    if (!check_among(checker, operand, ANYTHING & ~(STRING | TYPE), "an operand")) return false;
  if (!check_all_as(checker, build->entries, PARAMETER_ANY)) return false;
  for (const Expr *type = build->types; type; type = type->next)
    if (!check_among(checker, type, TYPE | LIST | CONSTANT, "a type")) return false;
  return true;
}

static bool check_loop(Checker *checker, const Expr *loop) {
  const Expr *body = loop->first->next, *filter = body->next;
  checker->slots[loop->slot] = (Known){ANYTHING};
  return check_as(checker, loop->first, PARAMETER_INTS) &&
         (!filter || check_as(checker, filter, PARAMETER_BOOL)) &&
         check_as(checker, body, PARAMETER_ANY);
}

static unsigned check_by_kind(Checker *checker, const Expr *expr) {
  const Expr *first = expr->first;
  switch (expr->kind) {
    case EXPR_LITERAL: return kinds_of_term(expr->literal);
    case EXPR_OPTION: return ANYTHING & ~CONSTANT;
    case EXPR_LIST: return check_all_as(checker, first, PARAMETER_ANY) ? LIST : 0;
    case EXPR_CHOICE: return check_either(checker, first);
    case EXPR_CALL: return check_call(checker, expr);
    case EXPR_APPLY:
      if (!check_all_as(checker, first, PARAMETER_ANY)) return 0;
      return expr->function->result_kinds ? expr->function->result_kinds : ANYTHING;
    case EXPR_FOR: return check_loop(checker, expr) ? LIST : 0;
    case EXPR_ATTRIBUTE: return check_attribute_read(checker, expr);
    case EXPR_SLICE:
    case EXPR_RESULT:
    case EXPR_INDEX:
      if (!check_as(checker, first, PARAMETER_INTS) ||
          !check_all_as(checker, first->next, PARAMETER_INT))
        return 0;
      return expr->kind == EXPR_SLICE ? LIST : ANYTHING;
    case EXPR_IF:
      return check_as(checker, first, PARAMETER_BOOL) ? check_either(checker, first->next) : 0;
    case EXPR_BUILD: return check_build(checker, expr) ? VALUE : 0;
    case EXPR_ENTRY: return check(checker, first).kinds;
    case EXPR_NOT:
    case EXPR_AND:
    case EXPR_OR: return check_all_as(checker, first, PARAMETER_BOOL) ? BOOL : 0;
    case EXPR_EQUAL:
    case EXPR_UNEQUAL: return check_equality(checker, expr);
    case EXPR_ADD: return check_sum(checker, expr);
    default:
      return !check_all_as(checker, first, PARAMETER_FLOAT) ? 0
             : expr->kind < EXPR_ADD                        ? BOOL
                                                            : NUMBER;
  }
}

static Known check(Checker *checker, const Expr *expr) {
  if (expr->kind == EXPR_NAME)
    return checker->slots[expr->slot].kinds ? checker->slots[expr->slot] : (Known){ANYTHING};
  if (expr->kind == EXPR_BIND) return checker->slots[expr->slot] = check(checker, expr->first);
  return (Known){check_by_kind(checker, expr), expr->kind == EXPR_BUILD ? expr->op : (OpChoice){0}};
}

static void bind_pattern(Checker *checker, const Pattern *pattern) {
  if (pattern->kind != PATTERN_REPEAT)
    checker->slots[pattern->slot] =
        (Known){pattern->kind == PATTERN_REST ? LIST : VALUE, pattern->op};
  for (const Pattern *operand = pattern->first_operand; operand; operand = operand->next)
    bind_pattern(checker, operand);
}

unsigned check_kinds(RuleReader *reader) {
  const Rule *rule = reader->rule;
  Checker checker = {reader};
  if (rule->pattern) {
    bind_pattern(&checker, rule->pattern);
    checker.slots[ROOT_SLOT] = checker.slots[rule->pattern->slot];
  }
  for (const Expr *guard = rule->guards; guard; guard = guard->next)
    if (!check_among(&checker, guard, guard->kind == EXPR_BIND ? ANYTHING : BOOL, "true or false"))
      return 0;
  const Expr *step = rule->steps;
  for (; step->next; step = step->next)
    if (!check(&checker, step).kinds) return 0;
  return check_among(&checker, step,
                     rule->pattern && !rule->is_action ? CONSTANT | LIST | STRING : ANYTHING,
                     "a value, a constant or a list of those");
}
