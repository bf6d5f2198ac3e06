// Making strings. An element is a pointer to an interned name.
#include <inttypes.h>
#include <stdio.h>

#include "ir/eval/kernels/elementwise.h"

static void set_string(Evaluation *eval, Tensor *tensor, int64_t index, Text text) {
  *(const Name **)tensor_at(tensor, index) = name_intern(eval->context, text);
}

static bool has_plain_format(const Op *op) {
  return op_int_attr(op, "precision") == -1 && op_int_attr(op, "width") == -1 &&
         !op_bool_attr(op, "scientific") && !op_bool_attr(op, "shortest") &&
         !op_string_attr(op, "fill").size;
}

void kernel_as_string(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  DType dtype = x->element->dtype;
  if ((dtype != DTYPE_I32 && dtype != DTYPE_I64) || !has_plain_format(eval->op))
    evaluation_give_up(eval, "only i32 and i64 in the default format are supported");
  Tensor *result = tensor_new(eval, element_of(eval, DTYPE_STRING), x->shape);
  for (int64_t i = 0; i < x->count; i++) {
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, tensor_get(x, i).integer);
    set_string(eval, result, i, text_of(digits));
  }
  evaluation_yield(eval, result);
}

void kernel_string_join(Evaluation *eval) {
  Tensor *separator = tensor_new(eval, element_of(eval, DTYPE_STRING), SCALAR);
  set_string(eval, separator, 0, op_string_attr(eval->op, "separator"));
  Tensor *joined = operand(eval, 0);
  for (size_t i = 1; i < eval->operands.count; i++) {
    Tensor *next = operand(eval, i);
    if (joined->shape.rank && next->shape.rank) require_same_shape(eval, joined, next);
    joined =
        tensor_binary(eval, OP_tf_Add, joined, tensor_binary(eval, OP_tf_Add, separator, next));
  }
  evaluation_yield(eval, joined);
}
