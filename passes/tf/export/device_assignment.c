// Three passes that give a device to ops that have none: a default one, that of their function, or
// for a constant that of each user.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static void assign_missing_devices(Context *context, Op *func, Text name) {
  Rewriter rewriter = {.context = context};
  const Attr *assigned = attr_string(context, name);
  FOR_EACH_OP_UNDER(op, func) {
    const Attr *device = op_attr(op, KEY_device);
    if (attr_is(device, ATTR_STRING) ? !device->name->size : op_in_dialect(op, DIALECT_tf))
      rewriter_set_attr(&rewriter, op, KEY_device, assigned);
  }
}

static bool run_simple_assignment(PassRun *run, Op *func) {
  assign_missing_devices(run->context, func, text_of(option_text(run->instance, "default-device")));
  return true;
}

static bool run_assignment_by_func_attr(PassRun *run, Op *func) {
  Text device = op_string_attr(func, KEY_tf_device);
  if (device.size) assign_missing_devices(run->context, func, device);
  return true;
}

static void copy_to_users_devices(Rewriter *rewriter, Op *constant) {
  Map by_device = {0};
  rewriter_place_before(rewriter, constant);
  for (Use *use = op_result(constant, 0)->first_use, *next; use; use = next) {
    next = use->next;
    const Attr *device = op_attr(use->user, KEY_device);
    if (!attr_is(device, ATTR_STRING)) continue;
    Op *copy = map_get(&by_device, device);
    if (!copy) {
      copy = rewriter_clone(rewriter, constant, NULL);
      rewriter_set_attr(rewriter, copy, KEY_device, device);
      map_set(&by_device, device, copy);
    }
    rewriter_set_operand(rewriter, use->user, use_index(use), op_result(copy, 0));
  }
  map_free(&by_device);
  if (op_results_are_unused(constant)) rewriter_erase(rewriter, constant);
}

static bool run_constant_assignment(PassRun *run, Op *module) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, OP_tf_Const) && !attr_is(op_attr(op, KEY_device), ATTR_STRING))
      copy_to_users_devices(&rewriter, op);
  }
  return true;
}

const Pass tf_simple_device_assignment_pass = {
    .name = "tf-simple-device-assignment",
    .summary = "Give a default device to the ops that have none",
    .anchor = OP_func_func,
    .options =
        (const PassOption[]){{"default-device", OPTION_TEXT, "cpu", "The device to give"}, {0}},
    .run = run_simple_assignment,
};

const Pass tf_device_assignment_by_func_attr_pass = {
    .name = "tf-device-assignment-by-func-attr",
    .summary = "Give a function's tf.device to those of its ops that have no device",
    .anchor = OP_func_func,
    .run = run_assignment_by_func_attr,
};

const Pass constant_op_device_assignment_pass = {
    .name = "constant-op-device-assignment",
    .summary = "Copy each constant without a device to the devices of its users",
    .anchor = OP_builtin_module,
    .run = run_constant_assignment,
};
