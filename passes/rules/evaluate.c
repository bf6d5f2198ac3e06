// The meaning of expressions. Whatever needs an unknown operand is unknown, so that doubt keeps a
// rule from firing even under `!`.
#include "passes/core/pass.h"
#include "passes/rules/attempt.h"

enum { DEEPEST_EVALUATION = 1000, MOST_STEPS = 1 << 24 };

static const Expr *chosen_argument(const Attempt *attempt, const Expr *choice) {
  const Expr *chosen = choice->first;
  for (size_t i = 0; i < attempt->positions[choice->slot]; i++) chosen = chosen->next;
  return chosen;
}

// Most arguments are names and literals, which need none of the limits that `evaluate` keeps.
static bool evaluate_as(Attempt *attempt, const Expr *expr, Parameter wanted, Term *term) {
  if (expr->kind == EXPR_CHOICE) expr = chosen_argument(attempt, expr);
  const Term *given = expr->kind == EXPR_NAME ? &attempt->slots[expr->slot] : &expr->literal;
  if (expr->kind != EXPR_NAME && expr->kind != EXPR_LITERAL) {
    *term = evaluate(attempt, expr);
    given = term;
  }
  return term_convert_at(&attempt->match, given, wanted, term);
}

static Term evaluate_call(Attempt *attempt, const Expr *call) {
  Term arguments[MOST_PARAMETERS];
  size_t count = 0;
  for (const Expr *argument = call->first; argument; argument = argument->next, count++)
    if (!evaluate_as(attempt, argument, call->helper->parameters[count], &arguments[count]))
      return term_unknown();
  return call->helper->function(&attempt->match, arguments);
}

static Term evaluate_option(Attempt *attempt, const Expr *call) {
  const PassInstance *running = attempt->match.pass;
  const PassOption *option = running ? pass_option(running->pass, text_of(call->name)) : NULL;
  return option ? term_of_option(&attempt->match, option,
                                 &running->values[option - running->pass->options])
                : call->literal;
}

static Term evaluate_list(Attempt *attempt, const Expr *list) {
  size_t count = 0;
  for (const Expr *item = list->first; item; item = item->next) count++;
  Term *items = ARENA_ARRAY(attempt->match.scratch, Term, count), *next = items;
  for (const Expr *item = list->first; item; item = item->next)
    if ((*next++ = evaluate(attempt, item)).kind == TERM_UNKNOWN) return term_unknown();
  return (Term){TERM_LIST, .list = {items, count}};
}

Term evaluate_steps(Attempt *attempt, const Expr *steps, bool gives_result) {
  Term value = term_unknown();
  for (const Expr *step = steps; step; step = step->next) {
    attempt->outermost = gives_result && !step->next ? step : NULL;
    value = evaluate(attempt, step);
    if (value.kind != TERM_UNKNOWN) continue;
    attempt_fail(attempt, "'%.*s' has no answer", TEXT_ARGS(step->text));
    break;
  }
  return value;
}

// The function borrows the first slots, and gives them back.
static Term evaluate_application(Attempt *attempt, const Expr *call) {
  const Rule *body = &call->function->body;
  const Expr *outermost = attempt->outermost;
  Term *frame = ARENA_ARRAY(attempt->match.scratch, Term, body->slot_count), *next = frame;
  for (const Expr *argument = call->first; argument; argument = argument->next)
    *next++ = evaluate(attempt, argument);
  for (size_t i = 0; i < body->slot_count; i++) {
    Term saved = attempt->slots[i];
    attempt->slots[i] = i < call->function->parameter_count ? frame[i] : term_unknown();
    frame[i] = saved;
  }
  Term value = evaluate_steps(attempt, body->steps, outermost == call);
  for (size_t i = 0; i < body->slot_count; i++) attempt->slots[i] = frame[i];
  attempt->outermost = outermost;
  return value;
}

static Term evaluate_loop(Attempt *attempt, const Expr *loop) {
  const Expr *body = loop->first->next, *filter = body->next;
  TermList list;
  if (!term_items(&attempt->match, evaluate(attempt, loop->first), &list)) return term_unknown();
  Term *items = ARENA_ARRAY(attempt->match.scratch, Term, list.count), is_kept = term_bool(true);
  size_t count = 0;
  for (size_t i = 0; i < list.count; i++) {
    attempt->slots[loop->slot] = list.items[i];
    if (filter && !evaluate_as(attempt, filter, PARAMETER_BOOL, &is_kept)) return term_unknown();
    if (is_kept.integer && (items[count++] = evaluate(attempt, body)).kind == TERM_UNKNOWN)
      return term_unknown();
  }
  return (Term){TERM_LIST, .list = {items, count}};
}

static size_t clamped_bound(int64_t bound, size_t count) {
  if (bound < 0) bound += (int64_t)count;
  return bound < 0 ? 0 : (uint64_t)bound > count ? count : (size_t)bound;
}

static Term evaluate_slice(Attempt *attempt, const Expr *slice) {
  TermList list;
  Term from, to;
  if (!term_items(&attempt->match, evaluate(attempt, slice->first), &list) ||
      !evaluate_as(attempt, slice->first->next, PARAMETER_INT, &from) ||
      !evaluate_as(attempt, slice->first->next->next, PARAMETER_INT, &to))
    return term_unknown();
  size_t start = clamped_bound(from.integer, list.count),
         end = clamped_bound(to.integer, list.count);
  return (Term){TERM_LIST,
                .list = end > start ? (TermList){list.items + start, end - start} : (TermList){0}};
}

static Term evaluate_attribute(Attempt *attempt, const Expr *expr) {
  Term owner;
  if (!evaluate_as(attempt, expr->first, PARAMETER_OP, &owner)) return term_unknown();
  return term_from_attr(op_attr_or_default(attempt->match.context, owner.op, expr->name));
}

// A negative index counts from the end.
static Term evaluate_index(Attempt *attempt, const Expr *expr) {
  Term whole = evaluate(attempt, expr->first), index;
  TermList items;
  if (expr->kind == EXPR_RESULT && term_convert(&attempt->match, whole, PARAMETER_OP, &whole))
    whole = term_values(&attempt->match, op_result_values(whole.op, attempt->match.scratch));
  if (!term_items(&attempt->match, whole, &items) ||
      !evaluate_as(attempt, expr->first->next, PARAMETER_INT, &index))
    return term_unknown();
  if (index.integer < 0) index.integer += (int64_t)items.count;
  return index.integer >= 0 && (size_t)index.integer < items.count ? items.items[index.integer]
                                                                   : term_unknown();
}

static Term evaluate_if(Attempt *attempt, const Expr *expr) {
  Term condition;
  if (!evaluate_as(attempt, expr->first, PARAMETER_BOOL, &condition)) return term_unknown();
  const Expr *taken = condition.integer ? expr->first->next : expr->first->next->next;
  if (attempt->outermost == expr) attempt->outermost = taken;
  return evaluate(attempt, taken);
}

// One side that settles the matter is enough.
static Term evaluate_logic(Attempt *attempt, const Expr *expr) {
  bool settles = expr->kind == EXPR_OR, is_known = true;
  for (const Expr *side = expr->first; side; side = side->next) {
    Term answer;
    if (!evaluate_as(attempt, side, PARAMETER_BOOL, &answer))
      is_known = false;
    else if ((answer.integer != 0) == settles)
      return answer;
  }
  return is_known ? term_bool(!settles) : term_unknown();
}

static Term negation(Term term) {
  return term.kind == TERM_BOOL ? term_bool(!term.integer) : term_unknown();
}

static Term combine_ints(ExprKind kind, int64_t a, int64_t b) {
  int64_t result = 0;
  bool can_divide = b != 0 && !(a == INT64_MIN && b == -1);
  switch (kind) {
    case EXPR_LESS: return term_bool(a < b);
    case EXPR_LESS_EQUAL: return term_bool(a <= b);
    case EXPR_GREATER: return term_bool(a > b);
    case EXPR_GREATER_EQUAL: return term_bool(a >= b);
    case EXPR_ADD: return checked_add(a, b, &result) ? term_int(result) : term_unknown();
    case EXPR_SUBTRACT: return checked_subtract(a, b, &result) ? term_int(result) : term_unknown();
    case EXPR_MULTIPLY: return checked_multiply(a, b, &result) ? term_int(result) : term_unknown();
    default: return can_divide ? term_int(kind == EXPR_DIVIDE ? a / b : a % b) : term_unknown();
  }
}

static Term combine_floats(ExprKind kind, double a, double b) {
  switch (kind) {
    case EXPR_LESS: return term_bool(a < b);
    case EXPR_LESS_EQUAL: return term_bool(a <= b);
    case EXPR_GREATER: return term_bool(a > b);
    case EXPR_GREATER_EQUAL: return term_bool(a >= b);
    case EXPR_ADD: return term_float(a + b);
    case EXPR_SUBTRACT: return term_float(a - b);
    case EXPR_MULTIPLY: return term_float(a * b);
    case EXPR_DIVIDE: return b != 0 ? term_float(a / b) : term_unknown();
    default: return term_unknown();
  }
}

static Term concatenate(Match *match, Term a, Term b) {
  TermList left, right;
  if (!term_items(match, a, &left) || !term_items(match, b, &right)) return term_unknown();
  Term *items = ARENA_ARRAY(match->scratch, Term, left.count + right.count);
  for (size_t i = 0; i < left.count + right.count; i++)
    items[i] = i < left.count ? left.items[i] : right.items[i - left.count];
  return (Term){TERM_LIST, .list = {items, left.count + right.count}};
}

static Term evaluate_binary(Attempt *attempt, const Expr *expr) {
  Match *match = &attempt->match;
  Term left = evaluate(attempt, expr->first), right = evaluate(attempt, expr->first->next), a, b;
  if (expr->kind == EXPR_EQUAL) return terms_equal(match, left, right);
  if (expr->kind == EXPR_UNEQUAL) return negation(terms_equal(match, left, right));
  if (expr->kind == EXPR_ADD && (left.kind == TERM_LIST || right.kind == TERM_LIST))
    return concatenate(match, left, right);
  if (term_convert(match, left, PARAMETER_INT, &a) && term_convert(match, right, PARAMETER_INT, &b))
    return combine_ints(expr->kind, a.integer, b.integer);
  if (term_convert(match, left, PARAMETER_FLOAT, &a) &&
      term_convert(match, right, PARAMETER_FLOAT, &b))
    return combine_floats(expr->kind, a.real, b.real);
  return term_unknown();
}

static Term evaluate_by_kind(Attempt *attempt, const Expr *expr) {
  Term term;
  switch (expr->kind) {
    case EXPR_LITERAL: return expr->literal;
    case EXPR_NAME: return attempt->slots[expr->slot];
    case EXPR_BIND: return attempt->slots[expr->slot] = evaluate(attempt, expr->first);
    case EXPR_LIST: return evaluate_list(attempt, expr);
    case EXPR_CHOICE: return evaluate(attempt, chosen_argument(attempt, expr));
    case EXPR_CALL: return evaluate_call(attempt, expr);
    case EXPR_APPLY: return evaluate_application(attempt, expr);
    case EXPR_OPTION: return evaluate_option(attempt, expr);
    case EXPR_FOR: return evaluate_loop(attempt, expr);
    case EXPR_SLICE: return evaluate_slice(attempt, expr);
    case EXPR_ATTRIBUTE: return evaluate_attribute(attempt, expr);
    case EXPR_RESULT:
    case EXPR_INDEX: return evaluate_index(attempt, expr);
    case EXPR_IF: return evaluate_if(attempt, expr);
    case EXPR_BUILD: return build_op(attempt, expr);
    case EXPR_ENTRY: return evaluate(attempt, expr->first);
    case EXPR_NOT:
      return evaluate_as(attempt, expr->first, PARAMETER_BOOL, &term) ? negation(term)
                                                                      : term_unknown();
    case EXPR_AND:
    case EXPR_OR: return evaluate_logic(attempt, expr);
    default: return evaluate_binary(attempt, expr);
  }
}

Term evaluate(Attempt *attempt, const Expr *expr) {
  if (attempt->depth == DEEPEST_EVALUATION) attempt->step_count = MOST_STEPS;
  if (attempt->step_count++ >= MOST_STEPS) {
    attempt_fail(attempt, "'%.*s' takes too long to work out", TEXT_ARGS(expr->text));
    return term_unknown();
  }
  attempt->depth++;
  Term value = evaluate_by_kind(attempt, expr);
  attempt->depth--;
  // What was cut short must not pass for an expression that has no answer.
  return attempt->step_count > MOST_STEPS ? term_unknown() : value;
}
