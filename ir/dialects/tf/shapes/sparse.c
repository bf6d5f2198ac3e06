// Sparse and ragged tensors, each of which is several dense ones.
#include "ir/dialects/shapes/inference.h"

static void set_sparse_results(Inference *in, int64_t rank) {
  set_result(in, 0, SHAPE(DYNAMIC, rank));
  set_result(in, 1, SHAPE(DYNAMIC));
  set_result(in, 2, SHAPE(rank));
}

// Operands are all the indices, then all the values, then all the shapes.
void shape_tf_sparse_concat(Inference *in) {
  size_t count = in->op->operand_count / 3;
  int64_t total = 0, index_rank = DYNAMIC, rank = DYNAMIC;
  for (size_t i = 0; i < count; i++) {
    Shape indices = operand_of_rank(in, i, 2);
    total = dim_add(in, total,
                    dim_merge(in, indices.dims[0], operand_of_rank(in, count + i, 1).dims[0]));
    index_rank = dim_merge(in, index_rank, indices.dims[1]);
    rank = dim_merge(in, rank, operand_of_rank(in, 2 * count + i, 1).dims[0]);
  }
  set_result(in, 0, SHAPE(total, index_rank));
  set_result(in, 1, SHAPE(total));
  set_result(in, 2, SHAPE(rank));
}

static void set_sparse_slices(Inference *in, Shape dense_shape) {
  size_t count = in->op->result_count / 3;
  for (size_t i = 0; i < count; i++) {
    set_result(in, i, SHAPE(DYNAMIC, shape_element_count(in, dense_shape)));
    set_result(in, count + i, SHAPE(DYNAMIC));
    set_result(in, 2 * count + i, dense_shape);
  }
}

void shape_tf_sparse_slice(Inference *in) { set_sparse_slices(in, operand_shape(in, 2)); }
void shape_tf_sparse_split(Inference *in) { set_sparse_slices(in, operand_shape(in, 3)); }

void shape_tf_sparse_reduce(Inference *in) {
  IntSpan sizes, axes;
  bool keeps_dims = int_attr(in, "keep_dims");
  if (!operand_ints(in, 2, &sizes) || !operand_ints(in, 3, &axes)) return;
  for (size_t i = 0; i < sizes.count; i++) require(in, sizes.items[i] >= DYNAMIC);
  set_result(in, 0, shape_reduce(in, shape_from_dims(sizes), axes, keeps_dims));
}

void shape_tf_dense_set_operation(Inference *in) {
  set_sparse_results(in, dim_merge(in, operand_shape(in, 0).rank, operand_shape(in, 1).rank));
}

void shape_tf_mixed_set_operation(Inference *in) {
  set_sparse_results(in,
                     dim_merge(in, operand_shape(in, 0).rank, operand_of_rank(in, 3, 1).dims[0]));
}

void shape_tf_edit_distance(Inference *in) {
  IntSpan guess, truth;
  if (!operand_ints(in, 2, &guess) || !operand_ints(in, 5, &truth) ||
      !require(in, guess.count == truth.count && guess.count > 0))
    return;
  int64_t rank = (int64_t)guess.count - 1, *dims = dims_create(in, rank);
  for (int64_t i = 0; i < rank; i++)
    dims[i] = dim_from_size(in, guess.items[i] > truth.items[i] ? guess.items[i] : truth.items[i]);
  set_result(in, 0, (Shape){rank, dims});
}

void shape_tf_ragged_gather(Inference *in) {
  Shape values = operand_of_rank_at_least(in, in->op->operand_count - 2, 1);
  set_results_from(in, 0, SHAPE(DYNAMIC));
  set_result(in, in->op->result_count - 1, shape_replace(in, values, 0, DYNAMIC));
}

// The three operands are scalars or vectors of one length.
void shape_tf_ragged_range(Inference *in) {
  int64_t rows = DYNAMIC;
  size_t scalars = 0;
  for (size_t i = 0; i < 3; i++) {
    Shape shape = operand_shape(in, i);
    scalars += shape.rank == 0;
    if (shape.rank > 0) rows = dim_merge(in, rows, shape_with_rank(in, shape, 1).dims[0]);
  }
  set_result(in, 0, SHAPE(dim_offset(in, scalars == 3 ? 1 : rows, 1)));
  set_result(in, 1, SHAPE(DYNAMIC));
}

void shape_tf_ragged_to_sparse(Inference *in) {
  int64_t ragged_rank = (int64_t)in->op->operand_count - 1;
  Shape values = operand_of_rank_at_least(in, (size_t)ragged_rank, 1);
  int64_t count = shape_element_count(in, values), rank = dim_offset(in, values.rank, ragged_rank);
  set_result(in, 0, SHAPE(count, rank));
  set_result(in, 1, SHAPE(count));
  set_result(in, 2, SHAPE(rank));
}

// The first operand asks for a shape, in which -1 means "as large as need be".
void shape_tf_ragged_to_tensor(Inference *in) {
  Shape wanted = operand_as_open_shape(in, 0), values = operand_shape(in, 1);
  size_t partitions = attr_length(in, "row_partition_types");
  if (!require(in, partitions > 0)) return;
  const Attr *first = op_attr(in->op, "row_partition_types")->items[0];
  bool starts_with_size = attr_is(first, ATTR_STRING) && name_is(first->name, "FIRST_DIM_SIZE");
  Shape outer = shape_of_rank(in, (int64_t)partitions + !starts_with_size);
  set_result(in, 0, shape_merge(in, wanted, shape_concat(in, outer, shape_from(in, values, 1))));
}

void shape_tf_ragged_to_variant(Inference *in) {
  int64_t first = shape_dim(in, operand_shape(in, 0), 0);
  int64_t rows = in->op->operand_count > 1 ? dim_offset(in, first, -1) : first;
  set_result(in, 0, int_attr(in, "batched_input") ? SHAPE(rows) : SCALAR_SHAPE);
}

void shape_tf_ragged_from_variant(Inference *in) {
  for (size_t i = 0; i + 1 < in->op->result_count; i++) set_result(in, i, SHAPE(DYNAMIC));
}

void shape_tf_unicode_decode(Inference *in) {
  set_results_from(in, 1, SHAPE(DYNAMIC));
  set_result(in, 0, SHAPE(dim_offset(in, shape_element_count(in, operand_shape(in, 0)), 1)));
}

void shape_tf_sparse_fill_rows(Inference *in) {
  set_result(in, 2, SHAPE(shape_dim(in, operand_as_shape(in, 2), 0)));
}

// Every input has the same number of rows; a dense or ragged one tells it.
void shape_tf_ragged_cross(Inference *in) {
  size_t ragged = attr_length(in, "ragged_values_types"), dense = attr_length(in, "dense_types");
  int64_t splits = DYNAMIC;
  for (size_t i = 0; i < ragged; i++)
    splits = dim_merge(in, splits, operand_of_rank(in, ragged + i, 1).dims[0]);
  for (size_t i = 1; i <= dense; i++)
    splits = dim_merge(
        in, splits, dim_offset(in, operand_of_rank(in, in->op->operand_count - i, 2).dims[0], 1));
  set_result(in, 0, SHAPE(DYNAMIC));
  set_result(in, 1, SHAPE(splits));
}
