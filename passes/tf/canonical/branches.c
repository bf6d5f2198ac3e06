// Rewrites of tf.IfRegion and tf.CaseRegion.
#include "passes/rewrite/control_edits.h"
#include "passes/rules/helpers.h"

static bool is_conditional(const Op *op) {
  return (op_is(op, OP_tf_IfRegion) || op_is(op, OP_tf_CaseRegion)) && op->region_count;
}

static bool branch_fits(Match *match, const Op *op, size_t branch) {
  return values_fit_results(match->context, op,
                            op_operand_values(op_body(op, branch)->last, match->scratch));
}

Term rule_take_branch(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  size_t branch = (size_t)arguments[1].integer;
  if (!is_conditional(op) || branch >= op->region_count || !branch_fits(match, op, branch))
    return term_bool(false);
  const Op *yield = op_body(op, branch)->last;
  hoist_body(match->rewriter, yield->block);
  for (size_t i = 0; i < op->result_count; i++)
    rewriter_replace_uses(
        match->rewriter, op_result(op, i),
        rewriter_cast(match->rewriter, op_operand(yield, i), op_result_type(op, i)));
  rewriter_erase(match->rewriter, op);
  return term_bool(true);
}

static bool all_branches_yield(const Op *op, size_t index, const Value *value) {
  for (size_t i = 0; i < op->region_count; i++) {
    const Op *yield = op_body(op, i)->last;
    if (yield->operand_count != op->result_count || op_operand(yield, index) != value) return false;
  }
  return true;
}

// As in TensorFlow, it is all or nothing for the values that the first branch takes from outside.
Term rule_bypass_common_results(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  if (!is_conditional(op) || !branch_fits(match, op, 0)) return term_bool(false);
  const Op *yield = op_body(op, 0)->last;
  bool *is_common = ARENA_ARRAY(match->scratch, bool, op->result_count), has_any = false;
  for (size_t i = 0; i < op->result_count; i++) {
    is_common[i] = value_block(op_operand(yield, i)) != yield->block;
    if (is_common[i] && !all_branches_yield(op, i, op_operand(yield, i))) return term_bool(false);
    has_any |= is_common[i];
  }
  if (!has_any) return term_bool(false);
  for (size_t i = 0; i < op->result_count; i++)
    if (is_common[i]) forward_result(match->rewriter, op_result(op, i), op_operand(yield, i));
  control_drop_outputs(match->rewriter, NULL, op, is_common);
  return term_bool(true);
}
