// Trying one rule on one op: match its pattern, check its guards, then work out its result.
#pragma once

#include "passes/rewrite/rule.h"

typedef struct Attempt {
  Match match;
  const Rule *rule;
  size_t alternative;  // SIZE_MAX until an alternation has matched
  size_t matched_count;
  Op *matched[MOST_SLOTS];  // the root first
  Term slots[MOST_SLOTS];
  size_t depth, step_count;  // of evaluation, so that no function or loop runs away

  // Ops are built in place but unannounced, so that a result that fails can be taken back.
  Rewriter builder;
  const Expr *outermost;  // the op, if any, that takes over the root's types and placement

  bool explains;
  const char *explanation;  // why it did not fire, in `match.scratch`; only if `explains`
} Attempt;

// attempt.c

// Whether the pattern matches and every guard holds. Changes nothing. `match` and `explains` must
// be set.
bool attempt_match(Attempt *attempt, const Rule *rule);
// After a match: rewrites and returns true, or leaves everything as it was. With a null rewriter it
// only finds out whether it could; an action is then taken to succeed.
bool attempt_apply(Attempt *attempt, Rewriter *rewriter);
// After a fold has matched: its result, as one value or constant for each result of the root.
bool attempt_results(Attempt *attempt, TermList *results);
// Records the first reason, and returns false.
bool attempt_fail(Attempt *attempt, const char *format, ...) PRINTF_LIKE(2, 3);

static inline const OpDef *attempt_choose(const Attempt *attempt, OpChoice choice) {
  return choice.defs[choice.count > 1 ? attempt->alternative : 0];
}

// evaluate.c
Term evaluate(Attempt *attempt, const Expr *expr);
// The value of the last step, or unknown if any step is. `gives_result` makes the last outermost.
Term evaluate_steps(Attempt *attempt, const Expr *steps, bool gives_result);

// build.c
Term build_op(Attempt *attempt, const Expr *build);
// A constant op of the dialect's kind, or null if it has none that can hold the attribute.
Value *build_constant(Rewriter *rewriter, const Dialect *dialect, const Attr *value,
                      const Type *type);
