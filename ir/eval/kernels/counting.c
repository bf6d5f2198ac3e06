// Counting how often each value occurs.
#include "ir/eval/kernels/kernel.h"

void kernel_unique_with_counts(Evaluation *eval) {
  REQUIRE(eval, eval->op->result_count == 3, "it has three results");
  kernel_unique(eval);
  Shape shape = eval->results.items[0]->shape;
  IntSpan ids = tensor_ints(eval, eval->results.items[1]);
  int64_t *counts = scratch_array(eval, shape.dims[0], sizeof *counts);
  for (size_t i = 0; i < ids.count; i++) counts[checked_index(eval, ids.items[i], shape.dims[0])]++;
  evaluation_yield(eval, tensor_of_ints(eval, result_element(eval, 2), shape, counts));
}

void kernel_dense_bincount(Evaluation *eval) {
  if (operand(eval, 0)->shape.rank != 1 || op_bool_attr(eval->op, "binary_output"))
    evaluation_give_up(eval, "only plain counts of a vector are supported");
  ranked_operand(eval, 1, 0);
  const Type *element = operand(eval, 2)->element;
  DTypeSet weights =
      DTYPE_BIT(DTYPE_I32) | DTYPE_BIT(DTYPE_I64) | DTYPE_BIT(DTYPE_F32) | DTYPE_BIT(DTYPE_F64);
  if (!(DTYPE_BIT(element->dtype) & weights)) reject_element(eval, element);
  kernel_bincount(eval);
}
