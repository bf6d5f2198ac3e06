// Gradients that hand each element back to the place that it was copied from.
#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"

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
