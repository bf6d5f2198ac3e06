// Matrices in compressed rows: scalar variants whose subtype is the dense matrix, or a batch of
// them.
#include "ir/dialects/shapes/inference.h"

static Shape matrix_operand(Inference *in, size_t index) {
  Shape shape = operand_handle_shape(in, index);
  return require(in, shape.rank == 2 || shape.rank == 3) ? shape : shape_of_rank(in, 2);
}

static void set_matrix(Inference *in, Shape dense) {
  set_result(in, 0, SCALAR_SHAPE);
  if (!in->has_failed)
    set_result_handle_shape(in, 0, dense, type_element(operand_subtypes(in, 0).items[0]));
}

static Shape transposed_if(Inference *in, bool condition, Shape shape) {
  if (!condition) return shape;
  return shape_insert(in, shape_remove(in, shape, -1), -2, shape_dim(in, shape, -1));
}

static Shape product(Inference *in, Shape a, Shape b) {
  a = transposed_if(in, int_attr(in, "transpose_a") || int_attr(in, "adjoint_a"), a);
  b = transposed_if(in, int_attr(in, "transpose_b") || int_attr(in, "adjoint_b"), b);
  Shape batch = shape_broadcast(in, shape_before(in, a, -2), shape_before(in, b, -2));
  return shape_concat(in, batch, SHAPE(shape_dim(in, a, -2), shape_dim(in, b, -1)));
}

void shape_tf_dense_to_compressed(Inference *in) {
  if (!require(in, is_ranked(operand_shape(in, 0)))) return;
  set_result(in, 0, SCALAR_SHAPE);
  set_result_handle_shape(in, 0, operand_shape(in, 0), type_element(op_operand_type(in->op, 0)));
}

void shape_tf_sparse_to_compressed(Inference *in) {
  set_result(in, 0, SCALAR_SHAPE);
  Shape dense = operand_as_shape(in, 2);
  if (!is_ranked(dense)) dense = shape_of_rank(in, shape_dim(in, operand_shape(in, 0), 1));
  if (require(in, dense.rank == 2 || dense.rank == 3))
    set_result_handle_shape(in, 0, dense, type_element(op_operand_type(in->op, 1)));
}

void shape_tf_compressed_to_sparse(Inference *in) {
  int64_t rank = operand_handle_shape(in, 0).rank;
  if (!require(in, rank != UNRANKED)) return;
  set_result(in, 0, SHAPE(DYNAMIC, rank));
  set_result(in, 1, SHAPE(DYNAMIC));
  set_result(in, 2, SHAPE(rank));
}

void shape_tf_compressed_zeros(Inference *in) {
  Shape dense = operand_as_shape(in, 0);
  if (!require(in, dense.rank == 2 || dense.rank == 3)) return;
  set_result(in, 0, SCALAR_SHAPE);
  set_result_handle_shape(in, 0, dense, op_type_attr(in->op, "type"));
}

void shape_tf_compressed_same(Inference *in) { set_matrix(in, matrix_operand(in, 0)); }

void shape_tf_compressed_transpose(Inference *in) {
  set_matrix(in, transposed_if(in, true, matrix_operand(in, 0)));
}

void shape_tf_compressed_product(Inference *in) {
  set_matrix(in, product(in, matrix_operand(in, 0), matrix_operand(in, 1)));
}

void shape_tf_compressed_dense_product(Inference *in) {
  Shape shape = product(in, matrix_operand(in, 0), operand_shape(in, 1));
  set_result(in, 0, transposed_if(in, int_attr(in, "transpose_output"), shape));
}

void shape_tf_compressed_count(Inference *in) {
  set_result(in, 0, shape_before(in, matrix_operand(in, 0), -2));
}

void shape_tf_compressed_ordering(Inference *in) {
  set_result(in, 0, shape_before(in, matrix_operand(in, 0), -1));
}

void shape_tf_compressed_components(Inference *in) {
  set_results_from(in, 1, SHAPE(DYNAMIC));
  set_result(in, 0, SHAPE(dim_offset(in, shape_dim(in, matrix_operand(in, 0), -2), 1)));
}
