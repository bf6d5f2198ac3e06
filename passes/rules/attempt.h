// Trying one rule on one op: match its pattern, check its guards, then work out its result.
#pragma once

#include "passes/rewrite/builder.h"
#include "passes/rules/rule.h"

typedef struct Attempt {
  Match match;
  const Rule *rule;
  size_t positions[MOST_AXES];  // each SIZE_MAX until an op has matched on that axis
  // Of the op whose operands are searched: where the search is, how far it goes, and the operands.
  size_t search_offset, last_search_offset;
  const Term *searched;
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
// After a match: the op that it took on each axis, as in "tf.Abs, tf.Neg"; null if it had no
// choice.
const char *attempt_instance(const Attempt *attempt);
// Records the first reason, and returns false.
bool attempt_fail(Attempt *attempt, const char *format, ...) PRINTF_LIKE(2, 3);

static inline const OpDef *attempt_choose(const Attempt *attempt, OpChoice choice) {
  return choice.defs[choice.count > 1 ? attempt->positions[choice.axis] : 0];
}

// evaluate.c
Term evaluate(Attempt *attempt, const Expr *expr);
// The value of the last step, or unknown if any step is. `gives_result` makes the last outermost.
Term evaluate_steps(Attempt *attempt, const Expr *steps, bool gives_result);

// build.c
Term build_op(Attempt *attempt, const Expr *build);
