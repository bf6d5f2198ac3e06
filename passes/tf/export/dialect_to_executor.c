// --tf-dialect-to-executor-v2: from plain functions to graphs that TensorFlow can run. TensorFlow's
// steps for TPUs are left out, so a module with replicas is refused.
#include "passes/core/pass.h"

static void expand_dialect_to_executor(const PassInstance *instance, Buffer *out) {
  buffer_append_string(out,
                       "tf-region-control-flow-to-functional,"
                       "func.func(tf-functional-to-executor-conversion,"
                       "tf-executor-split-into-island-per-op,"
                       "tf-parallel-execute-to-islands{legacy-graph-export=false},"
                       "tf-launch-to-device-attribute{legacy-graph-export=false}),"
                       "tf-executor-update-control-dependencies,"
                       "symbol-dce,"
                       "func.func(tf-executor-graph-pruning),"
                       "tf-verify-for-export{refuse-replicas}");
}

const Pass tf_dialect_to_executor_v2_pass = {
    .name = "tf-dialect-to-executor-v2",
    .summary = "Turn each function into a graph of one op per island, with control edges",
    .expand = expand_dialect_to_executor,
};
