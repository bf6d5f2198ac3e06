// Conditionals, with functions or with regions.
#include "passes/tf/shape_inference/refiner.h"

Function *body_function(Refiner *refiner, const Op *op, size_t body) {
  return function_named(refiner, op, control_callee(op, body));
}

TypeSpan body_result_types(Refiner *refiner, const Op *op, size_t body) {
  if (op->region_count) return op_operand_types(op_body(op, body)->last, &refiner->scratch);
  const Function *function = body_function(refiner, op, body);
  return function ? type_results(func_type(function->op)) : NO_TYPES;
}

void enter_branches(Refiner *refiner, Op *op) {
  for (size_t i = 0; i < control_body_count(op); i++)
    enter_function(refiner, body_function(refiner, op, i),
                   operand_types_from(refiner, op, control_inputs(op).start));
}

// A result is refined only if all branches give it the very same type.
bool refine_branches(Refiner *refiner, Op *op) {
  const Type **common = ARENA_ARRAY(&refiner->scratch, const Type *, op->result_count);
  for (size_t branch = 0; branch < control_body_count(op); branch++) {
    TypeSpan types = body_result_types(refiner, op, branch);
    if (types.count != op->result_count) return false;
    for (size_t i = 0; i < types.count; i++)
      common[i] = branch == 0 || common[i] == types.items[i] ? types.items[i] : NULL;
  }
  bool changed = false;
  for (size_t i = 0; i < op->result_count; i++)
    if (common[i]) changed |= refine_to(refiner, op_result(op, i), common[i]);
  return changed;
}
