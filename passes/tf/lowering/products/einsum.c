// --tf-einsum: the rules in passes/tf/lowering/products/einsum.rules.
#include "passes/rules/apply.h"

static bool run_einsum(PassRun *run, Op *func) { return apply_rule_group(run, func, "einsum"); }

const Pass tf_einsum_pass = {
    .name = "tf-einsum",
    .summary = "Turn Einsum into sums and batched matrix products",
    .anchor = OP_func_func,
    .run = run_einsum,
};
