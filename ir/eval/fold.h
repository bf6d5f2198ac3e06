// Constant folding through the kernels, under TensorFlow's policy.
#pragma once

#include "ir/core/op.h"
#include "ir/core/type.h"

// `operands[i]` is the constant of each operand, or null. If the op folds, fills in one dense
// attribute for each result: its shape is static, and fits the declared type. Reports nothing.
bool eval_fold(Context *context, const Op *op, const Attr *const *operands, const Attr **results);

// A quick test that every op which folds passes, if its constants are those of its operands.
static inline bool eval_may_fold(const Op *op) {
  if (!op->result_count) return false;
  if (type_element_count(op_result_type(op, 0)) == 0) return true;
  for (size_t i = 0; i < op->operand_count; i++) {
    const Op *source = value_op(op_operand(op, i));
    if (!source || !op_has_trait(source, TRAIT_CONSTANT)) return false;
  }
  return true;
}

// The same as `eval_fold` without a policy on effects, devices and sizes, for dialects that have
// their own.
bool eval_constants(Context *context, const Op *op, const Attr *const *operands,
                    const Attr **results);
