// --tf-legalize-hlo: the rules of this folder. Users are rewritten before the ops that they
// use, so a pattern still finds HLO behind its operands.
#include "passes/rules/apply.h"

// The body of a reduction that stays must stay HLO too.
static bool holds_hlo(const Op *op) { return op_in_dialect(op, DIALECT_mhlo); }

static bool run_legalize_hlo(PassRun *run, Op *func) {
  GreedyOptions options = {.regions = REGIONS_KEPT,
                           .keeps_constants = true,
                           .only_applies_rules = true,
                           .is_sealed = holds_hlo,
                           .most_sweeps = -1};
  return apply_rules(run, func, &(RuleSelection){RULE_GROUPS("legalize-hlo")}, &options) !=
         GREEDY_FAILED;
}

const Pass tf_legalize_hlo_pass = {
    .name = "tf-legalize-hlo",
    .summary = "Turn mhlo and chlo ops into TensorFlow ops, where there are such",
    .anchor = OP_func_func,
    .run = run_legalize_hlo,
};
