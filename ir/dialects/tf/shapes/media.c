// Images and sound.
#include "ir/dialects/shapes/inference.h"

static void set_real_transform(Inference *in, int64_t rank, bool is_forward) {
  Shape shape = operand_of_rank_at_least(in, 0, rank);
  IntSpan lengths;
  bool is_known = operand_ints(in, 1, &lengths) && require(in, (int64_t)lengths.count == rank);
  for (int64_t i = 0; i < rank; i++) {
    int64_t size = is_known ? dim_from_size(in, lengths.items[i]) : DYNAMIC;
    // The spectrum of a real signal is symmetric, so only half of it is kept.
    if (is_forward && i == rank - 1 && size > 0) size = size / 2 + 1;
    shape = shape_replace(in, shape, i - rank, size);
  }
  set_result(in, 0, shape);
}

void shape_tf_rfft(Inference *in) { set_real_transform(in, 1, true); }
void shape_tf_rfft_2d(Inference *in) { set_real_transform(in, 2, true); }
void shape_tf_rfft_3d(Inference *in) { set_real_transform(in, 3, true); }
void shape_tf_irfft(Inference *in) { set_real_transform(in, 1, false); }
void shape_tf_irfft_2d(Inference *in) { set_real_transform(in, 2, false); }
void shape_tf_irfft_3d(Inference *in) { set_real_transform(in, 3, false); }

void shape_tf_spectrogram(Inference *in) {
  Shape audio = operand_of_rank(in, 0, 2);
  int64_t window = int_attr(in, "window_size"), stride = int_attr(in, "stride"), length = 1;
  if (!require(in, window > 1 && window <= INT32_MAX && stride > 0)) return;
  while (length < window) length *= 2;
  int64_t samples = audio.dims[0];
  int64_t slices = samples == DYNAMIC ? DYNAMIC
                   : samples < window ? 0
                                      : 1 + (samples - window) / stride;
  set_result(in, 0, SHAPE(audio.dims[1], slices, length / 2 + 1));
}

// An attribute in which `open` means "whatever the file has".
static int64_t wanted_size(Inference *in, const char *name, int64_t open) {
  int64_t size = int_attr(in, name);
  return size == open ? DYNAMIC : dim_from_size(in, size);
}

void shape_tf_decode_wav(Inference *in) {
  set_result(
      in, 0,
      SHAPE(wanted_size(in, "desired_samples", -1), wanted_size(in, "desired_channels", -1)));
  set_result(in, 1, SCALAR_SHAPE);
}

void shape_tf_decode_picture(Inference *in) {
  set_result(in, 0, SHAPE(DYNAMIC, DYNAMIC, wanted_size(in, "channels", 0)));
}

// An animation has one more axis, unless it is cut to its first frame.
void shape_tf_decode_image(Inference *in) {
  if (!int_attr(in, "expand_animations")) shape_tf_decode_picture(in);
}

void shape_tf_decode_and_crop(Inference *in) {
  Shape shape = SHAPE(DYNAMIC, DYNAMIC, wanted_size(in, "channels", 0));
  IntSpan window;
  if (operand_ints(in, 1, &window) && require(in, window.count == 4))
    for (int64_t i = 0; i < 2; i++)
      shape = shape_replace(in, shape, i, dim_from_size(in, window.items[2 + i]));
  set_result(in, 0, shape);
}

// The height and width count only if they are both constant.
static void set_resized(Inference *in, int64_t batch, size_t size_operand) {
  IntSpan size = INTS(DYNAMIC, DYNAMIC);
  dim_merge(in, operand_of_rank(in, size_operand, 1).dims[0], 2);
  if (operand_ints(in, size_operand, &size) && !require(in, size.count == 2)) return;
  require(in, size.items[0] >= DYNAMIC && size.items[1] >= DYNAMIC);
  set_result(in, 0, SHAPE(batch, size.items[0], size.items[1], operand_of_rank(in, 0, 4).dims[3]));
}

void shape_tf_resize(Inference *in) { set_resized(in, operand_of_rank(in, 0, 4).dims[0], 1); }

void shape_tf_projective_transform(Inference *in) {
  set_resized(in, operand_of_rank(in, 0, 4).dims[0], 2);
}

void shape_tf_random_crop(Inference *in) {
  Shape size = operand_constant(in, 1) ? operand_as_shape(in, 1) : shape_of_rank(in, 2);
  set_result(in, 0, shape_insert(in, size, -1, operand_of_rank(in, 0, 3).dims[2]));
}

void shape_tf_glimpse(Inference *in) {
  set_resized(
      in, dim_merge(in, operand_of_rank(in, 0, 4).dims[0], operand_of_rank(in, 2, 2).dims[0]), 1);
}

void shape_tf_crop_and_resize(Inference *in) {
  set_resized(
      in, dim_merge(in, operand_of_rank(in, 1, 2).dims[0], operand_of_rank(in, 2, 1).dims[0]), 3);
}

void shape_tf_padded_suppression(Inference *in) {
  int64_t count = int_attr(in, "pad_to_max_output_size") ? operand_as_dim(in, 2) : DYNAMIC;
  set_results_from(in, 0, SHAPE(count));
  set_result(in, in->op->result_count - 1, SCALAR_SHAPE);
}

void shape_tf_combined_suppression(Inference *in) {
  Shape boxes = operand_of_rank(in, 0, 4), scores = operand_of_rank(in, 1, 3);
  int64_t batch = boxes.dims[0], count = operand_as_dim(in, 3);
  if (int_attr(in, "pad_per_class"))
    count = dim_min(count, dim_multiply(in, operand_as_dim(in, 2), scores.dims[2]));
  set_result(in, 0, SHAPE(batch, count, 4));
  set_results_from(in, 1, SHAPE(batch, count));
  set_result(in, 3, SHAPE(batch));
}
