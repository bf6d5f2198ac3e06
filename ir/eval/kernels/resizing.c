// Resizing images, one axis at a time. Positions are worked out in f32, as TensorFlow's are.
#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/spreading.h"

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

enum { CUBIC_TAPS = 4, STEPS_PER_PIXEL = 1024 };

// The cubic convolution kernel whose slope at distance 1 is `slope`, up to distance 1 and beyond.
static float near_weight(double slope, double x) {
  return (float)(((slope + 2) * x - (slope + 3)) * x * x + 1);
}
static float far_weight(double slope, double x) {
  return (float)(slope * (((x - 5) * x + 8) * x - 4));
}

// With half_pixel_centers, pixels outside the image count for nothing; without, the edge repeats.
static void cubic_weights(float position, int64_t size, bool is_centred, float *weights) {
  double slope = is_centred ? -0.5 : -0.75;
  double x = rintf((position - floorf(position)) * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
  weights[0] = far_weight(slope, 1 + x);
  weights[1] = near_weight(slope, x);
  weights[2] = near_weight(slope, 1 - x);
  weights[3] = far_weight(slope, 2 - x);
  if (!is_centred) return;
  float sum = 0;
  for (int64_t tap = 0; tap < CUBIC_TAPS; tap++) {
    int64_t pixel = (int64_t)floorf(position) - 1 + tap;
    if (pixel < 0 || pixel >= size) weights[tap] = 0;
    sum += weights[tap];
  }
  for (int64_t tap = 0; tap < CUBIC_TAPS; tap++) weights[tap] *= 1 / sum;
}

static Tensor *resize_cubic(Evaluation *eval, Tensor *image, int64_t axis, int64_t to) {
  int64_t from = image->shape.dims[axis], *pixels = scratch_array(eval, to, sizeof *pixels);
  bool is_centred = op_bool_attr(eval->op, "half_pixel_centers");
  Tensor *sum = NULL;
  for (int64_t tap = 0; tap < CUBIC_TAPS; tap++) {
    Tensor *factors = tensor_new(eval, image->element, axis == 1 ? SHAPE(to, 1, 1) : SHAPE(to, 1));
    for (int64_t i = 0; i < to; i++) {
      float position = source_position(eval, from, to, i) - (is_centred ? 0.5F : 0);
      float weights[CUBIC_TAPS];
      cubic_weights(position, from, is_centred, weights);
      tensor_set_real(factors, i, weights[tap]);
      pixels[i] = clamp_pixel(floorf(position) + (float)(tap - 1), from);
    }
    Tensor *taken = tensor_take(eval, image, axis, (IntSpan){pixels, (size_t)to});
    Tensor *term = tensor_multiply(eval, taken, factors);
    sum = sum ? tensor_add(eval, sum, term) : term;
  }
  return sum;
}

// The height and the width that the op gives `image`.
static const int64_t *new_size(Evaluation *eval, const Tensor *image) {
  IntSpan size = vector_operand(eval, 1);
  REQUIRE(eval,
          size.count == 2 && size.items[0] > 0 && size.items[1] > 0 &&
              shape_product(&image->shape, 1, 4),
          "an image must have a positive height and width");
  REQUIRE(eval,
          !op_bool_attr(eval->op, "align_corners") || !op_bool_attr(eval->op, "half_pixel_centers"),
          "align_corners excludes half_pixel_centers");
  return size.items;
}

void kernel_resize(Evaluation *eval) {
  Tensor *image = ranked_operand(eval, 0, 4);
  const int64_t *size = new_size(eval, image);
  bool is_linear = op_is(eval->op, OP_tf_ResizeBilinear);
  bool keeps_size = size[0] == image->shape.dims[1] && size[1] == image->shape.dims[2];
  if (is_linear) image = tensor_cast(eval, image, element_of(eval, DTYPE_F32));
  for (int64_t axis = 2; axis >= 1 && !keeps_size; axis--)
    image = (is_linear ? resize_linear : resize_nearest)(eval, image, axis, size[axis - 1]);
  evaluation_yield(eval, image);
}

void kernel_resize_bicubic(Evaluation *eval) {
  Tensor *image = ranked_operand(eval, 0, 4);
  DType dtype = image->element->dtype;
  if (dtype == DTYPE_I1 || dtype == DTYPE_UI32 || dtype == DTYPE_UI64)
    reject_element(eval, image->element);
  if (tensor_domain(image) != DOMAIN_INTEGER) require_domain(eval, image, DOMAIN_REAL);
  const int64_t *size = new_size(eval, image);
  image = tensor_cast(eval, image, element_of(eval, DTYPE_F32));
  evaluation_yield(eval, resize_cubic(eval, resize_cubic(eval, image, 1, size[0]), 2, size[1]));
}

void kernel_resize_nearest_gradient(Evaluation *eval) {
  Tensor *gradient = ranked_operand(eval, 0, 4);
  const int64_t *size = new_size(eval, gradient), *dims = gradient->shape.dims;
  Shape shape = SHAPE(dims[0], size[0], size[1], dims[3]);
  Tensor *places = tensor_of_places(eval, shape);
  for (int64_t axis = 1; axis <= 2; axis++) places = resize_nearest(eval, places, axis, dims[axis]);
  evaluation_yield(eval, tensor_spread(eval, gradient, places, shape));
}
