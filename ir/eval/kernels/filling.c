// Kernels that fill a tensor with one value, or with evenly spaced ones.
#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/scalar.h"

void kernel_fill(Evaluation *eval) {
  Tensor *value = tensor_reshape(eval, operand(eval, 1), SCALAR);
  evaluation_yield(eval, tensor_broadcast(eval, value, shape_operand(eval, 0)));
}

void kernel_empty(Evaluation *eval) {
  evaluation_yield(eval, tensor_new_splat(eval, result_element(eval, 0), shape_operand(eval, 0)));
}

void kernel_zeros_like(Evaluation *eval) {
  const Tensor *x = operand(eval, 0);
  evaluation_yield(eval, tensor_new_splat(eval, x->element, x->shape));
}

void kernel_ones_like(Evaluation *eval) {
  const Tensor *x = operand(eval, 0);
  evaluation_yield(eval, tensor_broadcast(eval, tensor_of_number(eval, x->element, 1), x->shape));
}

// start + step * i for each i below `count`.
static Tensor *progression(Evaluation *eval, Tensor *start, Tensor *step, int64_t count) {
  Tensor *positions = tensor_new(eval, start->element, SHAPE(count));
  for (int64_t i = 0; i < count; i++)
    tensor_set(positions, i, number_of(start->element, (double)i));
  return tensor_add(eval, start, tensor_multiply(eval, positions, step));
}

static double range_length(const Type *element, Number start, Number limit, Number delta) {
  if (element_domain(element) == DOMAIN_REAL)
    return ceil(
        fabs(real_round(element, real_round(element, limit.real - start.real) / delta.real)));
  uint64_t distance = (uint64_t)limit.integer - (uint64_t)start.integer;
  uint64_t step = (uint64_t)delta.integer;
  if (delta.integer < 0) distance = -distance, step = -step;
  uint64_t length = distance / step + (distance % step != 0);
  return (double)length;
}

void kernel_range(Evaluation *eval) {
  Tensor *bounds[3];
  for (size_t i = 0; i < 3; i++) bounds[i] = tensor_reshape(eval, numeric_operand(eval, i), SCALAR);
  const Type *element = bounds[0]->element;
  Number start = tensor_get(bounds[0], 0), limit = tensor_get(bounds[1], 0);
  Number delta = tensor_get(bounds[2], 0);
  REQUIRE(eval, !scalar_is_zero(element, delta), "the step is zero");
  bool ascends = scalar_compare(OP_tf_Greater, element, delta, number_of(element, 0));
  REQUIRE(eval,
          scalar_compare(ascends ? OP_tf_LessEqual : OP_tf_GreaterEqual, element, start, limit),
          "the step leads away from the limit");
  double length = range_length(element, start, limit, delta);
  REQUIRE(eval, length < 0x1p62, "the range is too long");
  evaluation_yield(eval, progression(eval, bounds[0], bounds[2], (int64_t)length));
}

void kernel_lin_space(Evaluation *eval) {
  Tensor *start = ranked_operand(eval, 0, 0), *stop = ranked_operand(eval, 1, 0);
  int64_t count = int_operand(eval, 2);
  REQUIRE(eval, count > 0, "the count must be positive");
  Tensor *step = tensor_with_number(eval, OP_tf_RealDiv, tensor_subtract(eval, stop, start),
                                    (double)(count - 1));
  Tensor *result = progression(eval, start, step, count);
  tensor_copy_run(result, count - 1, stop, 0, 1);
  tensor_copy_run(result, 0, start, 0, 1);
  evaluation_yield(eval, result);
}
