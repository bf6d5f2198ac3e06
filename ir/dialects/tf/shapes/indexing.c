// Slices, gathers and diagonals.
#include "ir/dialects/shapes/inference.h"

static Shape sliced_by_sizes(Inference *in, Shape input, IntSpan sizes) {
  int64_t rank = (int64_t)sizes.count, *dims = dims_create(in, rank);
  Shape begin = shape_with_rank(in, operand_as_shape(in, 1), rank);
  for (int64_t i = 0; i < rank; i++)
    dims[i] = sizes.items[i] == -1
                  ? dim_subtract(in, shape_dim(in, input, i), shape_dim(in, begin, i))
                  : dim_from_size(in, sizes.items[i]);
  return (Shape){rank, dims};
}

void shape_tf_slice(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t rank =
      dim_merge(in, operand_of_rank(in, 1, 1).dims[0], operand_of_rank(in, 2, 1).dims[0]);
  if (rank != DYNAMIC) input = shape_with_rank(in, input, rank);
  IntSpan sizes;
  if (operand_ints(in, 2, &sizes))
    set_result(in, 0, sliced_by_sizes(in, input, sizes));
  else if (is_ranked(input))
    set_result(in, 0, shape_with_rank(in, operand_as_shape(in, 2), input.rank));
}

static Shape gathered(Inference *in, Shape source, int64_t axis, int64_t batch_rank) {
  Shape indices = operand_shape(in, 1);
  if (!is_ranked(source) || !is_ranked(indices)) return UNKNOWN_SHAPE;
  axis = axis_in_rank(in, axis, source.rank);
  Shape front =
      shape_concat(in, shape_before(in, source, axis), shape_from(in, indices, batch_rank));
  return shape_concat(in, front, shape_from(in, source, axis + 1));
}

void shape_tf_gather_v2(Inference *in) {
  Shape source = operand_of_rank_at_least(in, 0, 1), indices = operand_shape(in, 1);
  int64_t axis, batch_rank = int_attr(in, "batch_dims");
  if (!is_ranked(source) || !is_ranked(indices)) return;
  int64_t index_rank = shape_from(in, indices, batch_rank).rank;
  set_result(in, 0,
             operand_int(in, 2, &axis) ? gathered(in, source, axis, batch_rank)
                                       : shape_of_rank(in, source.rank - 1 + index_rank));
}

void shape_tf_resource_gather(Inference *in) {
  int64_t batch_rank = dim_from_size(in, int_attr(in, "batch_dims"));
  set_result(in, 0, gathered(in, operand_handle_shape(in, 0), batch_rank, batch_rank));
}

static void set_gathered_nd(Inference *in, Shape source) {
  Shape indices = operand_shape(in, 1);
  int64_t depth = shape_dim(in, indices, -1);
  if (depth != DYNAMIC)
    set_result(in, 0,
               shape_concat(in, shape_before(in, indices, -1), shape_from(in, source, depth)));
}

void shape_tf_gather_nd(Inference *in) { set_gathered_nd(in, operand_shape(in, 0)); }
void shape_tf_resource_gather_nd(Inference *in) {
  set_gathered_nd(in, operand_handle_shape(in, 0));
}

void shape_tf_diag_part(Inference *in) {
  Shape input = operand_shape(in, 0);
  if (!is_ranked(input) || !require(in, input.rank > 0)) return;
  int64_t half = input.rank / 2;
  set_result(in, 0, shape_merge(in, shape_before(in, input, half), shape_from(in, input, half)));
}

// The diagonals from `lower` to `upper`, where 0 is the main one.
typedef struct Band {
  int64_t lower, upper;
} Band;

static bool read_band(Inference *in, Band *band) {
  IntSpan k;
  if (!operand_ints(in, 1, &k) || !require(in, k.count == 1 || k.count == 2)) return false;
  *band = (Band){k.items[0], k.items[k.count - 1]};
  return require(
      in, INT32_MIN <= band->lower && band->lower <= band->upper && band->upper <= INT32_MAX);
}

// How much shorter than the rows, and than the columns, the band's longest diagonal is.
static int64_t rows_missed(Band band) { return band.upper < 0 ? -band.upper : 0; }
static int64_t columns_missed(Band band) { return band.lower > 0 ? band.lower : 0; }

void shape_tf_matrix_diag_part(Inference *in) {
  Shape input = operand_of_rank_at_least(in, 0, 2);
  Band band;
  if (!read_band(in, &band)) return;
  int64_t rows = dim_subtract(in, shape_dim(in, input, -2), rows_missed(band));
  int64_t columns = dim_subtract(in, shape_dim(in, input, -1), columns_missed(band));
  Shape shape = shape_before(in, input, -2);
  if (band.lower < band.upper) shape = shape_insert(in, shape, -1, band.upper - band.lower + 1);
  set_result(in, 0, shape_insert(in, shape, -1, rows < columns ? rows : columns));
}

// A size of -1 asks for the least that will do, and two of them for a square.
void shape_tf_matrix_diag(Inference *in) {
  Shape diagonals = operand_of_rank_at_least(in, 0, 1);
  Band band;
  if (!read_band(in, &band)) return;
  int64_t length = shape_dim(in, diagonals, -1), rows = DYNAMIC, columns = DYNAMIC;
  int64_t least_rows = dim_add(in, length, rows_missed(band));
  int64_t least_columns = dim_add(in, length, columns_missed(band));
  bool knows_rows = operand_int(in, 2, &rows), knows_columns = operand_int(in, 3, &columns);
  require(in, rows >= -1 && columns >= -1);
  if (knows_rows && knows_columns) {
    if (rows == -1 && columns == -1)
      rows = columns = least_rows > least_columns ? least_rows : least_columns;
    if (rows == -1) rows = least_rows;
    if (columns == -1) columns = least_columns;
  }
  Shape batch = shape_before(in, diagonals, band.lower < band.upper ? -2 : -1);
  set_result(in, 0, shape_concat(in, batch, SHAPE(rows, columns)));
}

void shape_tf_matrix_set_diag(Inference *in) {
  Shape input = operand_of_rank_at_least(in, 0, 2), diagonals = operand_shape(in, 1);
  IntSpan k = INTS(0);
  // One index names one diagonal, whatever its value.
  if (in->op->operand_count == 2 || shape_element_count(in, operand_shape(in, 2)) == 1 ||
      (operand_ints(in, 2, &k) && k.count)) {
    Shape batch = shape_before(in, diagonals, k.items[0] < k.items[k.count - 1] ? -2 : -1);
    input = shape_merge(in, input, shape_concat(in, batch, SHAPE(DYNAMIC, DYNAMIC)));
  }
  set_result(in, 0, input);
}

// There is a flag for each axis.
void shape_tf_reverse(Inference *in) {
  int64_t rank = shape_dim(in, operand_of_rank(in, 1, 1), 0);
  set_result(in, 0, shape_merge(in, operand_shape(in, 0), shape_of_rank(in, rank)));
}
