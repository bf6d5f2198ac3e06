// The parts of ops by name, so that a misspelt one does not compile.
//
// `tf_conv2d_filter(op)` is the operand `filter` of a tf.Conv2D. Likewise a result is a Value, a
// variadic operand or result a Segment, and a region a Region. A boolean, number, string or type
// reads as its value or default, and `tf_conv2d_padding_attr(op)` is the attribute as stored; any
// other attribute has only that form, without the suffix. For code that serves several ops, and
// for building them, `KEY_padding` is the name of an attribute.
#pragma once

#include <assert.h>

#include "generated/accessors.h"
#include "ir/core/op_attrs.h"

static inline const Op *op_as(const Op *op, Opcode opcode) {
  assert(op_is(op, opcode));
  return op;
}
