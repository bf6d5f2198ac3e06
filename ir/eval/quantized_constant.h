// Constants of TensorFlow's quantized integers, which only the text of a TensorProto can hold.
#pragma once

#include "ir/core/ir.h"

// What tf.Cast makes of a dense constant. Null if the element is not `qint8` or one of its kin, or
// if the text would be too long.
const Attr *quantized_constant(Context *context, const Attr *constant, const Type *element);
