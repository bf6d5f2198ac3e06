// The names by which ops such as tf.VarHandleOp find their resource.
#pragma once

#include "ir/dialects/accessors.h"

// The name that asks for a new resource on each run.
#define ANONYMOUS_RESOURCE_NAME "cd2c89b7-88b7-44c8-ad83-06c2a9158347"

static inline bool resource_is_anonymous(const Op *op) {
  return text_is(op_string_attr(op, KEY_shared_name), ANONYMOUS_RESOURCE_NAME);
}

// Without one, the resource belongs to this very op.
static inline bool resource_has_name(const Op *op) {
  return op_string_attr(op, KEY_shared_name).size && !resource_is_anonymous(op);
}

// The same for all ops that name one resource.
static inline const Attr *resource_key(Context *context, const Op *op) {
  const Attr *parts[] = {attr_string(context, op_string_attr(op, KEY_container)),
                         attr_string(context, op_string_attr(op, KEY_shared_name))};
  return attr_array(context, parts, COUNT_OF(parts));
}
