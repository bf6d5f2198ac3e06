// --tfl-legalize-tf: the rules in passes/rules/tfl/legalize_*.rules, and nothing else. An op that
// has no counterpart stays as it is.
#include "passes/rewrite/greedy.h"

static bool run_legalize_tf(PassRun *run, Op *func) {
  bool keeps_asserts = option_bool(run->instance, "preserve-assert-op");
  GreedyOptions options = {
      .groups = (const char *[]){"legalize-tf", keeps_asserts ? NULL : "legalize-assert", NULL},
      .is_top_down = true,
      .keeps_regions = true,
      .keeps_constants = true,
      .only_applies_rules = true,
      .obeys_runtime = option_bool(run->instance, "run-tfl-runtime-verification"),
      .most_sweeps = 1};
  return apply_greedily(run, func, &options) != GREEDY_FAILED;
}

const Pass tfl_legalize_tf_pass = {
    .name = "tfl-legalize-tf",
    .summary = "Replace tf ops by TensorFlow Lite's",
    .anchor = OP_func_func,
    .options = (const PassOption[]){{"run-tfl-runtime-verification", OPTION_BOOL, "true",
                                     "Make only ops that the runtime has kernels for"},
                                    {"preserve-assert-op", OPTION_BOOL, "false", "Keep tf.Assert"},
                                    {0}},
    .run = run_legalize_tf,
};
