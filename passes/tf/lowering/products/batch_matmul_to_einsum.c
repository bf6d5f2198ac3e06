// --tf-batch-matmul-to-tf-einsum: the rules in passes/tf/lowering/products/batches.rules.
#include "passes/rules/apply.h"

static bool run_batch_matmul_to_einsum(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "batch-matmul-to-einsum");
}

const Pass tf_batch_matmul_to_einsum_pass = {
    .name = "tf-batch-matmul-to-tf-einsum",
    .summary = "Turn batched matrix products into Einsum",
    .anchor = OP_func_func,
    .run = run_batch_matmul_to_einsum,
};
