// Shape functions of the layers that `tfl` defines in its own way. Images are always NHWC.
#include "ir/dialects/shapes/inference.h"
#include "ir/dialects/tf/window.h"

// `axis` is 1 for the height and 2 for the width.
static int64_t window_places(Inference *in, Shape image, int64_t axis, int64_t size) {
  Window window = {
      .size = size,
      .stride = int_attr(in, axis == 1 ? "stride_h" : "stride_w"),
      .dilation = int_attr_or(in, axis == 1 ? "dilation_h_factor" : "dilation_w_factor", 1)};
  int64_t places = DYNAMIC;
  require(in, padding_from_text(string_attr(in, "padding"), &window.padding) &&
                  window_output_size(window, shape_dim(in, image, axis), &places));
  return places;
}

static void set_image(Inference *in, int64_t height, int64_t width, int64_t channels) {
  if (!is_ranked(operand_shape(in, 0))) return;
  Shape image = operand_of_rank(in, 0, 4);
  set_result(in, 0,
             SHAPE(shape_dim(in, image, 0), window_places(in, image, 1, height),
                   window_places(in, image, 2, width), channels));
}

void shape_tfl_convolution(Inference *in) {
  Shape filter = operand_of_rank(in, 1, 4);
  set_image(in, shape_dim(in, filter, 1), shape_dim(in, filter, 2),
            shape_dim(in, filter, op_is(in->op, OP_tfl_conv_2d) ? 0 : 3));
}

void shape_tfl_pooling(Inference *in) {
  set_image(in, dim_from_size(in, int_attr(in, "filter_height")),
            dim_from_size(in, int_attr(in, "filter_width")),
            shape_dim(in, operand_shape(in, 0), 3));
}

// Each step gives a vector as long as the activation state.
void shape_tfl_sequence_lstm(Inference *in) {
  enum { ACTIVATION_STATE = 18 };
  int64_t width = shape_dim(in, operand_shape(in, ACTIVATION_STATE), -1);
  set_result(in, 0, shape_replace(in, operand_shape(in, 0), -1, width));
}
