// Products and decompositions of matrices.
#include "ir/dialects/shapes/inference.h"
#include "ir/dialects/tf/einsum_equation.h"

typedef struct Matrices {
  Shape batch;
  int64_t rows, columns;
} Matrices;

static Matrices operand_matrices(Inference *in, size_t index, bool is_transposed) {
  Shape shape = operand_of_rank_at_least(in, index, 2);
  return (Matrices){shape_before(in, shape, -2), shape_dim(in, shape, is_transposed ? -1 : -2),
                    shape_dim(in, shape, is_transposed ? -2 : -1)};
}

static void set_matrices(Inference *in, size_t index, Shape batch, int64_t rows, int64_t columns) {
  set_result(in, index, shape_concat(in, batch, SHAPE(rows, columns)));
}

typedef Shape BatchRule(Inference *in, Shape a, Shape b);

static void set_product(Inference *in, const char *flips_left, const char *flips_right,
                        BatchRule *join_batches) {
  Matrices left = operand_matrices(in, 0, int_attr(in, flips_left));
  Matrices right = operand_matrices(in, 1, int_attr(in, flips_right));
  dim_merge(in, left.columns, right.rows);
  set_matrices(in, 0, join_batches(in, left.batch, right.batch), left.rows, right.columns);
}

static Shape no_batches(Inference *in, Shape a, Shape b) {
  return shape_with_rank(in, shape_merge(in, a, b), 0);
}

void shape_tf_mat_mul(Inference *in) { set_product(in, "transpose_a", "transpose_b", no_batches); }
void shape_tf_batch_mat_mul(Inference *in) { set_product(in, "adj_x", "adj_y", shape_merge); }
void shape_tf_broadcast_mat_mul(Inference *in) {
  set_product(in, "adj_x", "adj_y", shape_broadcast);
}

void shape_tf_sparse_dense_mat_mul(Inference *in) {
  Shape sparse = shape_with_rank(in, operand_as_shape(in, 2), 2);
  Matrices dense = operand_matrices(in, 3, int_attr(in, "adjoint_b"));
  set_result(in, 0, SHAPE(sparse.dims[int_attr(in, "adjoint_a") != 0], dense.columns));
}

void shape_tf_matrix_diagonal(Inference *in) {
  Matrices input = operand_matrices(in, 0, false);
  set_result(in, 0, shape_insert(in, input.batch, -1, dim_min(input.rows, input.columns)));
}

void shape_tf_eigen(Inference *in) {
  infer_by_signature(
      in, int_attr(in, "compute_v") ? "[B,n,n] -> [B,n], [B,n,n]" : "[B,n,n] -> [B,n], [0]");
}

void shape_tf_qr(Inference *in) {
  Matrices input = operand_matrices(in, 0, false);
  int64_t inner = int_attr(in, "full_matrices") ? input.rows : dim_min(input.rows, input.columns);
  set_matrices(in, 0, input.batch, input.rows, inner);
  set_matrices(in, 1, input.batch, inner, input.columns);
}

void shape_tf_svd(Inference *in) {
  Matrices input = operand_matrices(in, 0, false);
  int64_t values = dim_min(input.rows, input.columns);
  set_result(in, 0, shape_insert(in, input.batch, -1, values));
  if (!int_attr(in, "compute_uv")) {
    set_results_from(in, 1, SHAPE(0));
    return;
  }
  bool is_full = int_attr(in, "full_matrices");
  set_matrices(in, 1, input.batch, input.rows, is_full ? input.rows : values);
  set_matrices(in, 2, input.batch, input.columns, is_full ? input.columns : values);
}

// Records the sizes of an operand's labels, and returns the shape that its ellipsis stands for.
static Shape bind_labels(Inference *in, Subscripts subscripts, Shape shape, int64_t *sizes) {
  if (!is_ranked(shape)) return subscripts.has_ellipsis ? UNKNOWN_SHAPE : SCALAR_SHAPE;
  if (!require(in, subscripts_fit_rank(subscripts, shape.rank))) return UNKNOWN_SHAPE;
  for (int64_t axis = 0; axis < shape.rank; axis++) {
    int64_t label = subscripts_label(subscripts, shape.rank, axis);
    if (label >= 0) sizes[label] = dim_merge(in, sizes[label], shape.dims[axis]);
  }
  return shape_from(in, shape_before(in, shape, shape.rank - (int64_t)subscripts.after.size),
                    (int64_t)subscripts.before.size);
}

static Shape labelled_shape(Inference *in, Text labels, const int64_t *sizes) {
  int64_t *dims = dims_create(in, (int64_t)labels.size);
  for (size_t i = 0; i < labels.size; i++) dims[i] = sizes[(uint8_t)labels.data[i]];
  return (Shape){(int64_t)labels.size, dims};
}

void shape_tf_einsum(Inference *in) {
  Equation equation;
  bool is_sound = equation_read(string_attr(in, "equation"), &equation) &&
                  equation.input_count == in->op->operand_count &&
                  subscripts_are_letters(equation.output);
  require(in, is_sound);
  if (!is_sound) return;
  int64_t *sizes = dims_create(in, UINT8_MAX + 1);
  Shape batch = SCALAR_SHAPE;
  for (size_t i = 0; i < equation.input_count; i++)
    batch = shape_broadcast(in, batch,
                            bind_labels(in, equation.inputs[i], operand_shape(in, i), sizes));
  Subscripts output = equation.output;
  require(in, output.has_ellipsis || batch.rank <= 0);
  Shape shape = labelled_shape(in, output.before, sizes);
  if (output.has_ellipsis) shape = shape_concat(in, shape, batch);
  set_result(in, 0, shape_concat(in, shape, labelled_shape(in, output.after, sizes)));
}
