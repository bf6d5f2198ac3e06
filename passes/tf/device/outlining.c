// --tf-device-cluster-outlining and --tf-device-launch-outlining: a region on a device becomes a
// function, and an op that calls it there.
#include "passes/core/pass.h"
#include "passes/rewrite/outline.h"

static void outline_device_region(PassRun *run, Symbols *symbols, Op *op) {
  Context *context = run->context;
  Rewriter rewriter = {.context = context};
  ValueVector captures = {0};
  region_collect_captures(op_region(op, 0), &captures);
  Text name = op_string_attr(op, KEY__cluster_outlined_function_name);
  Outlining how = {.name = name.size ? name : text_of("_func"),
                   .captures = VALUES_IN(captures),
                   .goes_last = true};
  const Op *func = outline_region(&rewriter, symbols, op_region(op, 0), &how);

  const Attr *attrs = dictionary_set(context, op_all_attrs(context, op), KEY_func,
                                     attr_symbol_ref(context, symbol_name(func)));
  attrs = dictionary_set(context, attrs, KEY__cluster_outlined_function_name, NULL);
  Opcode call =
      op_is(op, OP_tf_device_cluster) ? OP_tf_device_cluster_func : OP_tf_device_launch_func;
  rewriter_place_before(&rewriter, op);
  rewriter_replace_with_op(
      &rewriter, op,
      rewriter_create(&rewriter, call, how.captures, op_result_types(op, &run->scratch), attrs));
  vector_free(&captures);
}

static bool outline_all(PassRun *run, Op *module, Opcode opcode) {
  Symbols symbols = {0};
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, opcode)) outline_device_region(run, &symbols, op);
  }
  symbols_free(&symbols);
  return true;
}

static bool run_cluster_outlining(PassRun *run, Op *module) {
  return outline_all(run, module, OP_tf_device_cluster);
}

static bool run_launch_outlining(PassRun *run, Op *module) {
  return outline_all(run, module, OP_tf_device_launch);
}

const Pass tf_device_cluster_outlining_pass = {
    .name = "tf-device-cluster-outlining",
    .summary = "Outline each tf_device.cluster into a function",
    .anchor = OP_builtin_module,
    .run = run_cluster_outlining,
};

const Pass tf_device_launch_outlining_pass = {
    .name = "tf-device-launch-outlining",
    .summary = "Outline each tf_device.launch into a function",
    .anchor = OP_builtin_module,
    .run = run_launch_outlining,
};
