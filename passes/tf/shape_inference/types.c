// Changing the type of a value without breaking its users.
#include "passes/tf/shape_inference/refiner.h"

static bool may_have_subtypes(const Type *element) {
  return element->dtype == DTYPE_RESOURCE || element->dtype == DTYPE_VARIANT;
}

// Whether there is anything left to learn of it.
static bool type_is_refinable(const Type *type) {
  if (!type_is_tensor(type)) return false;
  if (!type_has_static_shape(type)) return true;
  if (!may_have_subtypes(type->element)) return false;
  for (size_t i = 0; i < type->element->member_count; i++)
    if (type_is_refinable(type->element->members[i])) return true;
  return type->element->member_count == 0;
}

bool has_refinable_result(const Op *op) {
  for (size_t i = 0; i < op->result_count; i++)
    if (type_is_refinable(op_result_type(op, i))) return true;
  return false;
}

static const Type *element_refined(Context *context, const Type *element, const Type *hint) {
  if (element == hint || !may_have_subtypes(element) || !may_have_subtypes(hint) ||
      hint->member_count != 1 || element->member_count > 1)
    return element;
  const Type *subtype = hint->members[0];
  if (element->member_count) subtype = type_refined(context, element->members[0], subtype);
  return type_with_subtypes(context, element->dtype, TYPES(subtype));
}

static bool knows_other_sizes(const Type *type, const Type *hint) {
  for (int32_t i = 0; i < hint->rank; i++)
    if (type->dims[i] == DYNAMIC && hint->dims[i] != DYNAMIC) return true;
  return false;
}

const Type *type_refined(Context *context, const Type *type, const Type *hint) {
  if (type == hint || !type_is_tensor(type) || !type_is_tensor(hint)) return type;
  if (type_is_ranked(type) && type_is_ranked(hint) && type->rank != hint->rank) return type;
  const Type *element = element_refined(context, type->element, hint->element);
  if (!type_is_ranked(type)) return type_with_element(context, hint, element);
  if (!knows_other_sizes(type, hint)) return type_with_element(context, type, element);
  IntVector dims = {0};
  for (int32_t i = 0; i < type->rank; i++)
    vector_push(&dims, type->dims[i] == DYNAMIC ? hint->dims[i] : type->dims[i]);
  const Type *refined = type_tensor(context, INTS_IN(dims), element);
  vector_free(&dims);
  return refined;
}

bool use_needs_cast(const Use *use) {
  switch (op_code(use->user)) {
    case OP_tf_device_return: return op_is(op_parent(use->user), OP_tf_device_replicate);
    default:
      return !op_in_dialect(use->user, DIALECT_tf) &&
             !op_in_dialect(use->user, DIALECT_tf_executor);
  }
}

// TensorFlow makes casts only of the built-in elements.
static bool is_castable(const Type *type) {
  TypeKind kind = type_element(type)->kind;
  return type_is_tensor(type) &&
         (kind == TYPE_INTEGER || kind == TYPE_FLOAT || kind == TYPE_COMPLEX || kind == TYPE_INDEX);
}

Value *insert_cast(Refiner *refiner, Block *block, Op *before, Location location, Value *value,
                   const Type *type) {
  if (!is_castable(type)) return NULL;
  Rewriter *rewriter = &refiner->rewriter;
  rewriter_place_in(rewriter, block, before);
  rewriter->location = location;
  refiner->revision++;
  if (type->dtype == DTYPE_INDEX)
    return rewriter_create_value(rewriter, OP_tensor_cast, VALUES(value), type, NULL);
  return rewriter_create_value(
      rewriter, OP_tf_Cast, VALUES(value), type,
      DICTIONARY(refiner->context, {KEY_Truncate, attr_bool(refiner->context, false)}));
}

// A function's only return takes any type, and the signature follows later. An argument is never
// cast for a cast.
static bool is_rigid(Refiner *refiner, const Use *use) {
  if (!use_needs_cast(use)) return false;
  if (op_is(use->user, OP_func_return)) return !function_around(refiner, use->user)->has_one_return;
  return !(use->value->is_argument && op_is(use->user, OP_tensor_cast));
}

static Value *cast_to_present_type(Refiner *refiner, Value *value) {
  Block *block = value_block(value);
  Op *before = value->is_argument ? block->first : value_op(value)->next;
  return insert_cast(refiner, block, before, value_location(value), value, value->type);
}

// Nothing but islands may stand in a graph, so a value defined there has no place for a cast.
static bool shield_rigid_users(Refiner *refiner, Value *value) {
  Value *cast = NULL;
  for (Use *use = value->first_use, *next; use; use = next) {
    next = use->next;
    if (!is_rigid(refiner, use)) continue;
    if (op_is(block_parent(value_block(value)), OP_tf_executor_graph)) return false;
    if (!cast) cast = cast_to_present_type(refiner, value);
    if (!cast) return false;
    rewriter_set_operand(&refiner->rewriter, use->user, use_index(use), cast);
  }
  return true;
}

bool retype(Refiner *refiner, Value *value, const Type *type) {
  if (value->type == type || !shield_rigid_users(refiner, value)) return false;
  rewriter_set_type(&refiner->rewriter, value, type);
  refiner->revision++;
  return true;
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
