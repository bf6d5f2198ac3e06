// The passes that apply fusions.rules, and the helpers of those rules.
#include "passes/rules/apply.h"
#include "passes/rules/helpers.h"

Term rule_share_device(Match *match, const Term *arguments) {
  return term_bool(text_equal(op_string_attr(arguments[0].op, KEY_device),
                              op_string_attr(arguments[1].op, KEY_device)));
}

Term rule_is_at_top_level(Match *match, const Term *arguments) {
  const Op *parent = op_parent(arguments[0].op);
  return term_bool(op_is(parent, OP_func_func) || op_is(parent, OP_tf_device_cluster));
}

Term rule_one_fused_argument(Match *match, const Term *arguments) {
  Context *context = match->context;
  const Attr *element = attr_type(context, type_element(arguments[0].type));
  return term_attr(DICTIONARY(context, {KEY_num_args, attr_i64(context, 1)},
                              {"TArgs", attr_array(context, &element, 1)}));
}

// If the sum has other users, it is the last op that is fused, and the Relu stays.
Term rule_fuse_batch_norm(Match *match, const Term *arguments) {
  Context *context = match->context;
  Op *norm = arguments[0].op, *relu = match->root;
  ValueSpan sides = arguments[1].values;
  bool takes_relu = value_has_one_use(op_operand(relu, 0));
  Op *last = takes_relu ? relu : value_op(op_operand(relu, 0));
  ValueVector operands = {0};
  TypeVector types = {0};
  for (size_t i = 0; i < norm->operand_count; i++) vector_push(&operands, op_operand(norm, i));
  if (sides.count) vector_push(&operands, sides.items[0]);
  for (size_t i = 0; i < norm->result_count; i++)
    vector_push(&types, op_result_type(i ? norm : last, i));
  const Attr *attrs = dictionary_set(context, op_all_attrs(context, norm), KEY_activation_mode,
                                     takes_relu ? attr_string(context, text_of("Relu")) : NULL);
  rewriter_place_before(match->rewriter, last);
  Op *fused = rewriter_create(match->rewriter, OP_tf__FusedBatchNormEx, VALUES_IN(operands),
                              TYPES_IN(types), attrs);
  vector_free(&operands);
  vector_free(&types);
  return term_bool(rewriter_replace(match->rewriter, last, VALUES(op_result(fused, 0))));
}

static bool run_fuse_kernels(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "fuse_activations") &&
         apply_rule_group(run, func, "fuse_biases");
}

const Pass tf_fused_kernel_matcher_pass = {
    .name = "tf-fused-kernel-matcher",
    .summary = "Fuse a Conv2D or MatMul with its bias and activation",
    .anchor = OP_func_func,
    .run = run_fuse_kernels,
};

static bool run_fuse_for_gpu(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "fuse_for_gpu");
}

const Pass tf_gpu_op_fusion_pass = {
    .name = "tf-gpu-op-fusion",
    .summary = "Fuse a batch norm with the sum and the Relu after it",
    .anchor = OP_func_func,
    .run = run_fuse_for_gpu,
};

static bool run_fuse_datasets(PassRun *run, Op *func) {
  return apply_rule_group(run, func, "fuse_datasets");
}

const Pass tf_data_optimization_pass = {
    .name = "tf-data-optimization",
    .summary = "Fuse a dataset's map with the batching after it",
    .anchor = OP_func_func,
    .run = run_fuse_datasets,
};
