// Convolution and pooling, with their gradients.
#include "ir/dialects/shapes/inference.h"
#include "ir/dialects/tf/window.h"

// How an op's window moves. The lists follow the data format, with an entry for every axis.
typedef struct Sliding {
  int64_t spatial_rank;
  ImageLayout layout;
  IntSpan strides, dilations, paddings;  // no dilations means none
  Padding padding;
} Sliding;

static Sliding sliding_of(Inference *in, int64_t spatial_rank, IntSpan strides) {
  Sliding sliding = {spatial_rank,
                     image_layout(op_string_attr(in->op, "data_format"), spatial_rank),
                     .strides = strides};
  require(in, padding_from_text(op_string_attr(in->op, "padding"), &sliding.padding));
  if (sliding.padding == PADDING_EXPLICIT) sliding.paddings = ints_attr(in, "explicit_paddings");
  return sliding;
}

static int64_t entry(Inference *in, IntSpan list, int64_t index) {
  return require(in, index < (int64_t)list.count) ? list.items[index] : 1;
}

// The image that a window with these spatial sizes makes of `input`.
static Shape slide(Inference *in, const Sliding *sliding, Shape input, Shape window_sizes,
                   int64_t channels) {
  Shape output = shape_replace(in, input, sliding->layout.channel_axis, channels);
  for (int64_t i = 0; i < sliding->spatial_rank; i++) {
    int64_t axis = sliding->layout.first_spatial_axis + i, size;
    Window window = {shape_dim(in, window_sizes, i), entry(in, sliding->strides, axis),
                     sliding->dilations.count ? entry(in, sliding->dilations, axis) : 1,
                     sliding->padding};
    if (sliding->padding == PADDING_EXPLICIT) {
      window.before = entry(in, sliding->paddings, 2 * axis);
      window.after = entry(in, sliding->paddings, 2 * axis + 1);
    }
    require(in, window_output_size(window, shape_dim(in, input, axis), &size));
    output = shape_replace(in, output, axis, size);
  }
  return output;
}

// A filter is its spatial sizes, then input channels, then output channels.
static Shape convolved(Inference *in, int64_t spatial_rank, Shape input, bool is_depthwise) {
  Sliding sliding = sliding_of(in, spatial_rank, ints_attr(in, "strides"));
  sliding.dilations = op_ints_attr(in->op, "dilations", in->scratch);
  Shape filter = operand_of_rank(in, 1, spatial_rank + 2);
  int64_t channels = shape_dim(in, filter, -1);
  input = shape_with_rank(in, input, spatial_rank + 2);
  if (is_depthwise) {
    int64_t depth = shape_dim(in, input, sliding.layout.channel_axis);
    channels = dim_multiply(in, channels, dim_merge(in, depth, shape_dim(in, filter, -2)));
  }
  return slide(in, &sliding, input, filter, channels);
}

// These two conclude nothing about an axis along which the filter's size is unknown.
static void set_plain_convolution(Inference *in, int64_t spatial_rank) {
  Shape shape = convolved(in, spatial_rank, operand_shape(in, 0), false);
  ImageLayout layout = image_layout(op_string_attr(in->op, "data_format"), spatial_rank);
  for (int64_t i = 0; i < spatial_rank; i++)
    if (shape_dim(in, operand_shape(in, 1), i) == DYNAMIC)
      shape = shape_replace(in, shape, layout.first_spatial_axis + i, DYNAMIC);
  set_result(in, 0, shape);
}

void shape_tf_conv_2d(Inference *in) { set_plain_convolution(in, 2); }
void shape_tf_conv_3d(Inference *in) { set_plain_convolution(in, 3); }

void shape_tf_fused_conv_2d(Inference *in) {
  set_result(in, 0, convolved(in, 2, operand_shape(in, 0), false));
}

void shape_tf_fused_conv_3d(Inference *in) {
  set_result(in, 0, convolved(in, 3, operand_shape(in, 0), false));
}

void shape_tf_depthwise_conv(Inference *in) {
  set_result(in, 0, convolved(in, 2, operand_shape(in, 0), true));
}

// Axes before the last of the batch are carried along.
void shape_tf_conv(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t extra = dim_offset(in, int_attr(in, "batch_dims"), -1);
  int64_t spatial_rank = input.rank - extra - 2;
  if (!is_ranked(input) || !is_ranked(operand_shape(in, 1)) ||
      !require(in, spatial_rank == 2 || spatial_rank == 3))
    return;
  Shape image = convolved(in, spatial_rank, shape_from(in, input, extra), false);
  set_result(in, 0, shape_concat(in, shape_before(in, input, extra), image));
}

// The sizes may be those of the whole input, or just its height and width.
void shape_tf_conv_2d_input_gradient(Inference *in) {
  ImageLayout layout = image_layout(op_string_attr(in->op, "data_format"), 2);
  Shape sizes = operand_as_shape(in, 0), filter = operand_of_rank(in, 1, 4);
  int64_t batch = operand_of_rank(in, 2, 4).dims[0];
  Shape shape = shape_replace(in, shape_of_rank(in, 4), layout.channel_axis, filter.dims[2]);
  if (sizes.rank == 4) {
    shape = sizes;
  } else if (sizes.rank == 2) {
    shape = shape_replace(in, shape, layout.first_spatial_axis, sizes.dims[0]);
    shape = shape_replace(in, shape, layout.first_spatial_axis + 1, sizes.dims[1]);
  } else {
    require(in, !is_ranked(sizes));
    shape = shape_of_rank(in, 4);
  }
  set_result(in, 0, shape_replace(in, shape, 0, batch));
}

static Shape pooled(Inference *in, int64_t spatial_rank, IntSpan window, IntSpan strides) {
  Sliding sliding = sliding_of(in, spatial_rank, strides);
  Shape input = operand_of_rank(in, 0, spatial_rank + 2), sizes = shape_from_dims(window);
  int64_t axis = sliding.layout.channel_axis, channels;
  Window across = {entry(in, window, axis), entry(in, strides, axis), 1,
                   sliding.padding == PADDING_SAME ? PADDING_SAME : PADDING_VALID};
  require(in, window_output_size(across, shape_dim(in, input, axis), &channels));
  for (size_t i = 0; i < window.count; i++) require(in, window.items[i] > 0);
  return slide(in, &sliding, input, shape_from(in, sizes, sliding.layout.first_spatial_axis),
               channels);
}

void shape_tf_pool_2d(Inference *in) {
  set_result(in, 0, pooled(in, 2, ints_attr(in, "ksize"), ints_attr(in, "strides")));
}

void shape_tf_pool_3d(Inference *in) {
  set_result(in, 0, pooled(in, 3, ints_attr(in, "ksize"), ints_attr(in, "strides")));
}

void shape_tf_pool_with_argmax(Inference *in) {
  set_results_from(in, 0, pooled(in, 2, ints_attr(in, "ksize"), ints_attr(in, "strides")));
}

// The window and the strides are the last two operands.
void shape_tf_pool_v2(Inference *in) {
  IntSpan window, strides;
  size_t count = in->op->operand_count;
  if (operand_ints(in, count - 2, &window) && operand_ints(in, count - 1, &strides))
    set_result(in, 0, pooled(in, 2, window, strides));
}

void shape_tf_fractional_pool(Inference *in) {
  const Attr *ratios = op_attr(in->op, "pooling_ratio");
  Shape shape = operand_of_rank(in, 0, 4);
  for (int64_t i = 0; i < 4 && require(in, attr_length(in, "pooling_ratio") == 4); i++) {
    double ratio = attr_is(ratios->items[i], ATTR_FLOAT) ? attr_float_value(ratios->items[i]) : 0;
    if (require(in, ratio >= 1) && shape.dims[i] != DYNAMIC && shape.dims[i] <= INT32_MAX)
      shape = shape_replace(in, shape, i, (int64_t)((float)shape.dims[i] / (float)ratio));
  }
  if (in->has_failed) return;
  set_result(in, 0, shape);
  // There is one more boundary than there are cells, which TensorFlow's own function overlooks.
  set_result(in, 1, SHAPE(dim_offset(in, shape.dims[1], 1)));
  set_result(in, 2, SHAPE(dim_offset(in, shape.dims[2], 1)));
}

// TensorFlow tells both spatial sizes of these ops, or neither.
static Shape all_sizes_or_none(Inference *in, Shape shape, Shape input) {
  Shape spatial = shape_before(in, shape_from(in, input, 1), -1);
  if (shape_is_static(spatial)) return shape;
  Shape bare = shape_replace(in, shape_of_rank(in, shape.rank), 0, shape_dim(in, shape, 0));
  return shape_replace(in, bare, -1, shape_dim(in, shape, -1));
}

void shape_tf_dilation(Inference *in) {
  Sliding sliding = sliding_of(in, 2, ints_attr(in, "strides"));
  sliding.dilations = ints_attr(in, "rates");
  Shape input = operand_of_rank(in, 0, 4), filter = operand_of_rank(in, 1, 3);
  Shape shape = slide(in, &sliding, input, filter, filter.dims[2]);
  bool knows_window = filter.dims[0] != DYNAMIC && filter.dims[1] != DYNAMIC;
  set_result(in, 0, all_sizes_or_none(in, shape, knows_window ? input : UNKNOWN_SHAPE));
}

static void set_patches(Inference *in, int64_t spatial_rank, IntSpan rates) {
  Sliding sliding = sliding_of(in, spatial_rank, ints_attr(in, "strides"));
  sliding.dilations = rates;
  IntSpan sizes = ints_attr(in, "ksizes");
  for (size_t i = 0; i < sizes.count; i++) require(in, sizes.items[i] > 0);
  Shape input = operand_of_rank(in, 0, spatial_rank + 2);
  Shape window = shape_before(in, shape_from(in, shape_from_dims(sizes), 1), -1);
  int64_t depth = dim_multiply(in, shape_dim(in, input, -1), shape_element_count(in, window));
  set_result(in, 0, all_sizes_or_none(in, slide(in, &sliding, input, window, depth), input));
}

void shape_tf_image_patches(Inference *in) { set_patches(in, 2, ints_attr(in, "rates")); }
void shape_tf_volume_patches(Inference *in) { set_patches(in, 3, NO_INTS); }

// A gradient is told the sizes of what it is the gradient of.
static void set_given_sizes(Inference *in, size_t operand, int64_t rank) {
  set_result(in, 0, shape_with_rank(in, operand_as_shape(in, operand), rank));
}

void shape_tf_sizes_4d(Inference *in) { set_given_sizes(in, 0, 4); }
void shape_tf_sizes_5d(Inference *in) { set_given_sizes(in, 0, 5); }
void shape_tf_filter_sizes_4d(Inference *in) { set_given_sizes(in, 1, 4); }
void shape_tf_filter_sizes_5d(Inference *in) { set_given_sizes(in, 1, 5); }
void shape_tf_crop_gradient(Inference *in) { set_given_sizes(in, 3, 4); }
