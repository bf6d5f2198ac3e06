// Sparse tensors: a matrix of indices, a vector of values and a shape.
#include <stdlib.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"

typedef struct Entry {
  int64_t position;  // in the dense tensor
  int64_t row;       // in the indices and the values
} Entry;

static int64_t element_count(Evaluation *eval, const Shape *shape) {
  int64_t count = 1;
  for (int64_t axis = 0; axis < shape->rank; axis++)
    count = size_product(eval, count, shape->dims[axis]);
  return count;
}

// Not every kernel of TensorFlow's checks the bounds, so a stray index is no sure error.
static Entry *read_entries(Evaluation *eval, const Tensor *indices, const Shape *shape) {
  int64_t count = indices->shape.dims[0];
  REQUIRE(eval, shape->rank && indices->shape.dims[1] == shape->rank,
          "the indices do not match the shape");
  element_count(eval, shape);
  IntSpan all = tensor_ints(eval, indices);
  Entry *entries = scratch_array(eval, count, sizeof *entries);
  for (int64_t row = 0; row < count; row++) {
    entries[row].row = row;
    for (int64_t axis = 0; axis < shape->rank; axis++) {
      int64_t index = all.items[row * shape->rank + axis];
      if (index < 0 || index >= shape->dims[axis])
        evaluation_give_up(eval, "an index is out of bounds");
      entries[row].position = entries[row].position * shape->dims[axis] + index;
    }
  }
  return entries;
}

static bool is_ascending(const Entry *entries, int64_t count) {
  for (int64_t i = 1; i < count; i++)
    if (entries[i].position <= entries[i - 1].position) return false;
  return true;
}

static int compare_entries(const void *left, const void *right) {
  const Entry *a = left, *b = right;
  return (a->position > b->position) - (a->position < b->position);
}

static void yield_indices(Evaluation *eval, const Entry *entries, int64_t count,
                          const Shape *shape) {
  Tensor *indices = tensor_new(eval, element_of(eval, DTYPE_I64), SHAPE(count, shape->rank));
  for (int64_t i = 0; i < count; i++) {
    int64_t rest = entries[i].position;
    for (int64_t axis = shape->rank; axis-- > 0; rest /= shape->dims[axis])
      tensor_set_integer(indices, i * shape->rank + axis, rest % shape->dims[axis]);
  }
  evaluation_yield(eval, indices);
}

static void yield_shape(Evaluation *eval, const Shape *shape) {
  evaluation_yield(eval, tensor_of_vector(eval, element_of(eval, DTYPE_I64), shape_dims(shape)));
}

// The values that go with the indices before them.
static Tensor *values_operand(Evaluation *eval, size_t index) {
  Tensor *values = ranked_operand(eval, index, 1);
  REQUIRE(eval, values->count == ranked_operand(eval, index - 1, 2)->shape.dims[0],
          "it needs one value for each index");
  return values;
}

static Shape dense_shape_operand(Evaluation *eval, size_t index) {
  ranked_operand(eval, index, 1);
  return shape_operand(eval, index);
}

void kernel_sparse_to_dense(Evaluation *eval) {
  Tensor *indices = operand(eval, 0), *values = operand(eval, 2);
  REQUIRE(eval, indices->shape.rank <= 2, "the indices have more than two axes");
  if (indices->shape.rank < 2) indices = tensor_reshape(eval, indices, SHAPE(indices->count, 1));
  int64_t count = indices->shape.dims[0];
  bool has_one_value = values->shape.rank == 0;
  REQUIRE(eval, has_one_value || shape_equal(&values->shape, &SHAPE(count)),
          "it needs one value, or one for each index");
  Shape shape = dense_shape_operand(eval, 1);
  const Entry *entries = read_entries(eval, indices, &shape);
  REQUIRE(eval, !op_bool_attr(eval->op, "validate_indices") || is_ascending(entries, count),
          "the indices are repeated or out of order");
  Tensor *dense = tensor_copy(eval, tensor_broadcast(eval, ranked_operand(eval, 3, 0), shape));
  require_same_element(eval, dense, values);
  for (int64_t i = 0; i < count; i++)
    tensor_copy_run(dense, entries[i].position, values, has_one_value ? 0 : i, 1);
  evaluation_yield(eval, dense);
}

void kernel_sparse_reshape(Evaluation *eval) {
  Tensor *indices = ranked_operand(eval, 0, 2), *sizes = ranked_operand(eval, 2, 1);
  Shape from = dense_shape_operand(eval, 1);
  const Entry *entries = read_entries(eval, indices, &from);
  if (!element_count(eval, &from) || !sizes->count)
    evaluation_give_up(eval, "the tensor is empty or a scalar");
  const Type *element = element_of(eval, DTYPE_I64);
  Tensor *stand_in = tensor_new_splat(eval, element, from);
  Shape to = evaluation_apply(eval, OP_tf_Reshape, NULL, TENSORS(stand_in, sizes), element)->shape;
  yield_indices(eval, entries, indices->shape.dims[0], &to);
  yield_shape(eval, &to);
}

void kernel_sparse_reorder(Evaluation *eval) {
  Tensor *values = values_operand(eval, 1);
  Shape shape = dense_shape_operand(eval, 2);
  Entry *entries = read_entries(eval, operand(eval, 0), &shape);
  if (values->count) qsort(entries, (size_t)values->count, sizeof *entries, compare_entries);
  if (!is_ascending(entries, values->count))
    evaluation_give_up(eval, "repeated indices have no one order");
  int64_t *rows = scratch_array(eval, values->count, sizeof *rows);
  for (int64_t i = 0; i < values->count; i++) rows[i] = entries[i].row;
  yield_indices(eval, entries, values->count, &shape);
  evaluation_yield(eval, tensor_take(eval, values, 0, (IntSpan){rows, (size_t)values->count}));
}

// The sum of two values that share an index; null if its magnitude is below the threshold.
static Tensor *kept_sum(Evaluation *eval, Tensor *a, Tensor *b, Tensor *threshold) {
  Tensor *sum = tensor_add(eval, a, b), *magnitude = tensor_unary(eval, OP_tf_Abs, sum);
  Tensor *is_kept = tensor_binary(eval, OP_tf_LessEqual, threshold, magnitude);
  return tensor_get(is_kept, 0).integer ? sum : NULL;
}

void kernel_sparse_add(Evaluation *eval) {
  Tensor *a = values_operand(eval, 1), *b = values_operand(eval, 4);
  Tensor *threshold = ranked_operand(eval, 6, 0);
  require_same_element(eval, a, b);
  DTypeSet supported =
      DTYPE_BIT(DTYPE_I32) | DTYPE_BIT(DTYPE_I64) | DTYPE_BIT(DTYPE_F32) | DTYPE_BIT(DTYPE_F64);
  if (!(DTYPE_BIT(a->element->dtype) & supported)) reject_element(eval, a->element);
  Shape shape = dense_shape_operand(eval, 2), other = dense_shape_operand(eval, 5);
  REQUIRE(eval, shape_equal(&shape, &other), "the shapes differ");
  const Entry *left = read_entries(eval, operand(eval, 0), &shape);
  const Entry *right = read_entries(eval, operand(eval, 3), &shape);
  Entry *merged = scratch_array(eval, a->count + b->count, sizeof *merged);
  Tensor *values = tensor_new(eval, a->element, SHAPE(a->count + b->count));
  int64_t count = 0;
  for (int64_t i = 0, j = 0; i < a->count || j < b->count;) {
    int order = i == a->count ? 1 : j == b->count ? -1 : compare_entries(&left[i], &right[j]);
    merged[count] = order <= 0 ? left[i] : right[j];
    Tensor *x = order <= 0 ? tensor_slice(eval, a, 0, i++, 1) : NULL;
    Tensor *y = order >= 0 ? tensor_slice(eval, b, 0, j++, 1) : NULL;
    const Tensor *value = !x ? y : !y ? x : kept_sum(eval, x, y, threshold);
    if (value) tensor_copy_run(values, count++, value, 0, 1);
  }
  yield_indices(eval, merged, count, &shape);
  evaluation_yield(eval, tensor_slice(eval, values, 0, 0, count));
  yield_shape(eval, &shape);
}
