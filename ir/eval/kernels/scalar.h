// What each element-wise `tf` op does to one element. Results are not yet rounded to `element`.
#pragma once

#include "ir/eval/kernels/kernel.h"

Number scalar_unary(Evaluation *eval, Opcode opcode, const Type *element, Number x);
Number scalar_binary(Evaluation *eval, Opcode opcode, const Type *element, Number x, Number y);
// For Equal, NotEqual, Less, LessEqual, Greater and GreaterEqual.
bool scalar_compare(Opcode opcode, const Type *element, Number x, Number y);
bool scalar_is_zero(const Type *element, Number x);
