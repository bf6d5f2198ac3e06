#include "ir/core/compatibility.h"

bool shapes_are_compatible(const Type *a, const Type *b) {
  if (!type_is_shaped(a) || !type_is_shaped(b)) return type_is_shaped(a) == type_is_shaped(b);
  if (a->rank == UNRANKED || b->rank == UNRANKED) return true;
  if (a->rank != b->rank) return false;
  for (int32_t i = 0; i < a->rank; i++)
    if (!dims_are_compatible(a->dims[i], b->dims[i])) return false;
  return true;
}

bool dims_broadcast(int64_t a, int64_t b, int64_t *result) {
  if (a == 1 || b == 1) {
    *result = a == 1 ? b : a;
  } else if (a == DYNAMIC || b == DYNAMIC) {
    // Like MLIR, conclude nothing from a 0.
    *result = a > 1 ? a : b > 1 ? b : DYNAMIC;
  } else {
    *result = a;
    return a == b;
  }
  return true;
}

bool shape_broadcast_with(IntVector *shape, IntSpan other) {
  if (other.count > shape->count) {
    size_t missing = other.count - shape->count;
    vector_reserve(shape, missing);
    memmove(shape->items + missing, shape->items, shape->count * sizeof(int64_t));
    for (size_t i = 0; i < missing; i++) shape->items[i] = 1;
    shape->count = other.count;
  }
  for (size_t i = 0; i < other.count; i++) {
    int64_t *dim = &shape->items[shape->count - other.count + i];
    if (!dims_broadcast(*dim, other.items[i], dim)) return false;
  }
  return true;
}

const Type *type_broadcast(Context *context, const Type *a, const Type *b, const Type *element) {
  if (!type_is_tensor(a) || !type_is_tensor(b)) return NULL;
  if (a == b || a->rank == UNRANKED || b->rank == 0) return type_with_element(context, a, element);
  if (b->rank == UNRANKED || a->rank == 0) return type_with_element(context, b, element);
  IntVector shape = {0};
  bool fits =
      shape_broadcast_with(&shape, type_dims(a)) && shape_broadcast_with(&shape, type_dims(b));
  const Type *result = fits ? type_tensor(context, INTS_IN(shape), element) : NULL;
  vector_free(&shape);
  return result;
}

const Type *type_without_ref(Context *context, const Type *type) {
  if (type->dtype != DTYPE_REF) return type;
  return type_with_element(context, type, type_element(type)->element);
}

const Type *type_without_subtypes(Context *context, const Type *type) {
  if (type->dtype != DTYPE_RESOURCE && type->dtype != DTYPE_VARIANT) return type;
  return type_with_element(context, type, type_scalar(context, type->dtype));
}

static const Type *meet_resources(Context *context, const Type *a, const Type *b) {
  if (!a->member_count || !b->member_count) return a->member_count ? a : b;
  if (a->member_count != b->member_count) return NULL;
  TypeVector subtypes = {0};
  for (uint32_t i = 0; i < a->member_count; i++) {
    const Type *subtype = type_meet(context, a->members[i], b->members[i], false);
    if (subtype) vector_push(&subtypes, subtype);
  }
  const Type *met = subtypes.count == a->member_count
                        ? type_with_subtypes(context, DTYPE_RESOURCE, TYPES_IN(subtypes))
                        : NULL;
  vector_free(&subtypes);
  return met;
}

static const Type *meet_elements(Context *context, const Type *a, const Type *b,
                                 bool a_may_be_ref) {
  if (a != b && a_may_be_ref && a->kind == TYPE_TF_REF) a = a->element;
  if (a == b) return a;
  if (a->kind != TYPE_TF || a->dtype != b->dtype) return NULL;
  // A variant's subtypes are hints: the same handle may hold something else on the next trip.
  return a->dtype == DTYPE_VARIANT ? a : meet_resources(context, a, b);
}

const Type *type_meet(Context *context, const Type *a, const Type *b, bool a_may_be_ref) {
  if (a == b) return a;
  if (!type_is_tensor(a) || !type_is_tensor(b)) {
    if (type_is_shaped(a) || type_is_shaped(b)) return NULL;
    return meet_elements(context, a, b, a_may_be_ref);
  }
  const Type *element = meet_elements(context, a->element, b->element, a_may_be_ref);
  if (!element || !shapes_are_compatible(a, b)) return NULL;
  if (b->rank == UNRANKED || type_has_static_shape(a))
    return type_with_element(context, a, element);
  if (a->rank == UNRANKED) return type_with_element(context, b, element);
  IntVector dims = {0};
  for (int32_t i = 0; i < a->rank; i++)
    vector_push(&dims, a->dims[i] == DYNAMIC ? b->dims[i] : a->dims[i]);
  const Type *met = type_tensor(context, INTS_IN(dims), element);
  vector_free(&dims);
  return met;
}

bool types_are_cast_compatible(Context *context, const Type *a, const Type *b) {
  if (a == b) return true;
  if (!type_is_tensor(a) || !type_is_tensor(b)) return type_meet(context, a, b, false) != NULL;
  return shapes_are_compatible(a, b) && meet_elements(context, a->element, b->element, false);
}

bool elements_are_compatible(Context *context, const Type *a, const Type *b, bool a_may_be_ref) {
  return meet_elements(context, type_element(a), type_element(b), a_may_be_ref) != NULL;
}
