// Convolutions, biases and losses.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"
#include "ir/dialects/tf/window.h"

enum { HIGHEST_IMAGE_RANK = 5 };

typedef struct Convolution {
  const Type *input, *filter;
  size_t rank;
  ImageLayout layout;
  Padding padding;
  IntSpan strides, dilations, explicit_paddings;
} Convolution;

static bool verify_steps(Verifier *verifier, const Op *op, const char *name, size_t rank,
                         IntSpan *steps) {
  *steps = op_ints_attr(op, name, &verifier->scratch);
  if (steps->count != rank)
    return reject(verifier, op, "requires %s attribute length to be %zu", name, rank);
  for (size_t i = 0; i < rank; i++)
    if (steps->items[i] < 1) return reject(verifier, op, "requires positive %s", name);
  return true;
}

static bool verify_padding(Verifier *verifier, const Op *op, Convolution *convolution) {
  padding_from_text(op_string_attr(op, "padding"), &convolution->padding);
  if (convolution->padding != PADDING_EXPLICIT) return true;
  IntSpan sizes = op_ints_attr(op, "explicit_paddings", &verifier->scratch);
  if (!sizes.count)
    return reject(verifier, op,
                  "requires attribute 'explicit_paddings' with 'EXPLICIT' padding mode");
  if (sizes.count != 2 * convolution->rank)
    return reject(verifier, op, "requires explicit_paddings attribute length to be %zu",
                  2 * convolution->rank);
  for (size_t i = 0; i < sizes.count; i++)
    if (sizes.items[i] < 0) return reject(verifier, op, "requires non negative explicit paddings");
  convolution->explicit_paddings = sizes;
  return true;
}

static bool verify_channels(Verifier *verifier, const Op *op, const Convolution *convolution) {
  int64_t given = dim_at(convolution->input, convolution->layout.channel_axis);
  int64_t taken = dim_at(convolution->filter, -2);
  return given == DYNAMIC || taken == DYNAMIC || (taken ? given % taken == 0 : given == 0) ||
         reject(verifier, op,
                "requires the number of input channels to be divisible by the number of filter "
                "input channels; found %" PRId64 " and %" PRId64 ", respectively",
                given, taken);
}

static bool convolve_axis(const Convolution *convolution, int64_t spatial_axis, int64_t *dims) {
  int64_t axis = convolution->layout.first_spatial_axis + spatial_axis;
  Window window = {.size = dim_at(convolution->filter, spatial_axis),
                   .stride = convolution->strides.items[axis],
                   .dilation = convolution->dilations.items[axis],
                   .padding = convolution->padding};
  if (convolution->explicit_paddings.count) {
    window.before = convolution->explicit_paddings.items[2 * axis];
    window.after = convolution->explicit_paddings.items[2 * axis + 1];
  }
  dims[axis] = DYNAMIC;
  return window.size == DYNAMIC ||
         window_output_size(window, dim_at(convolution->input, axis), &dims[axis]);
}

static bool verify_convolved_type(Verifier *verifier, const Op *op,
                                  const Convolution *convolution) {
  int64_t sizes[HIGHEST_IMAGE_RANK] = {dim_at(convolution->input, 0)};
  sizes[convolution->layout.channel_axis] = dim_at(convolution->filter, -1);
  for (int64_t i = 0; i < (int64_t)convolution->rank - 2; i++)
    if (!convolve_axis(convolution, i, sizes)) return reject_inference(verifier, op);
  IntSpan dims = {sizes, convolution->rank};
  const Type *element = convolution->input->element;
  return tensor_may_be(verifier->context, op_result_type(op, 0), dims, element) ||
         reject_inferred_types(verifier, op, TYPES(type_tensor(verifier->context, dims, element)));
}

bool verify_tf_convolution(Verifier *verifier, const Op *op) {
  int64_t rank = op_is(op, OP_tf_Conv2D) ? 4 : 5;
  Convolution convolution = {.input = op_operand_type(op, 0),
                             .filter = op_operand_type(op, 1),
                             .rank = (size_t)rank,
                             .layout = image_layout(op_string_attr(op, "data_format"), rank - 2)};
  if (!rank_may_be(convolution.input, rank) || !rank_may_be(convolution.filter, rank))
    return reject(verifier, op, "requires operands to be %zuD tensor", convolution.rank);
  return verify_padding(verifier, op, &convolution) &&
         verify_steps(verifier, op, "strides", convolution.rank, &convolution.strides) &&
         verify_steps(verifier, op, "dilations", convolution.rank, &convolution.dilations) &&
         verify_channels(verifier, op, &convolution) &&
         verify_convolved_type(verifier, op, &convolution);
}

bool verify_tf_conv2d_backprop_input(Verifier *verifier, const Op *op) {
  IntSpan steps;
  return verify_steps(verifier, op, "strides", 4, &steps) &&
         verify_steps(verifier, op, "dilations", 4, &steps);
}

static bool has_channels_first(const Op *op) {
  return text_is(op_string_attr(op, "data_format"), "NCHW");
}

bool verify_tf_has_channels(Verifier *verifier, const Op *op) {
  bool are_first = has_channels_first(op);
  return !rank_is_below(op_operand_type(op, 0), are_first ? 3 : 2) ||
         reject(verifier, op, "requires %s operand to have rank at least %s data format",
                op->def->operands[0].name, are_first ? "three with `NCHW`" : "two with `NHWC`");
}

bool verify_tf_bias_add(Verifier *verifier, const Op *op) {
  int64_t channels = dim_at(op_operand_type(op, 0), has_channels_first(op) ? 1 : -1);
  int64_t biases = dim_at(op_operand_type(op, 1), 0);
  return verify_tf_has_channels(verifier, op) &&
         (dims_are_compatible(channels, biases) ||
          reject(verifier, op,
                 "requires channel dimension and feature dimension to match; found %" PRId64
                 " and %" PRId64 ", respectively",
                 channels, biases));
}

bool verify_tf_cross_entropy(Verifier *verifier, const Op *op) {
  const Type *features = op_operand_type(op, 0), *labels = op_operand_type(op, 1);
  const Type *broadcast = type_broadcast(verifier->context, features, labels, features->element);
  return (broadcast && features->element == labels->element && rank_may_be(broadcast, 2)) ||
         reject(verifier, op,
                "requires features and labels to be broadcast compatible to rank two");
}

bool verify_tf_sparse_cross_entropy(Verifier *verifier, const Op *op) {
  return dims_are_compatible(dim_at(op_operand_type(op, 0), 0),
                             dim_at(op_operand_type(op, 1), 0)) ||
         reject(verifier, op, "requires features and labels with matching first dimension");
}
