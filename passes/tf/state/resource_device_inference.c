// --tf-resource-device-inference: a handle's device goes to the identities and the arguments that
// carry it.
#include "ir/dialects/func/func.h"
#include "passes/core/pass.h"
#include "passes/tf/state/handle_flow.h"

static Op *function_of_argument(const Value *value) {
  Op *func = value->is_argument ? block_parent(value_block(value)) : NULL;
  return op_is(func, OP_func_func) && value_block(value) == op_body(func, 0) ? func : NULL;
}

static const Attr *stated_device(const Value *value) {
  const Op *func = function_of_argument(value), *op = value_op(value);
  const Attr *device = func ? dictionary_get(func_argument_attrs(func, value->index), KEY_tf_device)
                       : op_is(op, OP_tf_VarHandleOp) ? op_attr(op, KEY_device)
                                                      : NULL;
  return attr_is(device, ATTR_STRING) && device->name->size ? device : NULL;
}

static const Attr *known_device(const HandleFlow *flow, const Value *value) {
  const Handle *handle = handle_of(flow, value);
  return handle && handle->label != &several_labels ? handle->label : NULL;
}

static bool place_arguments(PassRun *run, const HandleFlow *flow, const CallNode *node) {
  const Block *entry = op_body(node->func, 0);
  if (!entry) return true;
  const Attr **list = ARENA_ARRAY(&run->scratch, const Attr *, entry->argument_count);
  for (size_t i = 0; i < entry->argument_count; i++) {
    const Handle *handle = handle_of(flow, entry->arguments[i]);
    if (handle && handle->label == &several_labels)
      return error_at(run->context, vector_last(&node->users)->location,
                      "Conflicting device assignment for resource #%zu of @%s", i,
                      symbol_name(node->func)->data);
    list[i] = func_argument_attrs(node->func, i);
    if (handle && handle->label)
      list[i] = dictionary_set(run->context, list[i], KEY_tf_device, handle->label);
  }
  rewriter_set_attr(&(Rewriter){.context = run->context}, node->func, KEY_arg_attrs,
                    func_attr_list(run->context, list, entry->argument_count));
  return true;
}

static bool run_resource_device_inference(PassRun *run, Op *module) {
  HandleFlow flow;
  handle_flow_build(&flow, module);
  for (size_t i = 0; i < flow.handles.count; i++)
    flow.handles.items[i]->label = stated_device(flow.handles.items[i]->value);
  spread_labels_down(&flow);
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < flow.calls.nodes.count; i++)
    succeeded = place_arguments(run, &flow, flow.calls.nodes.items[i]);
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_NESTED_OP(op, module) {
    const Attr *device = op_is(op, OP_tf_Identity) ? known_device(&flow, op_result(op, 0)) : NULL;
    if (device && !op_string_attr(op, KEY_device).size)
      rewriter_set_attr(&rewriter, op, KEY_device, device);
  }
  handle_flow_free(&flow);
  return succeeded;
}

const Pass tf_resource_device_inference_pass = {
    .name = "tf-resource-device-inference",
    .summary = "Give the device of a resource to the identities and arguments that carry it",
    .anchor = OP_builtin_module,
    .run = run_resource_device_inference,
};
