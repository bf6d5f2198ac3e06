// Reductions of whole tensors.
#pragma once

#include "ir/eval/kernels/kernel.h"

// A bit for each axis.
typedef uint32_t AxisSet;
#define AXIS_BIT(axis) ((AxisSet)1 << (axis))

AxisSet axes_operand(Evaluation *eval, size_t index, int64_t rank);

// Combines along the axes with an element-wise op, such as OP_tf_AddV2, and leaves each as size 1.
Tensor *tensor_reduce(Evaluation *eval, Opcode combiner, Tensor *x, AxisSet axes);
Tensor *tensor_mean(Evaluation *eval, Tensor *x, AxisSet axes);
Tensor *tensor_drop_axes(Evaluation *eval, Tensor *x, AxisSet axes);
Tensor *tensor_move_axes_last(Evaluation *eval, Tensor *x, AxisSet axes);

// What combining nothing gives, with the largest finite float standing in for infinity.
Number finite_identity(Opcode combiner, const Type *element);
