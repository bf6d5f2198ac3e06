// --tf-remove-unused-while-results: removes a loop variable that only feeds its own update.
//
// Erasing the update makes the variable an invariant, which the rules of tf.WhileRegion then drop.
#include "ir/core/effects.h"
#include "passes/rules/apply.h"
#include "passes/rules/rule_library.h"

static bool is_only_used_by(const Value *value, const Op *user) {
  FOR_EACH_USE(use, value) {
    if (use->user != user) return false;
  }
  return true;
}

static bool is_only_live_result(const Value *result) {
  const Op *op = value_op(result);
  for (size_t i = 0; i < op->result_count; i++)
    if (i != result->index && !value_is_unused(op_result(op, i))) return false;
  return value_has_one_use(result);
}

static void try_erasing_update(Rewriter *rewriter, const Op *loop, size_t index) {
  const Block *condition = op_body(loop, 0), *body = op_body(loop, 1);
  if (!value_is_unused(op_result(loop, index)) || !value_is_unused(condition->arguments[index]))
    return;
  Value *updated = op_operand(body->last, index);
  Op *update = value_op(updated);
  if (!update || !is_only_live_result(updated) ||
      !is_only_used_by(body->arguments[index], update) || !op_is_stateless(update))
    return;
  rewriter_set_operand(rewriter, body->last, index, body->arguments[index]);
  rewriter_erase(rewriter, update);
}

static bool run_remove_unused_while_results(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, func) {
    for (size_t i = 0; op_is(op, OP_tf_WhileRegion) && i < op->result_count; i++)
      try_erasing_update(&rewriter, op, i);
  }
  Map enabled = {0};
  RuleList rules = *rule_group_for_op(rule_library_group(run->rules, "canonicalize"), run->context,
                                      OP_tf_WhileRegion);
  for (size_t i = 0; i < rules.count; i++) map_add(&enabled, rules.items[i]);
  RuleSelection selection = {RULE_GROUPS("canonicalize"), .enabled = &enabled};
  GreedyOutcome outcome = apply_rules(run, func, &selection, &(GreedyOptions){0});
  map_free(&enabled);
  return outcome != GREEDY_FAILED;
}

const Pass tf_remove_unused_while_results_pass = {
    .name = "tf-remove-unused-while-results",
    .summary = "Remove loop variables that nothing needs",
    .anchor = OP_func_func,
    .run = run_remove_unused_while_results,
};
