// Conditionals and loops, with functions or with regions.
#include "passes/tf/shape_inference/refiner.h"

static Function *body_function(Refiner *refiner, const Op *op, size_t body) {
  return function_named(refiner, op, control_callee(op, body));
}

static TypeSpan function_results(const Function *function) {
  return function ? type_results(func_type(function->op)) : NO_TYPES;
}

static TypeSpan yielded_types(Refiner *refiner, const Op *op, size_t region) {
  return op_operand_types(op_body(op, region)->last, &refiner->scratch);
}

static TypeSpan branch_results(Refiner *refiner, const Op *op, size_t branch) {
  return op->region_count ? yielded_types(refiner, op, branch)
                          : function_results(body_function(refiner, op, branch));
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
    TypeSpan types = branch_results(refiner, op, branch);
    if (types.count != op->result_count) return false;
    for (size_t i = 0; i < types.count; i++)
      common[i] = branch == 0 || common[i] == types.items[i] ? types.items[i] : NULL;
  }
  bool changed = false;
  for (size_t i = 0; i < op->result_count; i++)
    if (common[i]) changed |= refine_to(refiner, op_result(op, i), common[i]);
  return changed;
}

// Without this attribute, a loop promises that each value keeps the shape that it came in with.
static bool may_change_shapes(const Op *loop) { return op_attr(loop, KEY_shape_invariant) != NULL; }

// `type`, with the subtypes of `donor` if it has none of its own.
static const Type *borrow_subtypes(Context *context, const Type *type, const Type *donor) {
  bool borrows = type->dtype == donor->dtype && type_element(type)->kind == TYPE_TF &&
                 !type_element(type)->member_count;
  return borrows ? type_with_element(context, type, type_element(donor)) : type;
}

// What holds of a loop value on every trip.
static const Type *carried_type(Refiner *refiner, const Type *first, const Type *last,
                                const Type *declared) {
  if (first == last) return first;
  if (!type_is_ranked(first) || first->rank != last->rank)
    return borrow_subtypes(refiner->context, declared, first);
  Inference in = {.scratch = &refiner->scratch};
  Shape shape = shape_relax(&in, shape_of_type(first), shape_of_type(last));
  return borrow_subtypes(refiner->context,
                         shape_tensor_type(refiner->context, shape, last->element), first);
}

static TypeSpan declared_arguments(Refiner *refiner, const Op *loop) {
  if (loop->region_count)
    return values_types(block_arguments(op_body(loop, LOOP_BODY)), &refiner->scratch);
  const Function *body = body_function(refiner, loop, LOOP_BODY);
  return body ? type_inputs(func_type(body->op)) : NO_TYPES;
}

// Interned, so that the list outlives the refining of the condition.
static TypeSpan carried_types(Refiner *refiner, const Op *loop) {
  const Type **types = (const Type **)operand_types_from(refiner, loop, 0).items;
  TypeSpan declared = may_change_shapes(loop) ? declared_arguments(refiner, loop) : NO_TYPES;
  for (size_t i = 0; i < declared.count && i < loop->operand_count && i < loop->result_count; i++)
    types[i] = carried_type(refiner, types[i], op_result_type(loop, i), declared.items[i]);
  return type_inputs(
      type_function(refiner->context, (TypeSpan){types, loop->operand_count}, NO_TYPES));
}

static void enter_region(Refiner *refiner, Region *region, TypeSpan arguments) {
  if (region->first->argument_count != arguments.count) return;
  for (size_t i = 0; i < arguments.count; i++)
    retype(refiner, region->first->arguments[i], arguments.items[i]);
  if (map_get_number(&refiner->settled_loops, region) == refiner->revision) return;
  if (sweep_until_stable(refiner, region) == SETTLED)
    map_set_number(&refiner->settled_loops, region, refiner->revision);
}

void enter_loop(Refiner *refiner, Op *loop) {
  TypeSpan types = carried_types(refiner, loop);
  for (size_t i = 0; i < loop->region_count; i++) enter_region(refiner, op_region(loop, i), types);
  if (loop->region_count) return;
  enter_function(refiner, body_function(refiner, loop, LOOP_CONDITION), types);
  enter_function(refiner, body_function(refiner, loop, LOOP_BODY), types);
}

static bool has_all_sizes_of(const Type *type, const Type *other) {
  if (!type_is_ranked(other)) return true;
  for (int32_t i = 0; i < other->rank && type->rank == other->rank; i++)
    if (other->dims[i] != DYNAMIC && other->dims[i] != type->dims[i]) return false;
  return type->rank == other->rank;
}

// A loop may make no trip at all, so the body's shape is not taken against the operand's.
static const Type *final_type(Context *context, const Type *first, const Type *result,
                              const Type *from_body) {
  if (!has_all_sizes_of(from_body, result) || !shapes_are_compatible(first, from_body))
    return borrow_subtypes(context, result, first);
  const Type *element = type_element(borrow_subtypes(context, result, from_body));
  return type_with_element(context, from_body, element);
}

bool refine_loop(Refiner *refiner, Op *loop) {
  if (!may_change_shapes(loop)) return refine_from_operands(refiner, loop, loop);
  TypeSpan body = loop->region_count ? yielded_types(refiner, loop, LOOP_BODY)
                                     : function_results(body_function(refiner, loop, LOOP_BODY));
  bool changed = false;
  for (size_t i = 0; i < body.count && i < loop->operand_count && i < loop->result_count; i++) {
    Value *result = op_result(loop, i);
    const Type *first = op_operand_type(loop, i);
    changed |= refine_to(refiner, result,
                         final_type(refiner->context, first, result->type, body.items[i]));
  }
  return changed;
}
