// What two types tell together, and what they share.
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

static const Type *element_relaxed(Context *context, const Type *element, const Type *other) {
  if (element == other || !may_have_subtypes(element)) return element;
  if (!may_have_subtypes(other) || element->member_count != 1 || other->member_count != 1 ||
      element->members[0]->dtype != other->members[0]->dtype)
    return type_with_subtypes(context, element->dtype, NO_TYPES);
  return type_with_subtypes(context, element->dtype,
                            TYPES(type_relaxed(context, element->members[0], other->members[0])));
}

const Type *type_relaxed(Context *context, const Type *type, const Type *other) {
  if (type == other || !type_is_tensor(type)) return type;
  const Type *element = element_relaxed(context, type->element, type_element(other));
  if (!type_is_ranked(type) || type->rank != other->rank)
    return type_unranked_tensor(context, element);
  IntVector dims = {0};
  for (int32_t i = 0; i < type->rank; i++)
    vector_push(&dims, type->dims[i] == other->dims[i] ? type->dims[i] : DYNAMIC);
  const Type *relaxed = type_tensor(context, INTS_IN(dims), element);
  vector_free(&dims);
  return relaxed;
}

const Type *type_erased(Context *context, const Type *type) {
  if (!type_is_tensor(type)) return type;
  return type_unranked_tensor(context, may_have_subtypes(type->element)
                                           ? type_with_subtypes(context, type->dtype, NO_TYPES)
                                           : type->element);
}
