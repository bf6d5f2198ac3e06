// --tf-drop-while-shape-invariant[-in-device-cluster]: takes `shape_invariant` off loops, so that
// shape inference may assume that their variables keep their shapes.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static void drop_under(PassRun *run, const Op *root) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_NESTED_OP(op, root) {
    if (op_is(op, OP_tf_While) || op_is(op, OP_tf_WhileRegion))
      rewriter_set_attr(&rewriter, op, KEY_shape_invariant, NULL);
  }
}

static bool run_everywhere(PassRun *run, Op *func) {
  drop_under(run, func);
  return true;
}

static bool run_in_clusters(PassRun *run, Op *func) {
  for (const Op *op = func; op;) {
    bool is_cluster = op_is(op, OP_tf_device_cluster);
    if (is_cluster) drop_under(run, op);
    op = is_cluster ? op_next_skipping(op, func) : op_next_preorder(op, func);
  }
  return true;
}

const Pass tf_drop_while_shape_invariant_pass = {
    .name = "tf-drop-while-shape-invariant",
    .summary = "Take `shape_invariant` off every loop",
    .anchor = OP_func_func,
    .run = run_everywhere,
};

const Pass tf_drop_while_shape_invariant_in_cluster_pass = {
    .name = "tf-drop-while-shape-invariant-in-device-cluster",
    .summary = "Take `shape_invariant` off the loops in device clusters",
    .anchor = OP_func_func,
    .run = run_in_clusters,
};
