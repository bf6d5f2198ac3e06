// Kernels that pass tensors on, describe their shapes, or make tensors from shapes.
#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/scalar.h"

void kernel_constant(Evaluation *eval) {
  const Attr *value = op_attr(eval->op, "value");
  Tensor *tensor = tensor_from_attr(value);
  if (!tensor) evaluation_give_up(eval, "its contents are unknown, or of a type without kernels");
  evaluation_yield(eval, evaluation_own(eval, tensor));
}

void kernel_identity(Evaluation *eval) {
  for (size_t i = 0; i < eval->operands.count; i++) evaluation_yield(eval, eval->operands.items[i]);
}

void kernel_to_bool(Evaluation *eval) {
  const Tensor *x = operand(eval, 0);
  DTypeSet testable = DTYPE_BIT(DTYPE_I1) | DTYPE_BIT(DTYPE_I8) | DTYPE_BIT(DTYPE_I16) |
                      DTYPE_BIT(DTYPE_I32) | DTYPE_BIT(DTYPE_I64) | DTYPE_BIT(DTYPE_UI8) |
                      DTYPE_BIT(DTYPE_F32) | DTYPE_BIT(DTYPE_F64) | DTYPE_BIT(DTYPE_STRING);
  REQUIRE(eval, x->shape.rank || testable & DTYPE_BIT(x->element->dtype),
          "a scalar of this type is neither true nor false");
  evaluation_yield(eval, tensor_of_number(eval, element_of(eval, DTYPE_I1), tensor_is_true(x)));
}

void kernel_assert(Evaluation *eval) {
  REQUIRE(eval, int_operand(eval, 0), "the assertion failed");
}

void kernel_ensure_shape(Evaluation *eval) {
  const Attr *shape = op_attr(eval->op, "shape");
  Tensor *x = operand(eval, 0);
  if (!shape->is_unranked) {
    const Type *type = type_tensor(eval->context, (IntSpan){shape->ints, shape->count}, x->element);
    REQUIRE(eval, tensor_fits(x, type), "the shape %s is not the one ensured",
            shape_text(eval, &x->shape));
  }
  evaluation_yield(eval, x);
}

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
