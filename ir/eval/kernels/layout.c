// Kernels that reshape, reorder, join, split and pad.
#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"

void kernel_reshape(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  Shape shape = shape_operand(eval, 1);
  int64_t open_axis = -1, known = 1;
  bool has_zero = false;
  for (int64_t axis = 0; axis < shape.rank; axis++) {
    if (shape.dims[axis] == -1 && open_axis < 0)
      open_axis = axis;
    else if (shape.dims[axis] == 0)
      has_zero = true;
    else
      known = size_product(eval, known, shape.dims[axis]);
  }
  if (open_axis >= 0) {
    // Zeros on both sides cancel.
    int64_t total = 1;
    for (int64_t axis = 0; axis < x->shape.rank; axis++)
      if (x->shape.dims[axis] || !has_zero) total *= x->shape.dims[axis];
    shape.dims[open_axis] = total / known;
  }
  evaluation_yield(eval, tensor_reshape(eval, x, shape));
}

void kernel_expand_dims(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  Shape shape = x->shape;
  shape_insert_axis(eval, &shape, resolve_axis(eval, int_operand(eval, 1), shape.rank + 1), 1);
  evaluation_yield(eval, tensor_reshape(eval, x, shape));
}

void kernel_squeeze(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  IntSpan axes = op_ints_attr(eval->op, "squeeze_dims", &eval->scratch);
  bool is_named[MOST_DIMENSIONS] = {0};
  for (size_t i = 0; i < axes.count; i++)
    is_named[resolve_axis(eval, axes.items[i], x->shape.rank)] = true;
  Shape shape = {0};
  for (int64_t axis = 0; axis < x->shape.rank; axis++) {
    int64_t size = x->shape.dims[axis];
    REQUIRE(eval, size == 1 || !is_named[axis], "a squeezed dimension is not 1");
    if (size != 1 || (axes.count && !is_named[axis])) shape_append(eval, &shape, size);
  }
  evaluation_yield(eval, tensor_reshape(eval, x, shape));
}

void kernel_transpose(Evaluation *eval) {
  Tensor *result = tensor_transpose(eval, operand(eval, 0), vector_operand(eval, 1));
  bool conjugates = op_is(eval->op, OP_tf_ConjugateTranspose);
  evaluation_yield(eval, conjugates ? tensor_conjugate(eval, result) : result);
}

void kernel_broadcast_to(Evaluation *eval) {
  evaluation_yield(eval, tensor_broadcast(eval, operand(eval, 0), shape_operand(eval, 1)));
}

// Each axis is repeated by broadcasting a new one in front of it.
void kernel_tile(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  IntSpan multiples = vector_operand(eval, 1);
  REQUIRE(eval, (int64_t)multiples.count == x->shape.rank, "it needs a multiple for each axis");
  Selection own = selection_of(&x->shape), repeated = {0};
  Shape shape = x->shape;
  for (int64_t axis = 0; axis < shape.rank; axis++) {
    shape_append(eval, &repeated.shape, multiples.items[axis]);
    shape_append(eval, &repeated.shape, shape.dims[axis]);
    repeated.strides[2 * axis + 1] = own.strides[axis];
    shape.dims[axis] = size_product(eval, shape.dims[axis], multiples.items[axis]);
  }
  evaluation_yield(eval, tensor_reshape(eval, selection_read(eval, x, &repeated), shape));
}

void kernel_concat(Evaluation *eval) {
  bool has_axis_first = op_is(eval->op, OP_tf_Concat);
  TensorSpan parts = {eval->operands.items + has_axis_first, eval->operands.count - 1};
  REQUIRE(eval, parts.count >= 2, "it needs two tensors to join");
  int64_t axis = int_operand(eval, has_axis_first ? 0 : parts.count);
  axis = resolve_axis(eval, axis, operand(eval, has_axis_first)->shape.rank);
  evaluation_yield(eval, tensor_concat(eval, parts, axis));
}

void kernel_pack(Evaluation *eval) {
  int64_t axis =
      resolve_axis(eval, op_int_attr(eval->op, "axis"), operand(eval, 0)->shape.rank + 1);
  evaluation_yield(eval, tensor_stack(eval, eval->operands, axis));
}

void kernel_unpack(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  int64_t axis = resolve_axis(eval, op_int_attr(eval->op, "axis"), x->shape.rank);
  REQUIRE(eval, x->shape.dims[axis] == eval->op->result_count, "it needs a result for each slice");
  Shape shape = x->shape;
  shape_remove_axis(&shape, axis);
  for (int64_t i = 0; i < x->shape.dims[axis]; i++)
    evaluation_yield(eval, tensor_reshape(eval, tensor_slice(eval, x, axis, i, 1), shape));
}

void kernel_split(Evaluation *eval) {
  Tensor *x = operand(eval, 1);
  int64_t axis = resolve_axis(eval, int_operand(eval, 0), x->shape.rank);
  int64_t count = eval->op->result_count;
  REQUIRE(eval, count && x->shape.dims[axis] % count == 0, "the axis does not split evenly");
  int64_t size = x->shape.dims[axis] / count;
  for (int64_t i = 0; i < count; i++)
    evaluation_yield(eval, tensor_slice(eval, x, axis, i * size, size));
}

void kernel_split_v(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  IntSpan sizes = vector_operand(eval, 1);
  int64_t axis = resolve_axis(eval, int_operand(eval, 2), x->shape.rank);
  int64_t rest = x->shape.dims[axis], open_count = 0;
  for (size_t i = 0; i < sizes.count; i++) {
    REQUIRE(eval, sizes.items[i] >= -1 && sizes.items[i] <= rest, "a size is out of range");
    if (sizes.items[i] < 0)
      open_count++;
    else
      rest -= sizes.items[i];
  }
  REQUIRE(eval, open_count == 1 || (!open_count && !rest), "the sizes do not add up to the axis");
  for (int64_t i = 0, begin = 0; i < (int64_t)sizes.count; i++) {
    int64_t size = sizes.items[i] < 0 ? rest : sizes.items[i];
    evaluation_yield(eval, tensor_slice(eval, x, axis, begin, size));
    begin += size;
  }
}

static const int64_t *paddings_operand(Evaluation *eval) {
  Tensor *paddings = operand(eval, 1);
  REQUIRE(eval, shape_equal(&paddings->shape, &SHAPE(operand(eval, 0)->shape.rank, 2)),
          "it needs two paddings for each axis");
  return tensor_ints(eval, paddings).items;
}

void kernel_pad(Evaluation *eval) {
  Tensor *filler = op_is(eval->op, OP_tf_PadV2) ? ranked_operand(eval, 2, 0) : NULL;
  evaluation_yield(eval, tensor_pad(eval, operand(eval, 0), paddings_operand(eval), filler));
}

void kernel_mirror_pad(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  const int64_t *paddings = paddings_operand(eval);
  int64_t edge = text_is(op_string_attr(eval->op, "mode"), "REFLECT");  // not repeated if 1
  for (int64_t axis = 0; axis < x->shape.rank; axis++) {
    int64_t size = x->shape.dims[axis], before = paddings[2 * axis], after = paddings[2 * axis + 1];
    REQUIRE(eval, before >= 0 && after >= 0 && before <= size - edge && after <= size - edge,
            "a padding is negative or wider than the tensor");
    Selection head = selection_of(&x->shape), tail = head;
    selection_narrow(&head, axis, before - 1 + edge, before, -1);
    selection_narrow(&tail, axis, size - 1 - edge, after, -1);
    x = tensor_concat(
        eval, TENSORS(selection_read(eval, x, &head), x, selection_read(eval, x, &tail)), axis);
  }
  evaluation_yield(eval, x);
}

void kernel_reverse(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  IntSpan axes = vector_operand(eval, 1);
  bool is_mask = op_is(eval->op, OP_tf_Reverse), is_reversed[MOST_DIMENSIONS] = {0};
  REQUIRE(eval, !is_mask || (int64_t)axes.count == x->shape.rank, "it needs a flag for each axis");
  REQUIRE(eval, !is_mask || !x->shape.rank || x->shape.dims[0], "the first axis is empty");
  Selection selection = selection_of(&x->shape);
  for (size_t i = 0; i < axes.count; i++) {
    if (is_mask && !axes.items[i]) continue;
    int64_t axis = is_mask ? (int64_t)i : resolve_axis(eval, axes.items[i], x->shape.rank);
    REQUIRE(eval, !is_reversed[axis], "an axis is repeated");
    is_reversed[axis] = true;
    selection_narrow(&selection, axis, x->shape.dims[axis] - 1, x->shape.dims[axis], -1);
  }
  evaluation_yield(eval, selection_read(eval, x, &selection));
}

void kernel_reverse_sequence(Evaluation *eval) {
  Tensor *x = operand(eval, 0), *result = tensor_copy(eval, x);
  IntSpan lengths = vector_operand(eval, 1);
  int64_t batch = checked_index(eval, op_int_attr(eval->op, "batch_dim"), x->shape.rank);
  int64_t axis = checked_index(eval, op_int_attr(eval->op, "seq_dim"), x->shape.rank);
  REQUIRE(eval, batch != axis && (int64_t)lengths.count == x->shape.dims[batch],
          "it needs a length for each sequence");
  for (size_t i = 0; i < lengths.count; i++) {
    int64_t length = checked_index(eval, lengths.items[i], x->shape.dims[axis] + 1);
    Selection forward = selection_of(&x->shape);
    selection_narrow(&forward, batch, (int64_t)i, 1, 1);
    Selection backward = forward;
    selection_narrow(&forward, axis, 0, length, 1);
    selection_narrow(&backward, axis, length - 1, length, -1);
    selection_write(result, &forward, selection_read(eval, x, &backward));
  }
  evaluation_yield(eval, result);
}

void kernel_roll(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  require_same_shape(eval, operand(eval, 1), operand(eval, 2));
  REQUIRE(eval, x->shape.rank && operand(eval, 1)->shape.rank <= 1, "an operand has a wrong rank");
  IntSpan shifts = ints_operand(eval, 1), axes = ints_operand(eval, 2);
  for (size_t i = 0; i < axes.count; i++) {
    int64_t axis = resolve_axis(eval, axes.items[i], x->shape.rank), size = x->shape.dims[axis];
    int64_t shift = size ? shifts.items[i] % size : 0, cut = shift > 0 ? size - shift : -shift;
    Tensor *head = tensor_slice(eval, x, axis, 0, cut);
    x = tensor_concat(eval, TENSORS(tensor_slice(eval, x, axis, cut, size - cut), head), axis);
  }
  evaluation_yield(eval, x);
}
