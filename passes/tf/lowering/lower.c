// --tf-lower: the rules of this folder.
#include "passes/rules/apply.h"

static bool run_lower(PassRun *run, Op *func) { return apply_rule_group(run, func, "lower-tf"); }

const Pass tf_lower_pass = {
    .name = "tf-lower",
    .summary = "Expand TensorFlow ops into simpler ones",
    .anchor = OP_func_func,
    .run = run_lower,
};

const Pass test_tf_lower_tf_pass = {
    .name = "test-tf-lower-tf",
    .summary = "TensorFlow's name for --tf-lower",
    .anchor = OP_func_func,
    .run = run_lower,
};
