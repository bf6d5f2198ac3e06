// --tf-device-convert-launch-func-to-tf-call: a tf_device.launch_func becomes a call on its device.
#include "ir/dialects/func/func.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/rewriter.h"

static bool has_effects(Accesses *accesses, const Op *func) {
  FOR_EACH_BLOCK(block, op_region(func, 0)) {
    FOR_EACH_OP(op, block) {
      if (op_accesses(accesses, op).count) return true;
    }
  }
  return func_is_external(func);
}

// A tf.PartitionedCall is erased if its results are unused, so it must not hide an effect.
static Opcode call_opcode(Accesses *accesses, Map *by_callee, const Op *launch) {
  const Op *callee =
      symbols_resolve(&accesses->aliases.graph.symbols, launch, op_attr(launch, KEY_func));
  if (!op_is(callee, OP_func_func)) return OP_UNKNOWN;
  if (!map_has(by_callee, callee))
    map_set_number(
        by_callee, callee,
        has_effects(accesses, callee) ? OP_tf_StatefulPartitionedCall : OP_tf_PartitionedCall);
  return (Opcode)map_get_number(by_callee, callee);
}

static void replace_by_call(PassRun *run, Op *launch, Opcode opcode) {
  Rewriter rewriter = {.context = run->context};
  const Attr *empty = attr_string(run->context, text_of(""));
  const Attr *attrs = DICTIONARY(run->context, {KEY_f, op_attr(launch, KEY_func)},
                                 {KEY_device, op_attr(launch, KEY_device)}, {KEY_config, empty},
                                 {KEY_config_proto, empty}, {KEY_executor_type, empty});
  rewriter_place_before(&rewriter, launch);
  const Op *call = rewriter_create(&rewriter, opcode, op_operand_values(launch, &run->scratch),
                                   op_result_types(launch, &run->scratch), attrs);
  rewriter_replace_with_op(&rewriter, launch, call);
}

static bool run_launch_func_to_call(PassRun *run, Op *module) {
  OpVector launches = {0};
  FOR_EACH_NESTED_OP(op, module) {
    if (op_is(op, OP_tf_device_launch_func)) vector_push(&launches, op);
  }
  if (!launches.count) return true;
  Accesses *accesses = analysed_accesses(run, module, ASSUME_NOTHING);
  Opcode *opcodes = ARENA_ARRAY(&run->scratch, Opcode, launches.count);
  Map by_callee = {0};
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < launches.count; i++) {
    opcodes[i] = call_opcode(accesses, &by_callee, launches.items[i]);
    if (opcodes[i] == OP_UNKNOWN)
      succeeded = op_error(run->context, launches.items[i], "refers to an undefined function");
  }
  for (size_t i = 0; succeeded && i < launches.count; i++)
    replace_by_call(run, launches.items[i], opcodes[i]);
  map_free(&by_callee);
  vector_free(&launches);
  return succeeded;
}

const Pass tf_device_convert_launch_func_to_tf_call_pass = {
    .name = "tf-device-convert-launch-func-to-tf-call",
    .summary = "Replace each tf_device.launch_func by a partitioned call on its device",
    .anchor = OP_builtin_module,
    .run = run_launch_func_to_call,
};
