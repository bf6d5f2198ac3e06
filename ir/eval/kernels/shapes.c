// Kernels that describe shapes, or work on lists of dimensions and axes.
#include "ir/eval/kernels/movement.h"

static void yield_vector(Evaluation *eval, IntSpan values) {
  evaluation_yield(eval, tensor_of_vector(eval, result_element(eval, eval->results.count), values));
}

void kernel_shape(Evaluation *eval) {
  for (size_t i = 0; i < eval->operands.count; i++)
    yield_vector(eval, shape_dims(&eval->operands.items[i]->shape));
}

void kernel_size_or_rank(Evaluation *eval) {
  const Tensor *x = eval->operands.items[0];
  int64_t value = op_is(eval->op, OP_tf_Size) ? x->count : x->shape.rank;
  evaluation_yield(eval, tensor_of_ints(eval, result_element(eval, 0), SCALAR, &value));
}

static Shape dims_operand(Evaluation *eval, size_t index) {
  Shape shape = shape_of(eval, vector_operand(eval, index));
  for (int64_t axis = 0; axis < shape.rank; axis++)
    if (shape.dims[axis] < 0) evaluation_give_up(eval, "a dimension is negative");
  return shape;
}

void kernel_broadcast_args(Evaluation *eval) {
  Shape a = dims_operand(eval, 0), b = dims_operand(eval, 1);
  Shape common = shape_of_broadcast(eval, &a, &b);
  yield_vector(eval, shape_dims(&common));
}

// The axes over which each operand's gradient is summed. Equal shapes have none, not even of
// size 1.
void kernel_broadcast_gradient_args(Evaluation *eval) {
  Shape shapes[] = {dims_operand(eval, 0), dims_operand(eval, 1)};
  int64_t rank = shape_of_broadcast(eval, &shapes[0], &shapes[1]).rank;
  for (size_t side = 0; side < 2; side++) {
    Shape axes = {0};
    int64_t added = rank - shapes[side].rank;
    for (int64_t axis = 0; axis < rank && !shape_equal(&shapes[0], &shapes[1]); axis++)
      if (axis < added || shapes[side].dims[axis - added] == 1) shape_append(eval, &axes, axis);
    yield_vector(eval, shape_dims(&axes));
  }
}

void kernel_concat_offset(Evaluation *eval) {
  Shape first = dims_operand(eval, 1), offset = {first.rank};
  int64_t axis = resolve_axis(eval, int_operand(eval, 0), first.rank);
  for (size_t i = 1; i < eval->operands.count; i++) {
    Shape shape = dims_operand(eval, i);
    first.dims[axis] = shape.dims[axis];
    REQUIRE(eval, shape_equal(&first, &shape), "the shapes cannot be joined");
    yield_vector(eval, shape_dims(&offset));
    offset.dims[axis] = size_sum(eval, offset.dims[axis], shape.dims[axis]);
  }
}

void kernel_invert_permutation(Evaluation *eval) {
  IntSpan order = vector_operand(eval, 0);
  int64_t count = (int64_t)order.count, *inverse = scratch_array(eval, count, sizeof *inverse);
  for (int64_t i = 0; i < count; i++) inverse[checked_index(eval, order.items[i], count)] = i;
  for (int64_t i = 0; i < count; i++)
    REQUIRE(eval, order.items[inverse[i]] == i, "the permutation repeats an index");
  yield_vector(eval, (IntSpan){inverse, order.count});
}

// For each letter of one format, its place in the other.
static Shape format_places(Evaluation *eval, const char *letters_name, const char *format_name) {
  Text letters = op_string_attr(eval->op, letters_name);
  Text format = op_string_attr(eval->op, format_name);
  REQUIRE(eval, letters.size == format.size && (format.size == 4 || format.size == 5),
          "the formats must have four or five letters");
  Shape places = {0};
  for (size_t i = 0; i < letters.size; i++) {
    const char *place = memchr(format.data, letters.data[i], format.size);
    REQUIRE(eval, place && !memchr(letters.data, letters.data[i], i), "the formats do not match");
    shape_append(eval, &places, place - format.data);
  }
  return places;
}

void kernel_data_format_vec_permute(Evaluation *eval) {
  Shape places = format_places(eval, "dst_format", "src_format");
  Tensor *x = operand(eval, 0);
  bool is_table = x->shape.rank == 2 && x->shape.dims[1] == 2;
  if ((x->shape.rank != 1 && !is_table) || x->shape.dims[0] != places.rank)
    evaluation_give_up(eval, "only a vector with a row for each letter is supported");
  evaluation_yield(eval, tensor_take(eval, x, 0, shape_dims(&places)));
}

void kernel_data_format_dim_map(Evaluation *eval) {
  Shape places = format_places(eval, "src_format", "dst_format");
  Tensor *result = tensor_copy(eval, operand(eval, 0));
  for (int64_t i = 0; i < result->count; i++)
    tensor_set_integer(result, i,
                       places.dims[resolve_axis(eval, tensor_get(result, i).integer, places.rank)]);
  evaluation_yield(eval, result);
}
