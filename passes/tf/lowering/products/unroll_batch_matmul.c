// --tf-unroll-batch-matmul: the rules in passes/tf/lowering/products/batches.rules.
#include "passes/rules/apply.h"

static bool run_unroll_batch_matmul(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "unroll-batch-matmul");
}

const Pass tf_unroll_batch_matmul_pass = {
    .name = "tf-unroll-batch-matmul",
    .summary = "Turn a batched matrix product into one MatMul for each matrix",
    .anchor = OP_func_func,
    .run = run_unroll_batch_matmul,
};
