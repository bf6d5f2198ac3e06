// --tf-localize-var-handles: an op that works on one known resource gets a handle of its own.
#include "passes/core/pass.h"
#include "passes/tf/saved_model/bindings.h"
#include "passes/tf/state/variable_names.h"

static bool takes_local_handle(const Op *op) {
  return op_is(op, OP_tf_ReadVariableOp) || op_is(op, OP_tf_AssignVariableOp) ||
         op_is(op, OP_tf_IteratorGetNext);
}

// The global tensor that an origin is, or the op that makes it if that can be run again.
static const void *label_of_origin(Symbols *symbols, const Value *origin) {
  const Op *op = origin->is_argument ? bound_global(symbols, origin) : value_op(origin);
  // A cast of nothing stands for no value at all.
  if (op_is(op, OP_builtin_unrealized_conversion_cast) && !op->operand_count) return NULL;
  bool is_repeatable = op_is(op, OP_tf_VarHandleOp) || op_is(op, OP_tf_Iterator);
  return (is_repeatable && resource_has_name(op)) || op_is(op, OP_tf_saved_model_global_tensor)
             ? (const void *)op
             : &several_labels;
}

// TensorFlow follows a handle out of a loop only if the condition forwards it.
static bool leaves_plain_loop(const Value *value) {
  const Op *op = value_op(value);
  return op_is(op, OP_tf_WhileRegion) && !condition_forwards(op_body(op, LOOP_CONDITION)->last);
}

static Value *create_handle(Rewriter *rewriter, const Op *source, const Type *type) {
  if (!op_is(source, OP_tf_saved_model_global_tensor))
    return op_result(rewriter_clone(rewriter, source, NULL), 0);
  Context *context = rewriter->context;
  if (type->element->member_count != 1)
    type = type_with_element(
        context, type, type_with_subtypes(context, DTYPE_RESOURCE, TYPES(global_type(source))));
  return rewriter_create_value(
      rewriter, OP_tf_VarHandleOp, NO_VALUES, type,
      DICTIONARY(context, {KEY_container, attr_string(context, text_of(""))},
                 {KEY_shared_name, op_attr(source, KEY_sym_name)}));
}

static bool run_localize_var_handles(PassRun *run, Op *module) {
  Rewriter rewriter = {.context = run->context};
  HandleFlow flow;
  handle_flow_build(&flow, module);
  for (size_t i = 0; i < flow.handles.count; i++) {
    Handle *handle = flow.handles.items[i];
    if (handle->is_origin) handle->label = label_of_origin(&flow.calls.symbols, handle->value);
    if (leaves_plain_loop(handle->value)) handle->label = &several_labels;
  }
  spread_labels_down(&flow);
  FOR_EACH_NESTED_OP(op, module) {
    const Handle *handle = takes_local_handle(op) ? handle_of(&flow, op_operand(op, 0)) : NULL;
    if (!handle || !handle->label || handle->label == &several_labels) continue;
    rewriter_place_before(&rewriter, op);
    rewriter_set_operand(&rewriter, op, 0,
                         create_handle(&rewriter, handle->label, handle->value->type));
  }
  handle_flow_free(&flow);
  return true;
}

const Pass tf_localize_var_handles_pass = {
    .name = "tf-localize-var-handles",
    .summary = "Make a variable's handle anew at each read and assignment",
    .anchor = OP_builtin_module,
    .run = run_localize_var_handles,
};
