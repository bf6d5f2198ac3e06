// --tf-saved-model-optimize-global-tensors: finds the global tensors that never change, and erases
// those that nothing uses.
#include "passes/tf/saved_model/bindings.h"
#include "passes/tf/state/constant_variables.h"

// An op with regions of unknown meaning may do anything with what they capture.
static bool is_within_unknown_op(const Use *use) {
  const Op *owner = block_parent(value_block(use->value));
  for (const Op *op = op_parent(use->user); op != owner; op = op_parent(op))
    if (!op_has_bodies(op)) return true;
  return false;
}

static bool may_write(const HandleFlow *flow, const Use *use, bool is_thorough) {
  if (is_within_unknown_op(use)) return true;
  if (use_carries_handle(flow, use)) return !is_thorough && use->user->def->forward_count;
  return is_thorough ? !op_can_read_constant(use->user) : !op_is(use->user, OP_tf_ReadVariableOp);
}

void mark_unwritten_globals(Context *context, Op *module, bool is_thorough) {
  HandleFlow flow;
  handle_flow_build(&flow, module);
  for (size_t i = 0; i < flow.handles.count; i++) {
    Handle *handle = flow.handles.items[i];
    if (handle->escapes) handle->label = handle;
    FOR_EACH_USE(use, handle->value)
      if (may_write(&flow, use, is_thorough)) handle->label = handle;
  }
  spread_labels_up(&flow);
  Map written = find_used_globals(context, module, false);
  for (size_t i = 0; i < flow.handles.count; i++) {
    const Op *global = bound_global(&flow.calls.symbols, flow.handles.items[i]->value);
    if (global && flow.handles.items[i]->label) map_add(&written, global);
  }
  Rewriter rewriter = {.context = context};
  FOR_EACH_OP(op, op_body(module, 0))
    if (op_is(op, OP_tf_saved_model_global_tensor) && !op_is_exported(op) &&
        !map_has(&written, op) && type_has_static_shape(global_type(op)))
      rewriter_set_attr(&rewriter, op, KEY_is_mutable, NULL);
  map_free(&written);
  handle_flow_free(&flow);
}

static bool run_optimize_global_tensors(PassRun *run, Op *module) {
  if (!module_is_saved_model(module)) return true;
  drop_unused_bound_inputs(run, module);
  if (!option_bool(run->instance, "only-erase"))
    mark_unwritten_globals(run->context, module, false);
  erase_unused_globals(run->context, module);
  return true;
}

const Pass tf_saved_model_optimize_global_tensors_pass = {
    .name = "tf-saved-model-optimize-global-tensors",
    .summary = "Mark global tensors that are never written, and erase unused ones",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){
            {"only-erase", OPTION_BOOL, "false", "Erase the unused ones, but mark none"}, {0}},
    .run = run_optimize_global_tensors,
};
