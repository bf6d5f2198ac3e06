// Slice, and StridedSlice with the ops that write through one.
#include "ir/dialects/tf/slice_range.h"
#include "ir/eval/kernels/movement.h"

void kernel_slice(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  IntSpan begins = vector_operand(eval, 1), sizes = vector_operand(eval, 2);
  REQUIRE(eval, (int64_t)begins.count == x->shape.rank && sizes.count == begins.count,
          "it needs a start and a size for each axis");
  Selection selection = selection_of(&x->shape);
  for (int64_t axis = 0; axis < x->shape.rank; axis++) {
    int64_t begin = begins.items[axis], size = sizes.items[axis], extent = x->shape.dims[axis];
    REQUIRE(eval, begin >= 0 && begin <= extent && size >= -1 && size <= extent - begin,
            "the slice is out of range");
    selection_narrow(&selection, axis, begin, size < 0 ? extent - begin : size, 1);
  }
  evaluation_yield(eval, selection_read(eval, x, &selection));
}

// A start that would put the update out of range is moved until it fits.
void kernel_dynamic_update_slice(Evaluation *eval) {
  Tensor *x = operand(eval, 0), *update = operand(eval, 1);
  IntSpan starts = vector_operand(eval, 2);
  require_same_element(eval, x, update);
  REQUIRE(eval, (int64_t)starts.count == x->shape.rank && update->shape.rank == x->shape.rank,
          "it needs a start and a size for each axis");
  Selection selection = selection_of(&x->shape);
  for (int64_t axis = 0; axis < x->shape.rank; axis++) {
    int64_t size = update->shape.dims[axis], last = x->shape.dims[axis] - size;
    int64_t start = starts.items[axis] < last ? starts.items[axis] : last;
    REQUIRE(eval, last >= 0, "the update is larger than the tensor");
    selection_narrow(&selection, axis, start < 0 ? 0 : start, size, 1);
  }
  Tensor *result = tensor_copy(eval, x);
  selection_write(result, &selection, update);
  evaluation_yield(eval, result);
}

// What a strided slice selects, and its shape once axes have been added and dropped.
typedef struct StridedSlice {
  Selection selection;
  Shape shape;
} StridedSlice;

static bool has_bit(const Evaluation *eval, const char *mask, size_t index) {
  return (uint64_t)op_int_attr(eval->op, mask) >> index & 1;
}

// Applies the range at `index` among the slice's entries to one axis.
static void slice_axis(Evaluation *eval, StridedSlice *slice, int64_t axis, size_t index,
                       int64_t begin, int64_t end, int64_t step) {
  int64_t size = slice->selection.shape.dims[axis];
  REQUIRE(eval, step != 0, "a stride is zero");
  if (has_bit(eval, "shrink_axis_mask", index)) {
    REQUIRE(eval, step > 0, "an index has a negative stride");
    begin = checked_index(eval, begin < 0 ? begin + size : begin, size);
    selection_narrow(&slice->selection, axis, begin, 1, 1);
    return;
  }
  SliceRange range = {begin, end, step, has_bit(eval, "begin_mask", index),
                      has_bit(eval, "end_mask", index)};
  SlicePositions positions = slice_positions(range, size);
  selection_narrow(&slice->selection, axis, positions.first, positions.count, step);
  shape_append(eval, &slice->shape, positions.count);
}

// How many axes the ellipsis covers. Without one, it is implied at the end.
static int64_t ellipsis_length(Evaluation *eval, int64_t rank, size_t entry_count) {
  uint64_t mask = (uint64_t)op_int_attr(eval->op, "ellipsis_mask");
  REQUIRE(eval, !(mask & (mask - 1)), "it may have one ellipsis");
  for (size_t i = 0; i < entry_count; i++)
    rank -= !has_bit(eval, "ellipsis_mask", i) && !has_bit(eval, "new_axis_mask", i);
  REQUIRE(eval, rank >= 0, "it has more indices than the tensor has axes");
  return rank;
}

static StridedSlice resolve_slice(Evaluation *eval, const Shape *whole) {
  IntSpan begins = vector_operand(eval, 1), ends = vector_operand(eval, 2);
  IntSpan steps = vector_operand(eval, 3);
  REQUIRE(eval, begins.count == ends.count && ends.count == steps.count && steps.count < 32,
          "its begin, end and strides must have one length, below 32");
  StridedSlice slice = {selection_of(whole)};
  int64_t axis = 0, skipped = ellipsis_length(eval, whole->rank, steps.count);
  for (size_t i = 0; i < steps.count; i++) {
    if (has_bit(eval, "ellipsis_mask", i)) {
      shape_extend(eval, &slice.shape, whole, axis, axis + skipped);
      axis += skipped;
    } else if (has_bit(eval, "new_axis_mask", i)) {
      shape_append(eval, &slice.shape, 1);
    } else {
      slice_axis(eval, &slice, axis++, i, begins.items[i], ends.items[i], steps.items[i]);
    }
  }
  shape_extend(eval, &slice.shape, whole, axis, whole->rank);
  return slice;
}

void kernel_strided_slice(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  StridedSlice slice = resolve_slice(eval, &x->shape);
  evaluation_yield(eval,
                   tensor_reshape(eval, selection_read(eval, x, &slice.selection), slice.shape));
}

void kernel_strided_slice_grad(Evaluation *eval) {
  Tensor *gradient = operand(eval, 4);
  Tensor *result = tensor_new(eval, gradient->element, shape_operand(eval, 0));
  StridedSlice slice = resolve_slice(eval, &result->shape);
  REQUIRE(eval, shape_equal(&slice.shape, &gradient->shape), "the gradient does not fit the slice");
  selection_write(result, &slice.selection, gradient);
  evaluation_yield(eval, result);
}

void kernel_strided_slice_update(Evaluation *eval) {
  Tensor *result = tensor_copy(eval, operand(eval, 0)), *values = operand(eval, 4);
  require_same_element(eval, result, values);
  StridedSlice slice = resolve_slice(eval, &result->shape);
  selection_write(result, &slice.selection, tensor_broadcast(eval, values, slice.shape));
  evaluation_yield(eval, result);
}
