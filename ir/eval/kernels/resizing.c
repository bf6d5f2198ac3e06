// Resizing images, one axis at a time. Positions are worked out in f32, as TensorFlow's are.
#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"

// Where output pixel `index` lies in the input, counting from the first pixel's edge or centre.
static float source_position(Evaluation *eval, int64_t from, int64_t to, int64_t index) {
  bool aligns = op_bool_attr(eval->op, "align_corners") && to > 1;
  float scale = (float)(from - aligns) / (float)(to - aligns);
  return ((float)index + (op_bool_attr(eval->op, "half_pixel_centers") ? 0.5F : 0)) * scale;
}

static int64_t clamp_pixel(float position, int64_t size) {
  return position < 0 ? 0 : position >= (float)size ? size - 1 : (int64_t)position;
}

static Tensor *resize_nearest(Evaluation *eval, Tensor *image, int64_t axis, int64_t to) {
  int64_t from = image->shape.dims[axis], *pixels = scratch_array(eval, to, sizeof *pixels);
  for (int64_t i = 0; i < to; i++) {
    float position = source_position(eval, from, to, i);
    pixels[i] =
        clamp_pixel(op_bool_attr(eval->op, "align_corners") ? roundf(position) : position, from);
  }
  return tensor_take(eval, image, axis, (IntSpan){pixels, (size_t)to});
}

static Tensor *resize_linear(Evaluation *eval, Tensor *image, int64_t axis, int64_t to) {
  int64_t from = image->shape.dims[axis];
  int64_t *lower = scratch_array(eval, to, sizeof *lower),
          *upper = scratch_array(eval, to, sizeof *upper);
  Tensor *weights = tensor_new(eval, image->element, axis == 1 ? SHAPE(to, 1, 1) : SHAPE(to, 1));
  for (int64_t i = 0; i < to; i++) {
    float position = source_position(eval, from, to, i);
    if (op_bool_attr(eval->op, "half_pixel_centers")) position -= 0.5F;
    lower[i] = clamp_pixel(position, from);
    upper[i] = clamp_pixel(ceilf(position), from);
    tensor_set_real(weights, i, position - floorf(position));
  }
  Tensor *low = tensor_take(eval, image, axis, (IntSpan){lower, (size_t)to});
  Tensor *high = tensor_take(eval, image, axis, (IntSpan){upper, (size_t)to});
  return tensor_add(eval, low, tensor_multiply(eval, tensor_subtract(eval, high, low), weights));
}

void kernel_resize(Evaluation *eval) {
  Tensor *image = ranked_operand(eval, 0, 4);
  IntSpan size = vector_operand(eval, 1);
  REQUIRE(eval,
          size.count == 2 && size.items[0] > 0 && size.items[1] > 0 &&
              shape_product(&image->shape, 1, 4),
          "an image must have a positive height and width");
  REQUIRE(eval,
          !op_bool_attr(eval->op, "align_corners") || !op_bool_attr(eval->op, "half_pixel_centers"),
          "align_corners excludes half_pixel_centers");
  bool is_linear = op_is(eval->op, OP_tf_ResizeBilinear);
  bool keeps_size = size.items[0] == image->shape.dims[1] && size.items[1] == image->shape.dims[2];
  if (is_linear) image = tensor_cast(eval, image, element_of(eval, DTYPE_F32));
  for (int64_t axis = 2; axis >= 1 && !keeps_size; axis--)
    image = (is_linear ? resize_linear : resize_nearest)(eval, image, axis, size.items[axis - 1]);
  evaluation_yield(eval, image);
}
