// The patch under each position of a window, as the channels of one pixel.
#include "ir/dialects/tf/window.h"
#include "ir/eval/kernels/movement.h"

static int64_t spatial_entry(Evaluation *eval, const char *name, int64_t axis) {
  IntSpan list = op_ints_attr(eval->op, name, &eval->scratch);
  REQUIRE(eval, list.count == 4 && list.items[0] == 1 && list.items[3] == 1 && list.items[axis] > 0,
          "%s must be positive, and 1 for the batch and the channels", name);
  return list.items[axis];
}

// Replaces an axis by two: the positions of the window, and the places in it.
static Tensor *unfold(Evaluation *eval, Tensor *image, int64_t axis) {
  Window window = {.size = spatial_entry(eval, "ksizes", axis),
                   .stride = spatial_entry(eval, "strides", axis),
                   .dilation = spatial_entry(eval, "rates", axis)};
  int64_t size = image->shape.dims[axis], positions;
  REQUIRE(eval,
          padding_from_text(op_string_attr(eval->op, "padding"), &window.padding) &&
              window_output_size(window, size, &positions),
          "the window does not fit the image");
  if (!positions) evaluation_give_up(eval, "there are no patches");
  int64_t reach = size_sum(eval, size_product(eval, positions - 1, window.stride),
                           size_sum(eval, size_product(eval, window.size - 1, window.dilation), 1));
  int64_t missing = reach > size ? reach - size : 0, margins[2 * MOST_DIMENSIONS] = {0};
  if (missing && window.padding != PADDING_SAME)
    evaluation_give_up(eval, "the window is larger than the image");
  margins[2 * axis] = missing / 2;
  margins[2 * axis + 1] = missing - missing / 2;
  image = tensor_pad(eval, image, margins, NULL);

  int64_t count = size_product(eval, positions, window.size);
  int64_t *pixels = scratch_array(eval, count, sizeof *pixels);
  for (int64_t i = 0; i < count; i++)
    pixels[i] = i / window.size * window.stride + i % window.size * window.dilation;
  Shape shape = image->shape;
  shape.dims[axis] = window.size;
  shape_insert_axis(eval, &shape, axis, positions);
  return tensor_reshape(eval, tensor_take(eval, image, axis, (IntSpan){pixels, (size_t)count}),
                        shape);
}

void kernel_image_patches(Evaluation *eval) {
  Tensor *image = ranked_operand(eval, 0, 4);
  if (image->element->dtype == DTYPE_I1) reject_element(eval, image->element);
  Tensor *unfolded = unfold(eval, unfold(eval, image, 2), 1);
  Tensor *patches = tensor_move_axis(eval, unfolded, 3, 2);
  const int64_t *dims = patches->shape.dims;
  Shape shape = SHAPE(dims[0], dims[1], dims[2], shape_product(&patches->shape, 3, 6));
  evaluation_yield(eval, tensor_reshape(eval, patches, shape));
}
