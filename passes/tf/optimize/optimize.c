// --tf-optimize: the rules of passes/tf/optimize/optimize.rules.
#include "passes/rules/apply.h"

static bool run_optimize(PassRun *run, Op *func) { return apply_rule_group(run, func, "optimize"); }

const Pass tf_optimize_pass = {
    .name = "tf-optimize",
    .summary =
        "Fuse arith.constant factors (not tf.Const) into convolutions, and reshape before "
        "broadcasting",
    .anchor = OP_func_func,
    .run = run_optimize,
};
