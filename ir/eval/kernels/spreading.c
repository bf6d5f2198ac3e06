// Gradients that hand each element back to the place that it was copied from.
#include "ir/eval/kernels/spreading.h"

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"

Tensor *tensor_of_places(Evaluation *eval, Shape shape) {
  Tensor *places = tensor_new(eval, element_of(eval, DTYPE_I64), shape);
  for (int64_t i = 0; i < places->count; i++) tensor_set_integer(places, i, i + 1);
  return places;
}

Tensor *tensor_spread(Evaluation *eval, Tensor *values, Tensor *places, Shape shape) {
  require_domain(eval, values, DOMAIN_REAL);
  values = tensor_broadcast(eval, values, places->shape);
  Tensor *sums = tensor_new(eval, values->element, shape);
  evaluation_spend(eval, 1, places->count);
  for (int64_t i = 0; i < places->count; i++) {
    int64_t place = tensor_get(places, i).integer - 1;
    if (place >= 0)
      tensor_set_real(sums, place, tensor_get(sums, place).real + tensor_get(values, i).real);
  }
  return sums;
}

// Adds `count` slices, read backwards from `last`, to those from `first` on.
static void add_mirrored(Evaluation *eval, Tensor *x, int64_t axis, int64_t first, int64_t last,
                         int64_t count) {
  if (!count) return;
  Selection inner = selection_of(&x->shape), margin = inner;
  selection_narrow(&inner, axis, first, count, 1);
  selection_narrow(&margin, axis, last, count, -1);
  selection_write(
      x, &inner,
      tensor_add(eval, selection_read(eval, x, &inner), selection_read(eval, x, &margin)));
}

void kernel_mirror_pad_gradient(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  if (x->element->dtype == DTYPE_I1) reject_element(eval, x->element);
  REQUIRE(eval, shape_equal(&operand(eval, 1)->shape, &SHAPE(x->shape.rank, 2)),
          "it needs two paddings for each axis");
  const int64_t *paddings = ints_operand(eval, 1).items;
  int64_t edge = text_is(op_string_attr(eval->op, "mode"), "REFLECT");  // not repeated if 1
  for (int64_t axis = 0; axis < x->shape.rank; axis++) {
    int64_t before = paddings[2 * axis], after = paddings[2 * axis + 1];
    REQUIRE(eval, before >= 0 && after >= 0, "a padding is negative");
    int64_t size = x->shape.dims[axis] - size_sum(eval, before, after), end = before + size;
    REQUIRE(eval, before <= size - edge && after <= size - edge,
            "a padding is wider than the tensor");
    x = tensor_copy(eval, x);
    add_mirrored(eval, x, axis, before + edge, before - 1, before);
    add_mirrored(eval, x, axis, end - edge - after, end + after - 1, after);
    x = tensor_slice(eval, x, axis, before, size);
  }
  evaluation_yield(eval, x);
}
