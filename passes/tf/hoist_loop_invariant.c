// --tf-hoist-loop-invariant: loop-invariant code motion that also hoists the reads of variables
// which the function never writes.
#include "ir/core/effects.h"
#include "ir/dialects/func/func.h"
#include "ir/support/map.h"
#include "passes/generic/loop_invariants.h"
#include "passes/pass.h"

typedef struct Variables {
  Context *context;
  Map written;  // by `variable_of`
} Variables;

// The device is no part of it, since two spellings may turn out to be one device.
static const Attr *variable_of(Context *context, const Op *handle) {
  return DICTIONARY(context, {"container", op_attr_or_default(context, handle, "container")},
                    {"shared_name", op_attr_or_default(context, handle, "shared_name")});
}

static void find_written(Variables *variables, const Op *func) {
  FOR_EACH_NESTED_OP(op, func) {
    if (!op_is(op, OP_tf_VarHandleOp)) continue;
    FOR_EACH_USE(use, op->results) {
      if (op_effects(use->user) != MAY_READ)
        map_add(&variables->written, variable_of(variables->context, op));
    }
  }
}

static bool reads_unwritten_variable(const Op *op, void *data) {
  const Variables *variables = data;
  const Op *handle = op_is(op, OP_tf_ReadVariableOp) ? value_op(op_operand(op, 0)) : NULL;
  return op_is(handle, OP_tf_VarHandleOp) &&
         !map_has(&variables->written, variable_of(variables->context, handle));
}

static bool runs_function(const Op *op) {
  return (op->properties && op->properties->nesting.has_symbol) ||
         (op->attributes && op->attributes->nesting.has_symbol) || op_is(op, OP_func_call_indirect);
}

// Another function can get at a variable by its name, without being given a handle.
static bool calls_stateful_function(const Op *loop) {
  FOR_EACH_NESTED_OP(op, loop) {
    if (runs_function(op) && !op_is_stateless(op)) return true;
  }
  return false;
}

static bool takes_resource(const Op *func) {
  TypeSpan inputs = type_inputs(func_type(func));
  for (size_t i = 0; i < inputs.count; i++)
    if (inputs.items[i]->dtype == DTYPE_RESOURCE) return true;
  return false;
}

static bool is_given_handle_by_callee(const Op *func) {
  FOR_EACH_NESTED_OP(op, func) {
    for (size_t i = 0; i < op->result_count; i++)
      if (op_result_type(op, i)->dtype == DTYPE_RESOURCE && runs_function(op)) return true;
  }
  return false;
}

static bool run_hoist_loop_invariant(PassRun *run, Op *func) {
  // A handle from another function could be that of any variable.
  if (takes_resource(func) || is_given_handle_by_callee(func)) return true;
  Rewriter rewriter = {.context = run->context};
  Variables variables = {.context = run->context};
  find_written(&variables, func);
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op_is(op, OP_tf_WhileRegion))
      hoist_loop_invariants(
          &rewriter, op, calls_stateful_function(op) ? NULL : reads_unwritten_variable, &variables);
  }
  map_free(&variables.written);
  return true;
}

const Pass tf_hoist_loop_invariant_pass = {
    .name = "tf-hoist-loop-invariant",
    .summary = "Move invariant ops, and reads of unchanging variables, out of loops",
    .anchor = OP_func_func,
    .run = run_hoist_loop_invariant,
};
