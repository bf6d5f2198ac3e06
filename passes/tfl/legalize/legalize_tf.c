// --tfl-legalize-tf: the rules of this folder, and nothing else. An op that
// has no counterpart stays as it is.
#include "passes/rules/apply.h"

static bool run_legalize_tf(PassRun *run, Op *func) {
  bool keeps_asserts = option_bool(run->instance, "preserve-assert-op");
  RuleSelection rules = {
      RULE_GROUPS("legalize-tf", keeps_asserts ? NULL : "legalize-assert"),
      .obeys_runtime = option_bool(run->instance, "run-tfl-runtime-verification")};
  GreedyOptions options = {.is_top_down = true,
                           .regions = REGIONS_KEPT,
                           .keeps_constants = true,
                           .only_applies_rules = true,
                           .most_sweeps = 1};
  return apply_rules(run, func, &rules, &options) != GREEDY_FAILED;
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
