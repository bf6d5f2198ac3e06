// --tf-saved-model-freeze-global-tensors: immutable global tensors become constants.
#include "passes/tf/saved_model/bindings.h"
#include "passes/tf/state/constant_variables.h"

static Op *frozen_global(HandleFlow *flow, const Handle *handle) {
  Op *global = bound_global(&flow->calls.symbols, handle->value);
  bool is_frozen = op_is(global, OP_tf_saved_model_global_tensor) &&
                   !op_attr(global, KEY_is_mutable) && op_attr(global, KEY_value);
  return is_frozen ? global : NULL;
}

static void replace_reads(Rewriter *rewriter, const Handle *handle) {
  const Op *global = handle->label;
  Value *constant = NULL;
  for (Use *use = handle->value->first_use, *next; use; use = next) {
    next = use->next;
    if (!op_can_read_constant(use->user)) continue;
    // Nothing but nodes may stand in a graph, so an island's handle has no place for one constant.
    if (!constant || !handle->value->is_argument) {
      Block *block = value_block(handle->value);
      rewriter_place_before(rewriter, handle->value->is_argument ? block->first : use->user);
      rewriter->location = global->location;
      const Attr *value = op_attr(global, KEY_value);
      constant = rewriter_create_constant(rewriter, OP_tf_Const, value, value->type);
    }
    read_constant(rewriter, use->user, constant);
  }
}

// The first user that a frozen global's handle still reaches.
static const Op *find_obstacle(HandleFlow *flow) {
  for (size_t i = 0; i < flow->handles.count; i++) {
    Handle *handle = flow->handles.items[i];
    handle->label = NULL;
    FOR_EACH_USE(use, handle->value)
      if (!use_carries_handle(flow, use)) handle->label = use->user;
  }
  spread_labels_up(flow);
  for (size_t i = 0; i < flow->handles.count; i++)
    if (flow->handles.items[i]->label && frozen_global(flow, flow->handles.items[i]))
      return flow->handles.items[i]->label;
  return NULL;
}

const Op *freeze_immutable_globals(Context *context, Op *module) {
  Rewriter rewriter = {.context = context};
  HandleFlow flow;
  handle_flow_build(&flow, module);
  for (size_t i = 0; i < flow.handles.count; i++) {
    Handle *handle = flow.handles.items[i];
    const void *global = frozen_global(&flow, handle);
    if (handle->is_origin) handle->label = global ? global : &several_labels;
  }
  spread_labels_down(&flow);
  for (size_t i = 0; i < flow.handles.count; i++)
    if (flow.handles.items[i]->label && flow.handles.items[i]->label != &several_labels)
      replace_reads(&rewriter, flow.handles.items[i]);
  for (size_t i = 0; i < flow.handles.count; i++)
    flow.handles.items[i]->label = frozen_global(&flow, flow.handles.items[i]);
  drop_idle_handles(&flow, &rewriter, module);
  handle_flow_free(&flow);

  handle_flow_build(&flow, module);
  const Op *obstacle = find_obstacle(&flow);
  handle_flow_free(&flow);
  return obstacle;
}

static bool run_freeze_global_tensors(PassRun *run, Op *module) {
  Context *context = run->context;
  if (!module_is_saved_model(module)) return true;
  bool allows_mutable = option_bool(run->instance, "allow-mutable-tensors");
  Map was_used = find_used_globals(context, module, true);
  FOR_EACH_OP(op, op_body(module, 0)) {
    if (allows_mutable || !map_has(&was_used, op) || !op_attr(op, KEY_is_mutable)) continue;
    map_free(&was_used);
    return error_at(context, op->location,
                    "is not immutable, try removing mutable variables in your model since mutable "
                    "variables are currently not supported through this converter");
  }
  const Op *obstacle = freeze_immutable_globals(context, module);
  Map is_used = find_used_globals(context, module, true);
  Rewriter rewriter = {.context = context};
  bool has_leftovers = false;
  FOR_EACH_OP(op, op_body(module, 0)) {
    if (!op_is(op, OP_tf_saved_model_global_tensor)) continue;
    if (map_has(&was_used, op) && !map_has(&is_used, op))
      rewriter_erase(&rewriter, op);
    else
      has_leftovers = true;
  }
  map_free(&was_used);
  map_free(&is_used);
  if (obstacle)
    return error_at(context, obstacle->location, "could not rewrite use of immutable bound input");
  return allows_mutable || !has_leftovers ||
         error_at(context, module->location, "could not freeze all global tensors in the module");
}

const Pass tf_saved_model_freeze_global_tensors_pass = {
    .name = "tf-saved-model-freeze-global-tensors",
    .summary = "Replace immutable global tensors by constants",
    .anchor = OP_builtin_module,
    .options = (const PassOption[]){{"allow-mutable-tensors", OPTION_BOOL, "false",
                                     "Leave mutable ones as they are, instead of failing"},
                                    {0}},
    .run = run_freeze_global_tensors,
};
