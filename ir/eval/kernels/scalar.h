// What each element-wise `tf` op does to one element. Results are not yet rounded to `element`.
#pragma once

#include "ir/eval/kernels/kernel.h"

Number scalar_unary(Evaluation *eval, Opcode opcode, const Type *element, Number x);
Number scalar_binary(Evaluation *eval, Opcode opcode, const Type *element, Number x, Number y);
// For Equal, NotEqual, Less, LessEqual, Greater and GreaterEqual.
bool scalar_compare(Opcode opcode, const Type *element, Number x, Number y);
// Beyond sums, what TensorFlow makes of a complex NaN or infinity depends on where in the tensor it
// is. Such arithmetic has no one result, so this gives up.
Complex require_finite(Evaluation *eval, const Type *element, Complex x);
bool scalar_is_zero(const Type *element, Number x);
