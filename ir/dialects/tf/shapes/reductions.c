// Reductions over axes and over segments.
#include "ir/dialects/shapes/inference.h"

void shape_tf_reduction(Inference *in) {
  Shape input = operand_shape(in, 0);
  bool keeps_dims = int_attr(in, "keep_dims");
  IntSpan axes;
  require(in, operand_shape(in, 1).rank <= 1);
  if (operand_ints(in, 1, &axes))
    set_result(in, 0, shape_reduce(in, input, axes, keeps_dims));
  else if (keeps_dims)
    set_result(in, 0, shape_of_rank(in, input.rank));
}

void shape_tf_xla_reduce(Inference *in) {
  IntSpan axes = ints_attr(in, "dimensions_to_reduce");
  set_results_from(in, 0,
                   shape_of_rank(in, shape_reduce(in, operand_shape(in, 0), axes, false).rank));
}

void shape_tf_xla_variadic_reduce(Inference *in) {
  Shape shape = UNKNOWN_SHAPE;
  for (size_t i = 0; i < in->op->result_count; i++)
    shape = shape_merge(in, shape, operand_shape(in, i));
  set_results_from(in, 0, shape_reduce(in, shape, ints_attr(in, "dimensions_to_reduce"), false));
}

void shape_tf_arg_extreme(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t axis;
  operand_of_rank(in, 1, 0);
  if (input.rank == 0 || input.rank == 1)
    set_result(in, 0, SCALAR_SHAPE);
  else if (operand_int(in, 1, &axis))
    set_result(in, 0, shape_remove(in, input, axis));
  else
    set_result(in, 0, shape_of_rank(in, input.rank - 1));
}

// Without the last step, XLA decides how many candidates there are; a short axis keeps them all.
void shape_tf_approx_top_k(Inference *in) {
  enum { SHORT_AXIS = 128 };
  int64_t axis = int_attr(in, "reduction_dimension"),
          size = shape_dim(in, operand_shape(in, 0), axis);
  int64_t count = int_attr(in, "aggregate_to_topk") ? int_attr(in, "k")
                  : size <= SHORT_AXIS              ? size
                                                    : DYNAMIC;
  if (require(in, count >= DYNAMIC))
    set_results_from(in, 0, shape_replace(in, operand_shape(in, 0), axis, count));
}

// The segment ids index the leading axes of the data, which one axis of segments replaces.
void shape_tf_unsorted_segments(Inference *in) {
  Shape data = operand_shape(in, 0), ids = operand_shape(in, 1);
  if (!is_ranked(ids)) return;
  shape_merge(in, shape_before(in, data, ids.rank), ids);
  set_result(in, 0, shape_insert(in, shape_from(in, data, ids.rank), 0, operand_as_dim(in, 2)));
}

void shape_tf_dense_bincount(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t size = operand_as_dim(in, 1);
  if (input.rank == 2) set_result(in, 0, SHAPE(size == DYNAMIC ? DYNAMIC : input.dims[0], size));
  if (input.rank == 1 || (input.rank == 0 && size != DYNAMIC)) set_result(in, 0, SHAPE(size));
}

void shape_tf_sparse_bincount(Inference *in) {
  IntSpan shape;
  int64_t size = operand_as_dim(in, 3);
  if (size == DYNAMIC || !operand_ints(in, 2, &shape)) return;
  if (shape.count == 1) set_result(in, 0, SHAPE(size));
  if (shape.count == 2) set_result(in, 0, SHAPE(dim_from_size(in, shape.items[0]), size));
}

void shape_tf_unique_along_axis(Inference *in) {
  Shape input = operand_shape(in, 0);
  IntSpan axes;
  set_result(in, 0, shape_of_rank(in, input.rank));
  set_results_from(in, 1, SHAPE(DYNAMIC));
  if (operand_ints(in, 1, &axes) && require(in, axes.count <= 1))
    set_result(in, 1, SHAPE(shape_dim(in, input, axes.count ? axes.items[0] : 0)));
}
