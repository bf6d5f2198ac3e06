// --tfl-prepare-tf and --tfl-identify-dilated-conv: the rules of this folder, and with
// `for-runtime` also those of passes/tfl/expand/.
#include "passes/rules/apply.h"
#include "passes/tfl/prepare/fake_quantization.h"

// The runtime's ops want one or two axes of space between the batch and the channels.
static bool has_unusual_blocks(const Op *op) {
  if (!op_is(op, OP_tf_SpaceToBatchND) && !op_is(op, OP_tf_BatchToSpaceND)) return false;
  int64_t rank = op_operand_type(op, 0)->rank;
  return rank > 4 || rank != type_element_count(op_operand_type(op, 1)) + 2;
}

// The general lowerings are only for the ops that have no builtin.
static bool is_needed(PassRun *run, const Rule *rule, const Op *op) {
  if (!name_is(rule->group, "lower-tf") || has_unusual_blocks(op)) return true;
  RuleGroup *legalizations = rule_library_group(run->rules, "legalize-tf");
  return !rule_group_for_op(legalizations, run->context, op_code(op))->count;
}

static bool apply_groups(PassRun *run, Op *func, const char *const *groups) {
  RuleSelection selection = {groups, .admits = is_needed};
  return apply_rules(run, func, &selection, &(GreedyOptions){0}) != GREEDY_FAILED;
}

// Convolutions are replaced last, since their dilations are recognised on the `tf` ops.
static bool run_prepare_tf(PassRun *run, Op *func) {
  bool is_for_runtime = option_bool(run->instance, "for-runtime");
  const char *unrolling =
      option_bool(run->instance, "unfold_batchmatmul") ? "unroll-batch-matmul" : NULL;
  return (is_for_runtime || quantize_after_fake_quantizers(run, func)) &&
         apply_groups(run, func, RULE_GROUPS("prepare-tf", "dilated-conv")) &&
         apply_groups(run, func,
                      is_for_runtime
                          ? RULE_GROUPS("widen-types", "expand-tf", "prepare-tf", "prepare-layers",
                                        "einsum", "lower-tf")
                          : RULE_GROUPS("prepare-tf", "prepare-layers", "einsum", unrolling));
}

const Pass tfl_prepare_tf_pass = {
    .name = "tfl-prepare-tf",
    .summary = "Bring tf ops into the forms that TensorFlow Lite has builtins for",
    .anchor = OP_func_func,
    .options =
        (const PassOption[]){
            {"unfold_batchmatmul", OPTION_BOOL, "true",
             "Build one MatMul for each matrix of a batch, unless for-runtime is given"},
            {"allow-bf16-and-f16-type-legalization", OPTION_BOOL, "false",
             "Also replace convolutions of 16-bit floats"},
            {"use-fake-quant-num-bits", OPTION_BOOL, "false",
             "Give a quantized type just the levels of num_bits, even where more would do"},
            {"for-runtime", OPTION_BOOL, "false",
             "Keep shapes known, and expand each op that has no builtin", .is_quiet = true},
            {0}},
    .run = run_prepare_tf,
};

static bool run_identify_dilated_conv(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "dilated-conv");
}

const Pass tfl_identify_dilated_conv_pass = {
    .name = "tfl-identify-dilated-conv",
    .summary = "Turn a convolution between SpaceToBatchND and BatchToSpaceND into a dilated one",
    .anchor = OP_func_func,
    .run = run_identify_dilated_conv,
};
