// --tf-broadcast-fold: the `broadcast-fold` rules of passes/tf/optimize/broadcasts.rules.
#include "passes/rules/apply.h"

static bool run_broadcast_fold(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "broadcast-fold");
}

const Pass tf_broadcast_fold_pass = {
    .name = "tf-broadcast-fold",
    .summary = "Drop each tf.BroadcastTo whose user broadcasts by itself",
    .anchor = OP_func_func,
    .run = run_broadcast_fold,
};
