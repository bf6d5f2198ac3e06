// Constant folding through the kernels, under TensorFlow's policy.
#pragma once

#include "ir/core/op.h"

// `operands[i]` is the constant of each operand, or null. If the op folds, fills in one dense
// attribute for each result: its shape is static, and fits the declared type. Reports nothing.
bool eval_fold(Context *context, const Op *op, const Attr *const *operands, const Attr **results);

// The same without a policy on effects, devices and sizes, for dialects that have their own.
bool eval_constants(Context *context, const Op *op, const Attr *const *operands,
                    const Attr **results);
