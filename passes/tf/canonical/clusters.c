// Results that a cluster does not compute.
#include "passes/rewrite/control_edits.h"
#include "passes/rules/helpers.h"

// Later passes expect the value of an assignment to come out of the cluster.
static bool is_assigned(const Value *result) {
  FOR_EACH_USE(use, result) {
    if (op_is(use->user, OP_tf_AssignVariableOp)) return true;
  }
  return false;
}

Term rule_bypass_cluster(Match *match, const Term *arguments) {
  Op *cluster = arguments[0].op;
  if (!op_is(cluster, OP_tf_device_cluster)) return term_bool(false);
  Op *end = op_body(cluster, 0)->last;
  if (!values_fit_results(match->context, cluster, op_operand_values(end, match->scratch)))
    return term_bool(false);
  bool *is_bypassed = ARENA_ARRAY(match->scratch, bool, cluster->result_count), has_any = false;
  for (size_t i = 0; i < cluster->result_count; i++) {
    Value *value = op_operand(end, i), *result = op_result(cluster, i);
    is_bypassed[i] = value_block(value) != end->block && value->type->dtype == DTYPE_STRING &&
                     !is_assigned(result);
    if (is_bypassed[i]) forward_result(match->rewriter, result, value);
    has_any |= is_bypassed[i];
  }
  if (!has_any) return term_bool(false);
  control_drop_outputs(match->rewriter, NULL, cluster, is_bypassed);
  return term_bool(true);
}
