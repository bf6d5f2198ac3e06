// Ops that join tensors, or take one apart.
#include "ir/dialects/shapes/inference.h"

static Shape concatenated(Inference *in, size_t first, size_t count, size_t axis_operand) {
  int64_t axis = 0, total = 0;
  bool is_known = operand_int(in, axis_operand, &axis);
  Shape others = UNKNOWN_SHAPE;
  for (size_t i = first; i < first + count; i++) {
    Shape part = operand_of_rank_at_least(in, i, 1);
    total = dim_add(in, total, is_known ? shape_dim(in, part, axis) : DYNAMIC);
    part = is_known ? shape_replace(in, part, axis, DYNAMIC) : shape_of_rank(in, part.rank);
    others = shape_merge(in, others, part);
  }
  return shape_replace(in, others, axis, total);
}

void shape_tf_concat(Inference *in) {
  set_result(in, 0, concatenated(in, 1, in->op->operand_count - 1, 0));
}

void shape_tf_concat_v2(Inference *in) {
  size_t count = in->op->operand_count - 1;
  set_result(in, 0, concatenated(in, 0, count, count));
}

// Each value comes with its least and its greatest.
void shape_tf_quantized_concat(Inference *in) {
  set_result(in, 0, concatenated(in, 1, in->op->operand_count / 3, 0));
  set_results_from(in, 1, SCALAR_SHAPE);
}

static Shape merged_operands(Inference *in) {
  Shape shape = UNKNOWN_SHAPE;
  for (size_t i = 0; i < in->op->operand_count; i++)
    shape = shape_merge(in, shape, operand_shape(in, i));
  return shape;
}

void shape_tf_pack(Inference *in) {
  set_result(in, 0,
             shape_insert(in, merged_operands(in), int_attr(in, "axis"), in->op->operand_count));
  set_result_common_subtype(in, 0);
}

void shape_tf_unpack(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t axis = int_attr(in, "axis");
  dim_merge(in, shape_dim(in, input, axis), in->op->result_count);
  set_results_from(in, 0, shape_remove(in, input, axis));
}

static Shape divided(Inference *in, Shape shape, int64_t axis, int64_t parts) {
  return shape_replace(in, shape, axis, dim_divide_evenly(in, shape_dim(in, shape, axis), parts));
}

static Shape multiplied(Inference *in, Shape shape, int64_t axis, int64_t copies) {
  return shape_replace(in, shape, axis, dim_multiply(in, shape_dim(in, shape, axis), copies));
}

void shape_tf_split(Inference *in) {
  Shape input = operand_shape(in, 1);
  int64_t axis;
  set_results_from(in, 0,
                   operand_int(in, 0, &axis) ? divided(in, input, axis, in->op->result_count)
                                             : shape_of_rank(in, input.rank));
}

// One size may be -1, which stands for whatever the others leave.
void shape_tf_split_v(Inference *in) {
  Shape input = operand_of_rank_at_least(in, 0, 1);
  int64_t axis;
  IntSpan sizes;
  if (!operand_int(in, 2, &axis)) {
    set_results_from(in, 0, shape_of_rank(in, input.rank));
  } else if (!operand_ints(in, 1, &sizes)) {
    set_results_from(in, 0, shape_replace(in, input, axis, DYNAMIC));
  } else if (require(in, sizes.count == in->op->result_count)) {
    int64_t rest = shape_dim(in, input, axis);
    for (size_t i = 0; i < sizes.count; i++)
      rest = dim_subtract(in, rest, sizes.items[i] == -1 ? 0 : sizes.items[i]);
    for (size_t i = 0; i < sizes.count; i++)
      set_result(in, i,
                 shape_replace(in, input, axis, sizes.items[i] == -1 ? rest : sizes.items[i]));
  }
}

void shape_tf_dynamic_partition(Inference *in) {
  Shape data = operand_shape(in, 0), partitions = operand_shape(in, 1);
  if (!is_ranked(partitions)) return;
  shape_merge(in, shape_before(in, data, partitions.rank), partitions);
  set_results_from(in, 0, shape_insert(in, shape_from(in, data, partitions.rank), 0, DYNAMIC));
}

static int64_t stitched_length(Inference *in, size_t count) {
  int64_t last = -1;
  for (size_t i = 0; i < count; i++) {
    IntSpan indices;
    if (!operand_ints(in, i, &indices)) return DYNAMIC;
    for (size_t j = 0; j < indices.count; j++)
      if (indices.items[j] > last) last = indices.items[j];
  }
  return last < 0 ? 0 : dim_offset(in, last, 1);
}

void shape_tf_dynamic_stitch(Inference *in) {
  size_t count = in->op->operand_count / 2;
  Shape row = UNKNOWN_SHAPE;
  for (size_t i = 0; i < count; i++) {
    Shape indices = operand_shape(in, i), data = operand_shape(in, count + i);
    if (!is_ranked(indices)) continue;
    shape_merge(in, shape_before(in, data, indices.rank), indices);
    row = shape_merge(in, row, shape_from(in, data, indices.rank));
  }
  set_result(in, 0, shape_insert(in, row, 0, stitched_length(in, count)));
}

void shape_tf_all_to_all(Inference *in) {
  int64_t count = dim_from_size(in, int_attr(in, "split_count"));
  Shape shape = multiplied(in, operand_shape(in, 0), int_attr(in, "concat_dimension"), count);
  set_result(in, 0, divided(in, shape, int_attr(in, "split_dimension"), count));
}

void shape_tf_partitioned_input(Inference *in) {
  Shape shape = merged_operands(in);
  int64_t axis = int_attr(in, "partition_dim");
  if (type_element(in->results[0])->dtype != DTYPE_RESOURCE)
    set_result(in, 0, axis == -1 ? shape : multiplied(in, shape, axis, in->op->operand_count));
}

void shape_tf_partitioned_output(Inference *in) {
  Shape shape = operand_shape(in, 0);
  int64_t axis = int_attr(in, "partition_dim");
  set_results_from(in, 0, axis == -1 ? shape : divided(in, shape, axis, in->op->result_count));
}

void shape_tf_reduce_scatter(Inference *in) {
  Shape input = operand_shape(in, 0), groups = operand_shape(in, 1);
  int64_t axis;
  if (groups.rank == 2 && operand_int(in, 2, &axis))
    set_result(in, 0, divided(in, input, axis, groups.dims[1]));
}

// There is a count of parts for each axis; none means that every device has the whole.
static Shape partitioned(Inference *in, Shape shape, bool is_cutting) {
  IntSpan counts = ints_attr(in, "partition_dims");
  for (size_t i = 0; i < counts.count; i++) {
    int64_t count = dim_from_size(in, counts.items[i]);
    shape = is_cutting ? divided(in, shape, (int64_t)i, count)
                       : multiplied(in, shape, (int64_t)i, count);
  }
  return shape;
}

void shape_tf_partitioned_input_v2(Inference *in) {
  if (in->results[0]->dtype != DTYPE_RESOURCE)
    set_result(in, 0, partitioned(in, merged_operands(in), false));
}

void shape_tf_partitioned_output_v2(Inference *in) {
  set_results_from(in, 0, partitioned(in, operand_shape(in, 0), true));
}
