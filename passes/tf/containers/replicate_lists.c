// --tf-replicate-tensor-list-init-ops: each use of a new tensor list gets its own, so that shape
// inference can give each the element shape that its user writes.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static bool run_replicate_lists(PassRun *run, Op *func) {
  Rewriter rewriter = {run->context};
  FOR_EACH_OP_POSTORDER(op, func) {
    if (!op_is(op, OP_tf_TensorListReserve) && !op_is(op, OP_tf_EmptyTensorList)) continue;
    rewriter_place_before(&rewriter, op);
    while (!value_is_unused(op_result(op, 0))) {
      const Use *use = op_result(op, 0)->first_use;
      rewriter_set_operand(&rewriter, use->user, use_index(use),
                           op_result(rewriter_clone(&rewriter, op, NULL), 0));
    }
  }
  return true;
}

const Pass tf_replicate_tensor_list_init_ops_pass = {
    .name = "tf-replicate-tensor-list-init-ops",
    .summary = "Give each use of a new tensor list its own, for shape inference to refine",
    .anchor = OP_func_func,
    .run = run_replicate_lists,
};
