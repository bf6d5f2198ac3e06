// Changing the type of a value without breaking its users.
#include "passes/tf/shape_inference/refiner.h"

// TensorFlow makes casts only of the built-in elements.
bool is_castable(const Type *type) {
  TypeKind kind = type_element(type)->kind;
  return type_is_tensor(type) &&
         (kind == TYPE_INTEGER || kind == TYPE_FLOAT || kind == TYPE_COMPLEX || kind == TYPE_INDEX);
}

// A function's only return takes any type, and the signature follows later. An argument is never
// cast for a cast.
static bool is_rigid(Refiner *refiner, const Use *use) {
  if (!use_needs_cast(refiner, use)) return false;
  if (op_is(use->user, OP_func_return)) return !function_around(refiner, use->user)->has_one_return;
  return !(use->value->is_argument && op_is(use->user, OP_tensor_cast));
}

// Nothing but islands may stand in a graph, so a value defined there has no place for a cast.
static bool can_retype(Refiner *refiner, const Value *value) {
  if (is_castable(value->type) && !op_is(block_parent(value_block(value)), OP_tf_executor_graph))
    return true;
  FOR_EACH_USE(use, value)
    if (is_rigid(refiner, use)) return false;
  return true;
}

bool use_needs_cast(Refiner *refiner, const Use *use) {
  const Op *parent = op_parent(use->user);
  switch (op_code(use->user)) {
    case OP_tf_device_return: return op_is(parent, OP_tf_device_replicate);
    case OP_tf_executor_fetch:
    case OP_tf_executor_yield:
      return use_index(use) < parent->result_count &&
             !can_retype(refiner, op_result(parent, use_index(use)));
    default:
      return !op_in_dialect(use->user, DIALECT_tf) &&
             !op_in_dialect(use->user, DIALECT_tf_executor);
  }
}

Value *insert_cast(Refiner *refiner, Block *block, Op *before, Location location, Value *value,
                   const Type *type) {
  Rewriter *rewriter = &refiner->rewriter;
  rewriter_place_in(rewriter, block, before);
  rewriter->location = location;
  bool is_of_tf =
      type_element(type)->kind == TYPE_TF || (is_castable(type) && type->dtype != DTYPE_INDEX);
  const Attr *attrs =
      DICTIONARY(refiner->context, {KEY_Truncate, attr_bool(refiner->context, false)});
  Value *cast = is_of_tf
                    ? rewriter_create_value(rewriter, OP_tf_Cast, VALUES(value), type, attrs)
                    : rewriter_create_value(rewriter, OP_tensor_cast, VALUES(value), type, NULL);
  note_added_cast(refiner, cast);
  return cast;
}

static Value *cast_to_present_type(Refiner *refiner, Value *value) {
  Block *block = value_block(value);
  Op *before = value->is_argument ? block->first : value_op(value)->next;
  return insert_cast(refiner, block, before, value_location(value), value, value->type);
}

bool is_needed_cast(Refiner *refiner, const Op *op) {
  if (!op_is(op, OP_tf_Cast) || op_results_are_unused(op)) return false;
  FOR_EACH_USE(use, op_result(op, 0))
    if (!is_rigid(refiner, use)) return false;
  return true;
}

bool force_type(Refiner *refiner, Value *value, const Type *type) {
  if (value->type == type) return false;
  Value *cast = NULL;
  for (Use *use = value->first_use, *next; use; use = next) {
    next = use->next;
    if (!is_rigid(refiner, use)) continue;
    if (!cast) cast = cast_to_present_type(refiner, value);
    change_operand(refiner, use, cast);
  }
  change_type(refiner, value, type);
  return true;
}

bool retype(Refiner *refiner, Value *value, const Type *type) {
  return value->type != type && can_retype(refiner, value) && force_type(refiner, value, type);
}

bool refine_with(Refiner *refiner, Value *result, const Type *hint) {
  return retype(refiner, result, type_refined(refiner->context, result->type, hint));
}

bool refine_to(Refiner *refiner, Value *result, const Type *type) {
  return type_refined(refiner->context, result->type, type) != result->type &&
         retype(refiner, result, type);
}

bool refine_from_operands(Refiner *refiner, Op *op, const Op *source) {
  bool changed = false;
  for (size_t i = 0; i < op->result_count && i < source->operand_count; i++)
    changed |= refine_with(refiner, op_result(op, i), op_operand_type(source, i));
  return changed;
}
