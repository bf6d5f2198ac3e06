// The ops that mirror XLA's.
#include "ir/dialects/shapes/inference.h"
#include "ir/dialects/tf/window.h"
#include "ir/dialects/tf/xla_dimensions.h"

// Lists with an entry for each axis that a window moves along; `paddings` has two.
typedef struct XlaWindow {
  IntSpan strides, input_dilations, dilations, paddings;
} XlaWindow;

static bool window_has_rank(const XlaWindow *window, size_t rank) {
  return window->strides.count == rank && window->input_dilations.count == rank &&
         window->dilations.count == rank && window->paddings.count == 2 * rank;
}

// With `gap` new elements between each two.
static int64_t spread(Inference *in, int64_t size, int64_t gap) {
  return size <= 0 ? size : dim_add(in, size, dim_multiply(in, size - 1, dim_from_size(in, gap)));
}

static int64_t window_places(Inference *in, const XlaWindow *window, size_t axis, int64_t input,
                             int64_t size) {
  int64_t places, gap = dim_offset(in, dim_from_size(in, window->input_dilations.items[axis]), -1);
  Window along = {size,
                  window->strides.items[axis],
                  window->dilations.items[axis],
                  PADDING_EXPLICIT,
                  window->paddings.items[2 * axis],
                  window->paddings.items[2 * axis + 1]};
  require(in, window_output_size(along, spread(in, input, gap), &places));
  return places;
}

void shape_tf_xla_reduce_window(Inference *in) {
  Shape input = operand_shape(in, 0);
  IntSpan sizes;
  XlaWindow window;
  if (!shape_is_static(input) || !operand_ints(in, 2, &sizes) ||
      !operand_ints(in, 3, &window.strides) || !operand_ints(in, 4, &window.input_dilations) ||
      !operand_ints(in, 5, &window.dilations) || !operand_ints(in, 6, &window.paddings) ||
      !require(in, (int64_t)sizes.count == input.rank && window_has_rank(&window, sizes.count)))
    return;
  int64_t *dims = dims_create(in, input.rank);
  for (size_t i = 0; i < sizes.count; i++)
    dims[i] = window_places(in, &window, i, input.dims[i], dim_from_size(in, sizes.items[i]));
  set_result(in, 0, (Shape){input.rank, dims});
}

static bool read_convolution(Inference *in, XlaConvDimensions *axes, XlaWindow *window) {
  return xla_conv_dimensions(in->op, in->scratch, axes) && operand_ints(in, 2, &window->strides) &&
         operand_ints(in, 3, &window->paddings) && operand_ints(in, 4, &window->input_dilations) &&
         operand_ints(in, 5, &window->dilations) &&
         window_has_rank(window, axes->input_spatial.count) &&
         axes->kernel_spatial.count == axes->input_spatial.count &&
         axes->output_spatial.count == axes->input_spatial.count;
}

void shape_tf_xla_conv(Inference *in) {
  Shape input = operand_shape(in, 0), kernel = operand_shape(in, 1);
  XlaConvDimensions axes;
  XlaWindow window;
  if (!read_convolution(in, &axes, &window)) return;
  int64_t batch = dim_divide_evenly(in, shape_dim(in, input, axes.input_batch),
                                    op_int_attr(in->op, "batch_group_count"));
  Shape shape = shape_replace(in, shape_of_rank(in, input.rank), axes.output_batch, batch);
  shape = shape_replace(in, shape, axes.output_feature,
                        shape_dim(in, kernel, axes.kernel_output_feature));
  for (size_t i = 0; i < axes.input_spatial.count; i++) {
    int64_t places =
        window_places(in, &window, i, shape_dim(in, input, axes.input_spatial.items[i]),
                      shape_dim(in, kernel, axes.kernel_spatial.items[i]));
    shape = shape_replace(in, shape, axes.output_spatial.items[i], places);
  }
  set_result(in, 0, shape);
}

static IntSpan joined(Inference *in, IntSpan a, IntSpan b) {
  return shape_dims(shape_concat(in, shape_from_dims(a), shape_from_dims(b)));
}

void shape_tf_xla_dot(Inference *in) {
  Shape left = operand_shape(in, 0), right = operand_shape(in, 1), shape = SCALAR_SHAPE;
  XlaDotDimensions axes;
  if (!require(in, xla_dot_dimensions(in->op, in->scratch, &axes) &&
                       axes.lhs_batch.count == axes.rhs_batch.count &&
                       (int64_t)axes.lhs_batch.count <= left.rank))
    return;
  for (size_t i = 0; i < axes.lhs_batch.count; i++)
    shape = shape_insert(in, shape, -1,
                         dim_merge(in, shape_dim(in, left, axes.lhs_batch.items[i]),
                                   shape_dim(in, right, axes.rhs_batch.items[i])));
  left = shape_reduce(in, left, joined(in, axes.lhs_batch, axes.lhs_contracting), false);
  right = shape_reduce(in, right, joined(in, axes.rhs_batch, axes.rhs_contracting), false);
  set_result(in, 0, shape_concat(in, shape, shape_concat(in, left, right)));
}

// The axes of a slice go to `offset_dims`, and those of the indices fill the places between.
void shape_tf_xla_gather(Inference *in) {
  Shape shape = operand_shape(in, 1);
  IntSpan sizes;
  XlaGatherDimensions axes;
  if (!shape_is_static(operand_shape(in, 0)) || !shape_is_static(shape) ||
      !operand_ints(in, 2, &sizes) ||
      !require(in, xla_gather_dimensions(in->op, in->scratch, &axes)))
    return;
  if (axes.index_vector_dim != shape.rank) shape = shape_remove(in, shape, axes.index_vector_dim);
  IntSpan dropped = joined(in, axes.collapsed_slice_dims, axes.operand_batching_dims);
  Shape slice = shape_reduce(in, shape_from_dims(sizes), dropped, false);
  if (!require(in, slice.rank == (int64_t)axes.offset_dims.count)) return;
  for (int64_t i = 0; i < slice.rank; i++)
    shape = shape_insert(in, shape, axes.offset_dims.items[i], dim_from_size(in, slice.dims[i]));
  set_result(in, 0, shape);
}

void shape_tf_xla_pad(Inference *in) {
  Shape input = operand_shape(in, 0);
  IntSpan low, high, interior;
  set_result(in, 0, shape_of_rank(in, input.rank));
  if (!operand_ints(in, 2, &low) || !operand_ints(in, 3, &high) ||
      !operand_ints(in, 4, &interior) ||
      !require(in, (int64_t)low.count == input.rank && high.count == low.count &&
                       interior.count == low.count))
    return;
  int64_t *dims = dims_create(in, input.rank), edges;
  for (int64_t i = 0; i < input.rank; i++)
    if (require(in, checked_add(low.items[i], high.items[i], &edges)))
      dims[i] = dim_offset(in, spread(in, input.dims[i], interior.items[i]), edges);
  set_result(in, 0, (Shape){input.rank, dims});
}

// A status, then a key for each program, then a flag for each.
void shape_tf_tpu_compile(Inference *in) {
  size_t programs = (in->op->result_count - 1) / 2;
  for (size_t i = 0; i < in->op->result_count; i++)
    set_result(in, i, i > 0 && i <= programs ? SHAPE(3) : SCALAR_SHAPE);
}

void shape_tf_xla_dynamic_slice(Inference *in) {
  Shape sizes = operand_as_shape(in, 2);
  set_result(in, 0, is_ranked(sizes) ? sizes : shape_of_rank(in, operand_shape(in, 0).rank));
}

void shape_tf_xla_dynamic_size(Inference *in) {
  Shape input = operand_shape(in, 0);
  const Attr *axis = value_constant(op_operand(in->op, 1));
  bool is_known = dense_is_integer(axis) && dense_count(axis) == 1;
  set_result(in, 0,
             is_known ? shape_replace(in, input, dense_int_at(axis, 0), DYNAMIC)
                      : shape_of_rank(in, input.rank));
}

// The operand of lower rank gets the other's, with its own axes at `broadcast_dims`.
void shape_tf_xla_broadcast_helper(Inference *in) {
  IntSpan axes;
  if (!operand_ints(in, 2, &axes)) return;
  Shape shapes[] = {operand_shape(in, 0), operand_shape(in, 1)};
  size_t lower = shapes[0].rank >= shapes[1].rank;
  if (!is_ranked(shapes[lower])) return;
  if (axes.count && require(in, (int64_t)axes.count == shapes[lower].rank)) {
    int64_t rank = shapes[!lower].rank, *dims = dims_create(in, rank);
    for (int64_t i = 0; i < rank; i++) dims[i] = 1;
    for (size_t i = 0; i < axes.count; i++)
      dims[axis_in_rank(in, axes.items[i], rank)] = shapes[lower].dims[i];
    shapes[lower] = (Shape){rank, dims};
  }
  set_result(in, 0, shapes[0]);
  set_result(in, 1, shapes[1]);
}

// The module itself is not read. The exporter declared its result shapes beside it.
void shape_tf_xla_call_module(Inference *in) {
  require(in, text_starts_with(op_string_attr(in->op, "module"), "ML\xEFR"));
  for (size_t i = 0; i < in->op->result_count; i++) set_result(in, i, listed_shape(in, "Sout", i));
}
