// --tf-device-constant-sinking: a cluster gets its own copy of each constant that it uses, so that
// outlining does not turn them into arguments.
#include "passes/core/pass.h"
#include "passes/rewrite/outline.h"

static bool run_constant_sinking(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  ValueVector captures = {0};
  OpVector originals = {0};
  FOR_EACH_OP_POSTORDER(op, func) {
    if (!op_is(op, OP_tf_device_cluster)) continue;
    captures.count = originals.count = 0;
    sink_constants(&rewriter, op_region(op, 0), &captures, &originals);
    for (size_t i = 0; i < originals.count; i++)
      if (op_results_are_unused(originals.items[i])) rewriter_erase(&rewriter, originals.items[i]);
  }
  vector_free(&captures);
  vector_free(&originals);
  return true;
}

const Pass tf_device_constant_sinking_pass = {
    .name = "tf-device-constant-sinking",
    .summary = "Copy constants into the clusters that use them",
    .anchor = OP_func_func,
    .run = run_constant_sinking,
};
