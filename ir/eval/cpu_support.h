// Where TensorFlow has no CPU kernel for an element type that an op's definition allows. Such an op
// fails at run time, so it has no value to fold to.
#pragma once

#include "ir/core/op_def.h"

// `dtype` is that of the first operand.
bool cpu_lacks_kernel(Opcode opcode, DType dtype);
