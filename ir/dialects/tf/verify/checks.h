// What the verifiers of `tf` ops share. Whatever is unknown passes: an unranked type, a dynamic
// dimension, or an operand that is not a constant.
#pragma once

#include "ir/core/compatibility.h"
#include "ir/dialects/verifier.h"

static inline bool rank_may_be(const Type *type, int64_t rank) {
  return !type_is_ranked(type) || type->rank == rank;
}
static inline bool rank_is_below(const Type *type, int64_t rank) {
  return type_is_ranked(type) && type->rank < rank;
}
// Negative axes count from the end. DYNAMIC if the type has no such axis.
static inline int64_t dim_at(const Type *type, int64_t axis) {
  if (axis < 0) axis += type->rank;
  return type_is_ranked(type) && axis >= 0 && axis < type->rank ? type->dims[axis] : DYNAMIC;
}
static inline bool axis_is_valid(int64_t axis, int64_t rank) {
  return axis >= -rank && axis < rank;
}
// These give DYNAMIC if either size is DYNAMIC, or if the result overflows.
int64_t sum_if_known(int64_t a, int64_t b);
int64_t product_if_known(int64_t a, int64_t b);

// The operand's integer constant. Null if it has none, or a splat too long to look through.
const Attr *constant_ints(const Op *op, size_t operand);
// Whether the operand is a constant with one integer.
bool constant_scalar(const Op *op, size_t operand, int64_t *value);
// The elements of an integer constant, in the verifier's scratch arena.
int64_t *copy_ints(Verifier *verifier, const Attr *constant);

bool dim_lists_are_compatible(IntSpan a, IntSpan b);
// Whether `type` is cast compatible with a tensor of these dimensions and this element.
bool tensor_may_be(Context *context, const Type *type, IntSpan dims, const Type *element);

// For an op whose result types follow from its operands: whether they are cast compatible.
bool verify_inferred_types(Verifier *verifier, const Op *op, TypeSpan inferred);
// These report that they are not, and that none could be inferred.
bool reject_inferred_types(Verifier *verifier, const Op *op, TypeSpan inferred);
bool reject_inference(Verifier *verifier, const Op *op);

// The function that an attribute names, or null. For hooks in the role `verify_symbols`.
const Op *resolve_function(Verifier *verifier, const Op *op, const Attr *reference);
