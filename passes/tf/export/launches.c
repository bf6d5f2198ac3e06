// --tf-launch-to-device-attribute and --tf-device-attribute-to-launch: between the two ways to say
// where an op runs.
#include "passes/core/pass.h"
#include "passes/tf/export/nodes.h"
#include "passes/tf/export/scopes.h"

static bool place_like_launch(Rewriter *rewriter, const Op *launch, Op *op) {
  Context *context = rewriter->context;
  const Attr *wanted = op_attr(launch, KEY_device), *device = op_attr(op, KEY_device);
  if (device && !attr_is(device, ATTR_STRING))
    return op_error(context, launch, "inner op has bad 'device' attribute, got %s",
                    attr_text(context, device));
  if (device && device->name->size && device->name != wanted->name)
    return op_error(context, launch,
                    "inner op has conflicting 'device' attribute, got '%s' but expected '%s'",
                    device->name->data, wanted->name->data);
  rewriter_set_attr(rewriter, op, KEY_device, wanted);
  const Attr *ids = op_attr(launch, KEY__parallel_execution_ids);
  if (ids) rewriter_set_attr(rewriter, op, KEY__parallel_execution_ids, ids);
  return true;
}

static bool dissolve_launch(Rewriter *rewriter, Op *launch) {
  FOR_EACH_NESTED_OP(op, launch) {
    if (op_in_dialect(op, DIALECT_tf) && !place_like_launch(rewriter, launch, op)) return false;
  }
  return inline_scope(rewriter, launch);
}

static void split_all_islands(Rewriter *rewriter, const Op *graph) {
  OpVector islands = {0};
  FOR_EACH_OP(node, op_body(graph, 0)) {
    if (op_is(node, OP_tf_executor_island)) vector_push(&islands, node);
  }
  split_islands(rewriter, islands);
  vector_free(&islands);
}

static bool run_launch_to_device_attribute(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  bool splits = !option_bool(run->instance, "legacy-graph-export");
  FOR_EACH_OP_POSTORDER(op, func) {
    if (splits && op_is(op, OP_tf_executor_graph)) split_all_islands(&rewriter, op);
    if (op_is(op, OP_tf_device_launch) && !dissolve_launch(&rewriter, op)) return false;
  }
  return true;
}

static bool run_device_attribute_to_launch(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, func) {
    const Attr *device = dictionary_get(op->attributes, KEY_device);
    if (!op_in_dialect(op, DIALECT_tf) || !op->next || !attr_is(device, ATTR_STRING) ||
        !device->name->size)
      continue;
    rewriter_set_attr(&rewriter, op, KEY_device, NULL);
    wrap_in_scope(&rewriter, op, OP_tf_device_launch,
                  DICTIONARY(run->context, {KEY_device, device}));
  }
  return true;
}

const Pass tf_launch_to_device_attribute_pass = {
    .name = "tf-launch-to-device-attribute",
    .summary = "Replace each tf_device.launch by its ops, which get its device",
    .anchor = OP_func_func,
    .options = (const PassOption[]){{"legacy-graph-export", OPTION_BOOL, "true",
                                     "Leave islands whole. Otherwise give each op its own"},
                                    {0}},
    .run = run_launch_to_device_attribute,
};

const Pass tf_device_attribute_to_launch_pass = {
    .name = "tf-device-attribute-to-launch",
    .summary = "Wrap each op that names a device in a tf_device.launch",
    .anchor = OP_func_func,
    .run = run_device_attribute_to_launch,
};
