// Kernels that read and write the diagonals of matrices.
#include "ir/eval/kernels/movement.h"

// The main diagonal of each matrix in the last two axes.
static Selection diagonal_of(Evaluation *eval, const Shape *shape) {
  Selection diagonal = selection_of(shape);
  int64_t last = resolve_axis(eval, -2, shape->rank);
  if (shape->dims[last + 1] < shape->dims[last]) diagonal.shape.dims[last] = shape->dims[last + 1];
  diagonal.strides[last]++;
  diagonal.shape.rank--;
  return diagonal;
}

static Tensor *with_diagonal(Evaluation *eval, const Tensor *matrices, const Tensor *values) {
  require_same_element(eval, matrices, values);
  Tensor *result = tensor_copy(eval, matrices);
  Selection diagonal = diagonal_of(eval, &result->shape);
  REQUIRE(eval, shape_equal(&diagonal.shape, &values->shape), "the diagonal does not fit");
  selection_write(result, &diagonal, values);
  return result;
}

static void require_main_diagonal(Evaluation *eval, size_t index) {
  if (index < eval->operands.count &&
      (operand(eval, index)->count != 1 || int_operand(eval, index)))
    evaluation_give_up(eval, "only the main diagonal is supported");
}

void kernel_matrix_diag(Evaluation *eval) {
  Tensor *values = operand(eval, 0);
  require_main_diagonal(eval, 1);
  Shape shape = values->shape;
  int64_t last = resolve_axis(eval, -1, shape.rank), length = shape.dims[last];
  shape_append(eval, &shape, length);
  Tensor *filler = tensor_new(eval, values->element, SCALAR);
  if (eval->operands.count > 1) {
    int64_t rows = int_operand(eval, 2), columns = int_operand(eval, 3);
    if (rows != -1) shape.dims[last] = rows;
    if (columns != -1) shape.dims[last + 1] = columns;
    filler = ranked_operand(eval, 4, 0);
  }
  evaluation_yield(eval, with_diagonal(eval, tensor_broadcast(eval, filler, shape), values));
}

void kernel_matrix_set_diag(Evaluation *eval) {
  require_main_diagonal(eval, 2);
  evaluation_yield(eval, with_diagonal(eval, operand(eval, 0), operand(eval, 1)));
}

void kernel_matrix_diag_part(Evaluation *eval) {
  require_main_diagonal(eval, 1);
  Selection diagonal = diagonal_of(eval, &operand(eval, 0)->shape);
  evaluation_yield(eval, selection_read(eval, operand(eval, 0), &diagonal));
}

void kernel_diag(Evaluation *eval) {
  Tensor *values = operand(eval, 0);
  REQUIRE(eval, values->shape.rank, "a scalar has no diagonal");
  Tensor *zeros = tensor_new_splat(eval, values->element, SHAPE(values->count, values->count));
  Tensor *matrix = with_diagonal(eval, zeros, tensor_reshape(eval, values, SHAPE(values->count)));
  Shape shape = values->shape;
  shape_extend(eval, &shape, &values->shape, 0, values->shape.rank);
  evaluation_yield(eval, tensor_reshape(eval, matrix, shape));
}

void kernel_diag_part(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  Selection diagonal = selection_of(&x->shape);
  int64_t half = diagonal.shape.rank /= 2;
  REQUIRE(eval, half && 2 * half == x->shape.rank, "the rank must be even and positive");
  for (int64_t axis = 0; axis < half; axis++) {
    REQUIRE(eval, x->shape.dims[axis] == x->shape.dims[half + axis], "the tensor is not square");
    diagonal.strides[axis] += diagonal.strides[half + axis];
  }
  evaluation_yield(eval, selection_read(eval, x, &diagonal));
}

void kernel_matrix_band_part(Evaluation *eval) {
  Tensor *x = operand(eval, 0), *result = tensor_new(eval, x->element, x->shape);
  int64_t axis = resolve_axis(eval, -2, x->shape.rank);
  int64_t rows = x->shape.dims[axis], columns = x->shape.dims[axis + 1];
  require_same_element(eval, operand(eval, 1), operand(eval, 2));
  int64_t below = int_operand(eval, 1), above = int_operand(eval, 2);
  REQUIRE(eval, below <= rows && above <= columns, "the band is wider than the matrix");
  for (int64_t i = 0; i < x->count; i++) {
    int64_t offset = i % columns - i / columns % rows;
    if ((below < 0 || -offset <= below) && (above < 0 || offset <= above))
      tensor_copy_run(result, i, x, i, 1);
  }
  evaluation_yield(eval, result);
}
