// The relations between types that the `require` and `runtime` clauses of an op ask for.
#include "ir/dialects/quant/quantized_type.h"
#include "ir/dialects/tfl/tfl.h"
#include "ir/dialects/verifier.h"

static int64_t size_along(const Type *type, int64_t axis) {
  return type_is_ranked(type) && axis < type->rank ? type->dims[axis] : DYNAMIC;
}

static int64_t squeezed_rank(const Type *type) {
  int64_t rank = 0;
  for (int32_t i = 0; i < type->rank; i++) rank += type->dims[i] != 1;
  return rank;
}

// TensorFlow's `quint8` counts as the integer that it is stored as.
static bool are_stored_alike(const Type *a, const Type *b) {
  if (a == b || a->kind == TYPE_NONE || b->kind == TYPE_NONE) return true;
  if (a->kind == TYPE_QUANTIZED && b->kind == TYPE_QUANTIZED)
    return type_storage(a) == type_storage(b);
  DTypeSet bytes = DTYPE_BIT(DTYPE_QUINT8) | DTYPE_BIT(DTYPE_UI8);
  return (DTYPE_BIT(a->dtype) | DTYPE_BIT(b->dtype)) == bytes;
}

// A graph may turn a reference into its value, and add or drop what a handle holds.
static bool flows_into(Context *context, const Type *from, const Type *to) {
  return (elements_are_compatible(context, from, to, true) ||
          elements_are_compatible(context, to, from, true)) &&
         type_broadcast(context, from, to, type_element(to));
}

static bool meets_alone(const Requirement *requirement, const Type *type) {
  const int64_t *numbers = requirement->numbers;
  if (!type_is_ranked(type)) return true;
  switch (requirement->kind) {
    case REQUIRE_RANK: return type->rank >= numbers[0] && type->rank <= numbers[1];
    case REQUIRE_MIN_RANK: return type->rank >= numbers[0];
    case REQUIRE_MAX_RANK:
    case REQUIRE_BROADCAST_RANK: return type->rank <= numbers[0];
    case REQUIRE_MAX_SQUEEZED_RANK: return squeezed_rank(type) <= numbers[0];
    case REQUIRE_DIM: return dims_are_compatible(size_along(type, numbers[0]), numbers[1]);
    case REQUIRE_MAX_DIM: return size_along(type, numbers[0]) <= numbers[1];
    default: return true;
  }
}

static bool meets_with_first(Context *context, const Requirement *requirement, const Type *first,
                             const Type *type) {
  switch (requirement->kind) {
    case REQUIRE_CAST_COMPATIBLE: return type_meet(context, first, type, true) != NULL;
    case REQUIRE_SAME_ELEMENT_TYPE: return type_element(first) == type_element(type);
    case REQUIRE_SAME_STORAGE: return are_stored_alike(type_element(first), type_element(type));
    case REQUIRE_BROADCASTABLE_TO: return first == type || flows_into(context, first, type);
    case REQUIRE_RANK_IS_LENGTH:
      return !type_is_ranked(first) || dims_are_compatible(first->rank, size_along(type, 0));
    case REQUIRE_SAME_DIM:
      return dims_are_compatible(size_along(first, requirement->numbers[0]),
                                 size_along(type, requirement->numbers[1]));
    case REQUIRE_PRESENT_WITH: return first->kind == TYPE_NONE || type->kind != TYPE_NONE;
    default: return true;
  }
}

static bool is_met(Context *context, const Op *op, const Requirement *requirement) {
  const Type *first = NULL;
  for (const ValueRef *ref = requirement->values;
       ref < requirement->values + requirement->value_count; ref++) {
    Segment segment = op_segment(op, *ref);
    for (uint32_t i = segment.start; i < segment.start + segment.count; i++) {
      const Type *type = op_segment_value(op, *ref, i)->type;
      if (!meets_alone(requirement, type)) return false;
      if (first && !meets_with_first(context, requirement, first, type)) return false;
      if (!first) first = type;
    }
  }
  return true;
}

static bool verify_requirement(Verifier *verifier, const Op *op, const Requirement *requirement) {
  if (requirement->kind == REQUIRE_SAME_SCALES)
    return verify_same_scales(verifier, op, requirement);
  return is_met(verifier->context, op, requirement) ||
         (requirement->kind == REQUIRE_BROADCAST_RANK && operands_have_one_shape(op)) ||
         reject(verifier, op, "%s", requirement->message);
}

bool verify_requirements(Verifier *verifier, const Op *op) {
  for (size_t i = 0; i < op->def->requirement_count; i++) {
    const Requirement *requirement = &op->def->requirements[i];
    if (requirement->is_for_runtime == verifier->is_for_runtime &&
        !verify_requirement(verifier, op, requirement))
      return false;
  }
  return true;
}
