// Biases, normalisation, losses and recurrent cells.
#include "ir/dialects/shapes/inference.h"

static int64_t channel_axis(const Inference *in) {
  return text_starts_with(op_string_attr(in->op, "data_format"), "NC") ? 1 : -1;
}

static Shape with_channels(Inference *in, Shape shape, int64_t channels) {
  int64_t axis = channel_axis(in);
  return shape_replace(in, shape, axis, dim_merge(in, shape_dim(in, shape, axis), channels));
}

void shape_tf_bias_add(Inference *in) {
  Shape input = operand_of_rank_at_least(in, 0, 2);
  set_result(in, 0, with_channels(in, input, operand_of_rank(in, 1, 1).dims[0]));
}

void shape_tf_bias_gradient(Inference *in) {
  set_result(in, 0, SHAPE(shape_dim(in, operand_of_rank_at_least(in, 0, 2), channel_axis(in))));
}

static Shape normalised_operand(Inference *in) {
  return operand_of_rank(in, 0, string_attr(in, "data_format").size == strlen("NDHWC") ? 5 : 4);
}

// What the operands from `first` to `end`, one number for each channel, add to what `image` tells.
static int64_t channel_count(Inference *in, Shape image, size_t first, size_t end) {
  int64_t channels = shape_dim(in, image, channel_axis(in));
  for (size_t i = first; i < end; i++)
    channels = dim_merge(in, channels, operand_of_rank(in, i, 1).dims[0]);
  return channels;
}

// Training that starts its averages afresh may be given empty ones.
void shape_tf_batch_norm(Inference *in) {
  Shape image = normalised_operand(in);
  bool is_fresh =
      int_attr(in, "is_training") && (!op_attr(in->op, "exponential_avg_factor") ||
                                      op_float_attr(in->op, "exponential_avg_factor") == 1);
  int64_t channels = channel_count(in, image, 1, is_fresh ? 3 : 5);
  set_result(in, 0, with_channels(in, image, channels));
  for (size_t i = 1; i < 5; i++) set_result(in, i, SHAPE(channels));
}

void shape_tf_batch_norm_gradient(Inference *in) {
  Shape image = normalised_operand(in);
  int_attr(in, "is_training");
  int64_t channels = dim_merge(in, channel_count(in, image, 2, 5),
                               shape_dim(in, operand_of_rank(in, 1, image.rank), channel_axis(in)));
  set_result(in, 0, with_channels(in, image, channels));
  for (size_t i = 1; i < 5; i++) set_result(in, i, SHAPE(i < 3 ? channels : 0));
}

// Logits and labels may also broadcast against each other.
void shape_tf_softmax_loss(Inference *in) {
  Shape logits = operand_shape(in, 0), labels = operand_shape(in, 1);
  Inference trial = *in;
  Shape shape = shape_merge(&trial, shape_with_rank(&trial, logits, 2), labels);
  if (trial.has_failed) shape = shape_with_rank(in, shape_broadcast(in, logits, labels), 2);
  set_result(in, 0, SHAPE(shape_dim(in, shape, 0)));
  set_result(in, 1, shape);
}

void shape_tf_beam_search(Inference *in) {
  int64_t batch =
      dim_merge(in, operand_of_rank(in, 0, 3).dims[1], operand_of_rank(in, 1, 1).dims[0]);
  size_t paths = in->op->result_count / 3;
  for (size_t i = 0; i < paths; i++) {
    set_result(in, i, SHAPE(DYNAMIC, 2));
    set_result(in, paths + i, SHAPE(DYNAMIC));
    set_result(in, 2 * paths + i, SHAPE(2));
  }
  set_result(in, 3 * paths, SHAPE(batch, (int64_t)paths));
}

void shape_tf_cudnn_rnn(Inference *in) {
  Shape input = operand_of_rank(in, 0, 3), state = operand_shape(in, 1);
  int64_t directions = text_is(string_attr(in, "direction"), "bidirectional") ? 2 : 1;
  set_result(in, 0,
             shape_replace(in, input, 2, dim_multiply(in, shape_dim(in, state, 2), directions)));
  set_result(in, 1, state);
  Shape cell = op_is(in->op, OP_tf_CudnnRNNV3) ? operand_shape(in, 2) : state;
  set_result(in, 2, text_is(string_attr(in, "rnn_mode"), "lstm") ? cell : SCALAR_SHAPE);
}
