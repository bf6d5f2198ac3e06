// When two types may describe the same run-time value, and what broadcasting makes of them.
#pragma once

#include "ir/core/type.h"

static inline bool dims_are_compatible(int64_t a, int64_t b) {
  return a == b || a == DYNAMIC || b == DYNAMIC;
}

// Whether some shape fits both. Two unshaped types are compatible; a shaped and an unshaped are
// not.
bool shapes_are_compatible(const Type *a, const Type *b);

// The dimension that `a` and `b` broadcast to, or false if they cannot.
bool dims_broadcast(int64_t a, int64_t b, int64_t *result);
// Replaces `shape` by its broadcast with `other`, or returns false.
bool shape_broadcast_with(IntVector *shape, IntSpan other);
// A tensor of `element` with the broadcast shape of two tensors; null if they cannot broadcast.
const Type *type_broadcast(Context *context, const Type *a, const Type *b, const Type *element);

// The type with a ref element replaced by what it refers to, or with its subtypes dropped.
const Type *type_without_ref(Context *context, const Type *type);
const Type *type_without_subtypes(Context *context, const Type *type);

// The most precise type that both describe, or null if no value has both. With `a_may_be_ref`, a
// ref element of `a` also matches what it refers to.
const Type *type_meet(Context *context, const Type *a, const Type *b, bool a_may_be_ref);
// Whether a `tf.Cast` that only refines or forgets shape information leads from one to the other.
bool types_are_cast_compatible(Context *context, const Type *a, const Type *b);
// Whether the elements are the same but for subtypes that are cast compatible.
bool elements_are_compatible(Context *context, const Type *a, const Type *b, bool a_may_be_ref);
