// Types and constants that go into a function, and come back.
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "passes/analysis/call_graph.h"
#include "passes/tf/shape_inference/refiner.h"

// Deeper callees wait in the queue, which keeps the C stack small.
enum { DEEPEST_DESCENT = 100 };

TypeSpan operand_types_from(Refiner *refiner, const Op *op, size_t first) {
  TypeSpan types = op_operand_types(op, &refiner->scratch);
  return (TypeSpan){types.items + first, types.count - first};
}

static bool is_call_like(const Op *call, const Op *model) {
  if (!op_has_trait(call, TRAIT_CALL) || !op_has_trait(model, TRAIT_CALL) ||
      call->operand_count > model->operand_count)
    return false;
  for (size_t i = 0; i < call->operand_count; i++)
    if (op_operand_type(call, i) != op_operand_type(model, i)) return false;
  return true;
}

static bool users_agree(Function *function) {
  size_t others = function->users.count - 1;
  for (size_t i = 0; i < others; i++) {
    if (!is_call_like(function->users.items[1 + function->dissenter], function->users.items[0]))
      return false;
    function->dissenter = (function->dissenter + 1) % others;
  }
  return true;
}

static void warn_if_shared_by_control_flow(Refiner *refiner, Function *function) {
  for (size_t i = 0; !function->was_warned_of && i < function->users.count; i++) {
    const Op *user = function->users.items[i];
    if (!op_is(user, OP_tf_If) && !op_is(user, OP_tf_Case) && !op_is(user, OP_tf_While)) continue;
    diagnose(refiner->context, SEVERITY_WARNING, function->op->location,
             "expected control flow function @%s to have exactly 1 use, found %zu.",
             symbol_name(function->op)->data, function->users.count);
    break;
  }
  function->was_warned_of = true;
}

static bool can_enter(const Function *callee, size_t argument_count) {
  return callee && callee->users.count && !callee->is_active && !func_is_external(callee->op) &&
         op_body(callee->op, 0)->argument_count == argument_count;
}

// A public function has callers that the module does not show. TensorFlow narrows its signature all
// the same, which refuses those callers but misleads none.
static bool keeps_arguments(const Refiner *refiner, const Function *function) {
  return !symbol_is_private(function->op) &&
         (refiner->keeps_public_arguments || op_attr(function->op, KEY_tf_entry_function) ||
          op_attr(function->op, SAVED_MODEL_EXPORTED_NAMES));
}

void enter_function(Refiner *refiner, Function *callee, TypeSpan arguments) {
  if (!can_enter(callee, arguments.count)) return;
  if (keeps_arguments(refiner, callee)) arguments = type_inputs(func_type(callee->op));
  bool is_news = !type_spans_equal(arguments, type_inputs(func_type(callee->op)));
  if (!is_news && callee->is_settled &&
      (callee->was_warned_of || callee->users.count == 1 ||
       op_has_trait(callee->users.items[0], TRAIT_CALL)))
    return;
  if (!users_agree(callee)) {
    warn_if_shared_by_control_flow(refiner, callee);
    return;
  }
  function_set_arguments(refiner, callee, arguments);
  if (refiner->depth < DEEPEST_DESCENT)
    function_refine(refiner, callee);
  else if (!callee->is_settled)
    function_enqueue(refiner, callee);
}

static void pass_constants_in(Refiner *refiner, const Op *call, Function *callee) {
  Block *entry = op_body(callee->op, 0);
  Op *first = entry->first;
  size_t revision = refiner->revision, start = control_inputs(call).start;
  for (size_t i = 0; i < entry->argument_count; i++) {
    const Value *operand = op_operand(call, start + i);
    if (refiner->copies_constants)
      copy_constant(refiner, operand, entry, first, entry->arguments[i]);
    else
      record_constant(refiner, entry->arguments[i], known_constant(refiner, operand));
  }
  if (revision != refiner->revision) function_unsettle(refiner, callee);
}

static void pass_constants_out(Refiner *refiner, Op *call, const Function *callee) {
  const Op *exit = op_body(callee->op, 0)->last;
  if (!op_is(exit, OP_func_return) || exit->operand_count != call->result_count) return;
  Op *next = call->next;
  for (size_t i = 0; i < call->result_count; i++) {
    const Value *returned = op_operand(exit, i);
    // A callee that was not told our constants may still hand one back.
    if (returned->is_argument && callee->users.count == 1)
      returned = op_operand(call, control_inputs(call).start + returned->index);
    if (refiner->copies_constants)
      copy_constant(refiner, returned, call->block, next, op_result(call, i));
    else
      record_constant(refiner, op_result(call, i), known_constant(refiner, returned));
  }
}

void enter_call(Refiner *refiner, Op *call) {
  Function *callee = function_named(refiner, call, call_callee(call));
  Segment arguments = control_inputs(call);
  if (!can_enter(callee, arguments.count)) return;
  if (callee->users.count == 1 && symbol_is_private(callee->op))
    pass_constants_in(refiner, call, callee);
  TypeSpan types = {operand_types_from(refiner, call, arguments.start).items, arguments.count};
  enter_function(refiner, callee, types);
  pass_constants_out(refiner, call, callee);
}

bool refine_call(Refiner *refiner, Op *call) {
  const Function *callee = function_named(refiner, call, call_callee(call));
  if (!callee) return false;
  TypeSpan types = type_results(func_type(callee->op));
  bool changed = false;
  for (size_t i = 0; i < call->result_count && i < types.count; i++) {
    Value *result = op_result(call, i);
    // A func.call must have its callee's types exactly.
    changed |= op_is(call, OP_func_call) ? force_type(refiner, result, types.items[i])
                                         : refine_to(refiner, result, types.items[i]);
  }
  return changed;
}
