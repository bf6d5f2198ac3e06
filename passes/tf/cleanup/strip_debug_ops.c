// --tf-strip-debug-ops: erases assertions, numeric checks and printing, and what only they used.
// Ops that were dead already stay.
//
// The walk runs backwards. An op's mark says that it has lost a user.
#include "ir/core/effects.h"
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"

static bool only_reports(const Op *op) {
  return op_is(op, OP_tf_Assert) || op_is(op, OP_tf_PrintV2);
}

static bool reports_and_forwards(const Op *op) {
  return (op_is(op, OP_tf_CheckNumerics) || op_is(op, OP_tf_CheckNumericsV2) ||
          op_is(op, OP_tf_Print)) &&
         op->operand_count && op->result_count == 1 && !op_uses_own_result(op);
}

static bool is_needless(const Op *op) {
  if (!op_results_are_unused(op)) return false;
  if (!op_is(op, OP_tf_executor_island))
    return op_is_removable(op) || (op_has_trait(op, TRAIT_STATELESS) && op->result_count);
  for (const Op *inner = op_body(op, 0)->first; inner->next; inner = inner->next)
    if (op_effects(inner) & (MAY_WRITE | MAY_FREE)) return false;
  return true;
}

static void erase_and_mark_producers(Rewriter *rewriter, Op *op) {
  FOR_EACH_OP_UNDER(user, op) {
    for (size_t i = 0; i < user->operand_count; i++) {
      Op *producer = value_op(op_operand(user, i));
      if (producer) producer->mark = true;
    }
  }
  rewriter_erase(rewriter, op);
}

static void strip_in(Rewriter *rewriter, const Op *parent);

static void strip(Rewriter *rewriter, Op *op) {
  strip_in(rewriter, op);
  bool forwards = reports_and_forwards(op);
  if (forwards) {
    rewriter_place_before(rewriter, op);
    forward_result(rewriter, op->results, op_operand(op, 0));
  }
  if (op_is(op_parent(op), OP_tf_executor_island) && (forwards || only_reports(op)))
    op_parent(op)->mark = true;
  if (forwards || only_reports(op) || (op->mark && is_needless(op)))
    erase_and_mark_producers(rewriter, op);
}

static void strip_in(Rewriter *rewriter, const Op *parent) {
  for (size_t i = 0; i < parent->region_count; i++) {
    for (const Block *block = op_region(parent, i)->last; block; block = block->prev) {
      for (Op *op = block->last, *previous; op; op = previous) {
        previous = op->prev;
        strip(rewriter, op);
      }
    }
  }
}

static bool run_strip_debug_ops(PassRun *run, Op *func) {
  FOR_EACH_NESTED_OP(op, func) op->mark = false;
  strip_in(&(Rewriter){.context = run->context}, func);
  return true;
}

const Pass tf_strip_debug_ops_pass = {
    .name = "tf-strip-debug-ops",
    .summary = "Erase Assert, CheckNumerics and Print, and what only they used",
    .anchor = OP_func_func,
    .strips_prints = true,
    .run = run_strip_debug_ops,
};
