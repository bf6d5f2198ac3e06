#include "ir/eval/kernels/movement.h"

Selection selection_of(const Shape *shape) {
  Selection selection = {*shape};
  int64_t stride = 1;
  for (int64_t axis = shape->rank; axis-- > 0; stride *= shape->dims[axis])
    selection.strides[axis] = stride;
  return selection;
}

void selection_narrow(Selection *selection, int64_t axis, int64_t begin, int64_t count,
                      int64_t step) {
  if (count > 0) selection->offset += begin * selection->strides[axis];
  if (count > 1) selection->strides[axis] *= step;
  selection->shape.dims[axis] = count;
}

// The same elements in the same order, along as few axes as possible, and at least one.
static Selection selection_collapse(const Selection *selection) {
  Selection merged = {SHAPE(1), selection->offset};
  for (int64_t axis = 0; axis < selection->shape.rank; axis++) {
    int64_t size = selection->shape.dims[axis], last = merged.shape.rank - 1, span;
    if (size == 1) continue;
    bool continues =
        checked_multiply(size, selection->strides[axis], &span) && span == merged.strides[last];
    if (!continues && merged.shape.dims[last] != 1)
      merged.shape.dims[last = merged.shape.rank++] = 1;
    merged.shape.dims[last] *= size;
    merged.strides[last] = selection->strides[axis];
  }
  return merged;
}

// Moves a selection's offset to its next row, given the position of the current one.
static void next_row(Selection *selection, int64_t *position) {
  for (int64_t axis = selection->shape.rank - 1; axis-- > 0;) {
    if (++position[axis] < selection->shape.dims[axis]) {
      selection->offset += selection->strides[axis];
      return;
    }
    selection->offset -= (position[axis] - 1) * selection->strides[axis];
    position[axis] = 0;
  }
}

// Steps are in bytes.
static void copy_row(char *into, int64_t into_step, const char *from, int64_t from_step,
                     int64_t count, size_t size) {
  if (into_step == (int64_t)size && from_step == (int64_t)size)
    memcpy(into, from, (size_t)count * size);
  else if (size == sizeof(float))
    for (int64_t i = 0; i < count; i++)
      memcpy(into + i * into_step, from + i * from_step, sizeof(float));
  else
    for (int64_t i = 0; i < count; i++) memcpy(into + i * into_step, from + i * from_step, size);
}

Tensor *selection_read(Evaluation *eval, Tensor *from, const Selection *selection) {
  if (tensor_is_splat(from)) return tensor_view(eval, from, from->element, selection->shape);
  Tensor *result = tensor_new(eval, from->element, selection->shape);
  if (!result->count) return result;
  Selection rows = selection_collapse(selection);
  int64_t last = rows.shape.rank - 1, position[MOST_DIMENSIONS] = {0};
  for (int64_t at = 0; at < result->count; at += rows.shape.dims[last], next_row(&rows, position))
    copy_row(tensor_at(result, at), (int64_t)result->stride, tensor_at(from, rows.offset),
             rows.strides[last] * (int64_t)from->stride, rows.shape.dims[last], from->element_size);
  return result;
}

void selection_write(Tensor *into, const Selection *selection, const Tensor *values) {
  int64_t count = shape_product(&selection->shape, 0, selection->shape.rank);
  Selection rows = selection_collapse(selection);
  int64_t last = rows.shape.rank - 1, position[MOST_DIMENSIONS] = {0};
  for (int64_t at = 0; at < count; at += rows.shape.dims[last], next_row(&rows, position))
    copy_row(tensor_at(into, rows.offset), rows.strides[last] * (int64_t)into->stride,
             tensor_at(values, at), (int64_t)values->stride, rows.shape.dims[last],
             into->element_size);
}

void tensor_copy_run(Tensor *into, int64_t at, const Tensor *from, int64_t begin, int64_t count) {
  copy_row(tensor_at(into, at), (int64_t)into->stride, tensor_at(from, begin),
           (int64_t)from->stride, count, into->element_size);
}

Tensor *tensor_copy(Evaluation *eval, const Tensor *tensor) {
  Tensor *copy = tensor_new(eval, tensor->element, tensor->shape);
  tensor_copy_run(copy, 0, tensor, 0, copy->count);
  return copy;
}

Tensor *tensor_expand(Evaluation *eval, Tensor *tensor) {
  return tensor_is_splat(tensor) && tensor->count > 1 ? tensor_copy(eval, tensor) : tensor;
}

Tensor *tensor_broadcast(Evaluation *eval, Tensor *tensor, Shape shape) {
  if (shape_equal(&tensor->shape, &shape)) return tensor;
  Shape common = shape_of_broadcast(eval, &tensor->shape, &shape);
  REQUIRE(eval, shape_equal(&common, &shape), "cannot broadcast %s to %s",
          shape_text(eval, &tensor->shape), shape_text(eval, &shape));
  Selection own = selection_of(&tensor->shape), selection = {shape};
  int64_t added = shape.rank - own.shape.rank;
  for (int64_t axis = 0; axis < own.shape.rank; axis++)
    if (own.shape.dims[axis] != 1) selection.strides[added + axis] = own.strides[axis];
  return selection_read(eval, tensor, &selection);
}

Tensor *tensor_transpose(Evaluation *eval, Tensor *tensor, IntSpan permutation) {
  Selection own = selection_of(&tensor->shape), selection = own;
  REQUIRE(eval, (int64_t)permutation.count == own.shape.rank, "the permutation has another rank");
  bool is_taken[MOST_DIMENSIONS] = {0}, is_identity = true;
  for (int64_t axis = 0; axis < own.shape.rank; axis++) {
    int64_t source = resolve_axis(eval, permutation.items[axis], own.shape.rank);
    REQUIRE(eval, !is_taken[source], "the permutation repeats an axis");
    is_taken[source] = true;
    is_identity &= source == axis;
    selection.shape.dims[axis] = own.shape.dims[source];
    selection.strides[axis] = own.strides[source];
  }
  return is_identity ? tensor : selection_read(eval, tensor, &selection);
}

Tensor *tensor_move_axis(Evaluation *eval, Tensor *tensor, int64_t from, int64_t to) {
  Shape order = {0};
  for (int64_t axis = 0; axis < tensor->shape.rank; axis++)
    if (axis != from) shape_append(eval, &order, axis);
  shape_insert_axis(eval, &order, to, from);
  return tensor_transpose(eval, tensor, shape_dims(&order));
}

Tensor *tensor_slice(Evaluation *eval, Tensor *tensor, int64_t axis, int64_t begin, int64_t count) {
  Selection selection = selection_of(&tensor->shape);
  selection_narrow(&selection, axis, begin, count, 1);
  return selection_read(eval, tensor, &selection);
}

Tensor *tensor_take(Evaluation *eval, Tensor *tensor, int64_t axis, IntSpan positions) {
  Shape shape = tensor->shape;
  int64_t size = shape.dims[axis], inner = shape_product(&shape, axis + 1, shape.rank);
  for (size_t i = 0; i < positions.count; i++) checked_index(eval, positions.items[i], size);
  shape.dims[axis] = (int64_t)positions.count;
  if (tensor_is_splat(tensor)) return tensor_view(eval, tensor, tensor->element, shape);
  Tensor *result = tensor_new(eval, tensor->element, shape);
  for (int64_t outer = 0, at = 0; at < result->count; outer++)
    for (size_t i = 0; i < positions.count; i++, at += inner)
      tensor_copy_run(result, at, tensor, (outer * size + positions.items[i]) * inner, inner);
  return result;
}

static bool are_same_splat(const Tensor *a, const Tensor *b) {
  return tensor_is_splat(a) && tensor_is_splat(b) && !memcmp(a->data, b->data, a->element_size);
}

Tensor *tensor_concat(Evaluation *eval, TensorSpan parts, int64_t axis) {
  Tensor *first = parts.items[0];
  Shape shape = first->shape;
  int64_t total = 0;
  bool is_splat = true;
  for (size_t i = 0; i < parts.count; i++) {
    const Tensor *part = parts.items[i];
    require_same_element(eval, first, part);
    shape.dims[axis] = part->shape.dims[axis];
    REQUIRE(eval, shape_equal(&shape, &part->shape), "cannot join the shapes %s and %s",
            shape_text(eval, &first->shape), shape_text(eval, &part->shape));
    total = size_sum(eval, total, shape.dims[axis]);
    is_splat = is_splat && are_same_splat(first, part);
  }
  shape.dims[axis] = total;
  if (is_splat) return tensor_view(eval, first, first->element, shape);
  Tensor *result = tensor_new(eval, first->element, shape);
  for (int64_t i = 0, begin = 0; i < (int64_t)parts.count; i++) {
    Selection selection = selection_of(&shape);
    selection_narrow(&selection, axis, begin, parts.items[i]->shape.dims[axis], 1);
    selection_write(result, &selection, parts.items[i]);
    begin += selection.shape.dims[axis];
  }
  return result;
}

Tensor *tensor_stack(Evaluation *eval, TensorSpan parts, int64_t axis) {
  Tensor **slices = scratch_array(eval, (int64_t)parts.count, sizeof *slices);
  Shape shape = parts.items[0]->shape;
  shape_insert_axis(eval, &shape, axis, 1);
  for (size_t i = 0; i < parts.count; i++) {
    require_same_shape(eval, parts.items[0], parts.items[i]);
    slices[i] = tensor_reshape(eval, parts.items[i], shape);
  }
  return tensor_concat(eval, (TensorSpan){slices, parts.count}, axis);
}

Tensor *tensor_pad(Evaluation *eval, Tensor *tensor, const int64_t *paddings, Tensor *filler) {
  Shape shape = tensor->shape;
  for (int64_t axis = 0; axis < shape.rank; axis++) {
    int64_t before = paddings[2 * axis], after = paddings[2 * axis + 1];
    REQUIRE(eval, before >= 0 && after >= 0, "a padding is negative");
    shape.dims[axis] = size_sum(eval, shape.dims[axis], size_sum(eval, before, after));
  }
  if (!filler) filler = tensor_new(eval, tensor->element, SCALAR);
  require_same_element(eval, tensor, filler);
  if (shape_equal(&shape, &tensor->shape)) return tensor;
  Tensor *background = tensor_broadcast(eval, filler, shape);
  if (are_same_splat(tensor, filler)) return background;
  Tensor *result = tensor_copy(eval, background);
  Selection selection = selection_of(&shape);
  for (int64_t axis = 0; axis < shape.rank; axis++)
    selection_narrow(&selection, axis, paddings[2 * axis], tensor->shape.dims[axis], 1);
  selection_write(result, &selection, tensor);
  return result;
}
