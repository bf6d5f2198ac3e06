// Ragged tensors: flat values, and the positions at which each row starts.
#include "ir/eval/kernels/movement.h"

static int64_t range_length(Evaluation *eval, int64_t start, int64_t limit, int64_t step) {
  REQUIRE(eval, step, "a step is zero");
  if (start < -INT32_MAX / 2 || start > INT32_MAX / 2 || limit < -INT32_MAX / 2 ||
      limit > INT32_MAX / 2 || step < -INT32_MAX / 2 || step > INT32_MAX / 2)
    evaluation_give_up(eval, "a bound is large enough to overflow");
  int64_t distance = step > 0 ? limit - start : start - limit, stride = step > 0 ? step : -step;
  return distance > 0 ? (distance + stride - 1) / stride : 0;
}

void kernel_ragged_range(Evaluation *eval) {
  Shape rows = SHAPE(1);
  for (size_t i = 0; i < 3; i++)
    if (operand(eval, i)->shape.rank) rows = ranked_operand(eval, i, 1)->shape;
  const int64_t *bounds[3];
  for (size_t i = 0; i < 3; i++) {
    Tensor *bound = operand(eval, i);
    if (tensor_domain(bound) != DOMAIN_INTEGER) evaluation_give_up(eval, "the bounds are floats");
    REQUIRE(eval, !bound->shape.rank || shape_equal(&bound->shape, &rows), "the lengths differ");
    bounds[i] = tensor_ints(eval, tensor_broadcast(eval, bound, rows)).items;
  }
  int64_t count = rows.dims[0], *splits = scratch_array(eval, count + 1, sizeof *splits);
  for (int64_t row = 0; row < count; row++)
    splits[row + 1] = size_sum(eval, splits[row],
                               range_length(eval, bounds[0][row], bounds[1][row], bounds[2][row]));
  Tensor *values = tensor_new(eval, operand(eval, 0)->element, SHAPE(splits[count]));
  for (int64_t row = 0; row < count; row++)
    for (int64_t i = splits[row]; i < splits[row + 1]; i++)
      tensor_set_integer(values, i, bounds[0][row] + (i - splits[row]) * bounds[2][row]);
  evaluation_yield(eval, tensor_of_ints(eval, result_element(eval, 0), SHAPE(count + 1), splits));
  evaluation_yield(eval, values);
}

static IntSpan row_splits_operand(Evaluation *eval, size_t index, int64_t value_count) {
  const Attr *kinds = op_attr(eval->op, "row_partition_types");
  if (!attr_is(kinds, ATTR_ARRAY) || kinds->count != 1 || eval->operands.count != index + 1 ||
      kinds->items[0] != attr_string(eval->context, text_of("ROW_SPLITS")))
    evaluation_give_up(eval, "only one ragged axis, given by row splits, is supported");
  IntSpan splits = tensor_ints(eval, ranked_operand(eval, index, 1));
  bool is_valid = splits.count && !splits.items[0] && splits.items[splits.count - 1] == value_count;
  for (size_t i = 1; is_valid && i < splits.count; i++)
    is_valid = splits.items[i - 1] <= splits.items[i];
  if (!is_valid) evaluation_give_up(eval, "the row splits do not divide the values");
  return splits;
}

// The operand is -1, or has a size for each axis, where -1 keeps the size of the bounding box.
static Shape requested_shape(Evaluation *eval, Shape box) {
  IntSpan sizes = ints_operand(eval, 0);
  int64_t rank = operand(eval, 0)->shape.rank;
  if (rank == 0 && sizes.items[0] == -1) return box;
  REQUIRE(eval, rank == 1 && (int64_t)sizes.count == box.rank, "the shape has the wrong rank");
  for (int64_t axis = 0; axis < box.rank; axis++) {
    int64_t size = sizes.items[axis];
    if (size == -1) continue;
    REQUIRE(eval, size >= 0 && (axis < 2 || size == box.dims[axis]),
            "the shape does not match the values");
    box.dims[axis] = size;
  }
  return box;
}

void kernel_ragged_to_dense(Evaluation *eval) {
  Tensor *values = operand(eval, 1), *filler = operand(eval, 2);
  REQUIRE(eval, filler->shape.rank < values->shape.rank, "the default value has too many axes");
  require_same_element(eval, values, filler);
  IntSpan splits = row_splits_operand(eval, 3, values->shape.dims[0]);
  int64_t rows = (int64_t)splits.count - 1;
  Shape shape = SHAPE(rows, 0);
  for (int64_t row = 0; row < rows; row++)
    if (splits.items[row + 1] - splits.items[row] > shape.dims[1])
      shape.dims[1] = splits.items[row + 1] - splits.items[row];
  shape_extend(eval, &shape, &values->shape, 1, values->shape.rank);
  shape = requested_shape(eval, shape);
  Shape filled = shape_of_broadcast(eval, &filler->shape, &shape);
  REQUIRE(eval, shape_equal(&filled, &shape), "the default value does not match the values");
  Tensor *dense = tensor_copy(eval, tensor_broadcast(eval, filler, shape));
  int64_t width = shape_product(&shape, 2, shape.rank), columns = shape.dims[1];
  for (int64_t row = 0; row < rows && row < shape.dims[0]; row++) {
    int64_t length = splits.items[row + 1] - splits.items[row];
    tensor_copy_run(dense, row * columns * width, values, splits.items[row] * width,
                    (length < columns ? length : columns) * width);
  }
  evaluation_yield(eval, dense);
}
