// Variables and tensor lists. Each is a scalar tensor that holds others.
#pragma once

#include "ir/eval/tensor.h"

static inline bool tensor_is_variable(const Tensor *tensor) {
  return tensor->element->dtype == DTYPE_RESOURCE;
}
// Takes over a reference to `value`, which is null for a variable that is not initialised.
Tensor *variable_create(Context *context, Tensor *value);
// The one thing about a tensor that may change.
static inline Tensor *variable_value(const Tensor *variable) { return variable->held[0]; }

static inline bool tensor_is_list(const Tensor *tensor) {
  return tensor->element->dtype == DTYPE_VARIANT;
}
// An item that was never set is null. The list also holds what is known of its items' shape.
static inline TensorSpan list_items(const Tensor *list) {
  return (TensorSpan){list->held + 1, list->held_count - 1};
}
