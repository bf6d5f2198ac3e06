// Parsers of serialised examples. Their results come by kind: sparse, dense, then ragged.
#include "ir/dialects/shapes/inference.h"

// Sets results one after another.
typedef struct Features {
  Inference *in;
  Shape batch;
  size_t next;
} Features;

static void add_results(Features *features, size_t count, Shape shape) {
  for (size_t i = 0; i < count && !features->in->has_failed; i++)
    set_result(features->in, features->next++, shape);
}

static void add_sparse(Features *features, size_t count, int64_t own_rank) {
  int64_t rank = dim_offset(features->in, features->batch.rank, own_rank);
  add_results(features, count, SHAPE(DYNAMIC, rank));
  add_results(features, count, SHAPE(DYNAMIC));
  add_results(features, count, SHAPE(rank));
}

static void add_dense(Features *features, const char *shapes, Shape prefix) {
  Inference *in = features->in;
  for (size_t i = 0; i < attr_length(in, shapes); i++)
    add_results(features, 1, shape_concat(in, prefix, listed_shape(in, shapes, i)));
}

// The values, and then the splits of each of `levels` levels.
static void add_ragged(Features *features, size_t count, size_t levels) {
  int64_t rows = features->batch.rank == 1 ? features->batch.dims[0] : DYNAMIC;
  add_results(features, count, SHAPE(DYNAMIC));
  add_results(features, count, SHAPE(dim_offset(features->in, rows, 1)));
  add_results(features, count * (levels - 1), SHAPE(DYNAMIC));
}

static void set_example(Inference *in, Shape batch) {
  Features features = {in, batch, 0};
  add_sparse(&features, (in->op->result_count - attr_length(in, "dense_shapes")) / 3, 1);
  add_dense(&features, "dense_shapes", batch);
}

void shape_tf_parse_example(Inference *in) { set_example(in, operand_of_rank(in, 0, 1)); }
void shape_tf_parse_single_example(Inference *in) { set_example(in, operand_of_rank(in, 0, 0)); }

void shape_tf_parse_example_v2(Inference *in) {
  Features features = {in, operand_shape(in, 0), 0};
  add_sparse(&features, (size_t)int_attr(in, "num_sparse"), 1);
  add_dense(&features, "dense_shapes", features.batch);
  add_ragged(&features, (in->op->result_count - features.next) / 2, 1);
}

// The features of the context come first, then those that have a value for each step.
static void set_sequence_example(Inference *in, Shape batch, bool has_lengths) {
  Features features = {in, batch, 0};
  add_sparse(&features, (size_t)int_attr(in, "Ncontext_sparse"), 1);
  add_dense(&features, "context_dense_shapes", batch);
  add_ragged(&features, attr_length(in, "context_ragged_value_types"), 1);
  add_sparse(&features, (size_t)int_attr(in, "Nfeature_list_sparse"), 2);
  add_dense(&features, "feature_list_dense_shapes", shape_insert(in, batch, -1, DYNAMIC));
  if (has_lengths) add_results(&features, attr_length(in, "feature_list_dense_shapes"), batch);
  add_ragged(&features, attr_length(in, "feature_list_ragged_value_types"), 2);
  require(in, features.next == in->op->result_count);
}

void shape_tf_parse_sequence(Inference *in) {
  set_sequence_example(in, operand_of_rank(in, 0, 1), true);
}

void shape_tf_parse_sequence_v2(Inference *in) {
  set_sequence_example(in, operand_shape(in, 0), true);
}

void shape_tf_parse_single_sequence(Inference *in) {
  set_sequence_example(in, operand_of_rank(in, 0, 0), false);
}

// Values may be padded to different lengths, but all have the same batch.
void shape_tf_encode_proto(Inference *in) {
  Shape batch = UNKNOWN_SHAPE;
  for (size_t i = 1; i < in->op->operand_count; i++)
    batch = shape_merge(in, batch, shape_before(in, operand_shape(in, i), -1));
  set_result(in, 0, batch);
}

void shape_tf_decode_proto(Inference *in) {
  Shape batch = operand_shape(in, 0);
  set_result(in, 0, shape_insert(in, batch, -1, (int64_t)in->op->result_count - 1));
  set_results_from(in, 1, shape_insert(in, batch, -1, DYNAMIC));
}
