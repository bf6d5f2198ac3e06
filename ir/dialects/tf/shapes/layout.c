// Ops that rearrange all the elements of one tensor.
#include "ir/dialects/shapes/inference.h"
#include "ir/dialects/tf/window.h"

// The product of the known dimensions, and where the others are.
typedef struct Factors {
  int64_t product, unknown_count, unknown_axis;
} Factors;

static Factors factors_of(Inference *in, Shape shape) {
  Factors factors = {.product = 1};
  if (shape_element_count(in, shape) == 0) return (Factors){0};
  for (int64_t i = 0; i < shape.rank; i++) {
    if (shape.dims[i] == DYNAMIC) {
      factors.unknown_count++;
      factors.unknown_axis = i;
    } else {
      factors.product = dim_multiply(in, factors.product, shape.dims[i]);
    }
  }
  return factors;
}

void shape_tf_reshape(Inference *in) {
  Shape input = operand_shape(in, 0), shape = operand_as_shape(in, 1);
  if (is_ranked(input) && is_ranked(shape)) {
    Factors from = factors_of(in, input), to = factors_of(in, shape);
    if (from.unknown_count == 0 && to.unknown_count == 0) require(in, from.product == to.product);
    if (from.unknown_count == 1 && to.unknown_count == 0)
      dim_divide_evenly(in, to.product, from.product);
    if (from.unknown_count == 0 && to.unknown_count == 1)
      shape = shape_replace(in, shape, to.unknown_axis,
                            dim_divide_evenly(in, from.product, to.product));
  }
  set_result(in, 0, shape);
}

void shape_tf_expand_dims(Inference *in) {
  int64_t axis;
  if (operand_int(in, 1, &axis)) set_result(in, 0, shape_insert(in, operand_shape(in, 0), axis, 1));
}

void shape_tf_squeeze(Inference *in) {
  Shape input = operand_shape(in, 0);
  IntSpan axes = ints_attr(in, "squeeze_dims");
  // Without axes all ones go, and an unknown size may be one.
  if (!is_ranked(input) || (!axes.count && !shape_is_static(input))) return;
  bool *is_named = ARENA_ARRAY(in->scratch, bool, input.rank + 1);
  for (size_t i = 0; i < axes.count; i++)
    is_named[axis_in_rank(in, axes.items[i], input.rank)] = true;
  int64_t *dims = dims_create(in, input.rank), rank = 0;
  for (int64_t i = 0; i < input.rank; i++) {
    if (is_named[i])
      dim_merge(in, input.dims[i], 1);
    else if (axes.count || input.dims[i] != 1)
      dims[rank++] = input.dims[i];
  }
  set_result(in, 0, (Shape){rank, dims});
}

void shape_tf_transpose(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t count = shape_element_count(in, operand_shape(in, 1));
  // A permutation of one axis also suits a scalar.
  if (!is_ranked(input) && count < 2) return;
  if (!is_ranked(input)) input = shape_of_rank(in, count);
  require(in, count < 2 || count == input.rank);
  IntSpan order;
  if (!is_ranked(input) || !operand_ints(in, 1, &order)) {
    set_result(in, 0, shape_of_rank(in, input.rank));
  } else if (require(in, (int64_t)order.count == input.rank)) {
    int64_t *dims = dims_create(in, input.rank);
    for (size_t i = 0; i < order.count; i++) dims[i] = shape_dim(in, input, order.items[i]);
    set_result(in, 0, (Shape){input.rank, dims});
  }
}

void shape_tf_tile(Inference *in) {
  Shape input = operand_shape(in, 0), multiples = operand_as_shape(in, 1);
  if (is_ranked(input)) multiples = shape_with_rank(in, multiples, input.rank);
  if (is_ranked(multiples)) input = shape_with_rank(in, input, multiples.rank);
  if (!is_ranked(multiples) || !is_ranked(input)) return;
  int64_t *dims = dims_create(in, input.rank);
  for (int64_t i = 0; i < input.rank; i++)
    dims[i] = dim_multiply(in, input.dims[i], multiples.dims[i]);
  set_result(in, 0, (Shape){input.rank, dims});
}

void shape_tf_broadcast_to(Inference *in) {
  Shape input = operand_shape(in, 0), shape = operand_as_shape(in, 1);
  for (int64_t i = -1; is_ranked(shape) && -i <= input.rank; i--) {
    int64_t size = shape_dim(in, input, i), target = shape_dim(in, shape, i);
    if (size > 1) shape = shape_replace(in, shape, i, dim_merge(in, size, target));
  }
  set_result(in, 0, shape);
}

// `sign` is 1 to add the paddings and -1 to take them off.
static void set_padded(Inference *in, int64_t sign) {
  Shape input = operand_shape(in, 0), table = operand_of_rank(in, 1, 2);
  dim_merge(in, table.dims[1], 2);
  if (table.dims[0] != DYNAMIC) input = shape_with_rank(in, input, table.dims[0]);
  IntSpan paddings;
  if (!is_ranked(input) || !operand_ints(in, 1, &paddings)) {
    set_result(in, 0, shape_of_rank(in, input.rank));
  } else if (require(in, (int64_t)paddings.count == 2 * input.rank)) {
    int64_t *dims = dims_create(in, input.rank);
    for (int64_t i = 0; i < input.rank; i++) {
      int64_t total = dim_add(in, dim_from_size(in, paddings.items[2 * i]),
                              dim_from_size(in, paddings.items[2 * i + 1]));
      dims[i] = dim_offset(in, input.dims[i], sign * total);
    }
    set_result(in, 0, (Shape){input.rank, dims});
  }
}

void shape_tf_pad(Inference *in) { set_padded(in, 1); }

void shape_tf_pad_gradient(Inference *in) {
  if (operand_of_rank(in, 1, 2).dims[0] != DYNAMIC) set_padded(in, -1);
}

static void trade_space_and_depth(Inference *in, bool gains_depth) {
  Text format = string_attr(in, "data_format");
  ImageLayout layout = image_layout(format, 2);
  Shape shape = operand_of_rank(in, 0, text_is(format, "NCHW_VECT_C") ? 5 : 4);
  int64_t block = dim_from_size(in, int_attr(in, "block_size"));
  for (int64_t axis = 1; axis < 4; axis++) {
    bool is_depth = axis == layout.channel_axis;
    int64_t size = shape_dim(in, shape, axis);
    int64_t factor = is_depth ? dim_multiply(in, block, block) : block;
    size = is_depth == gains_depth ? dim_multiply(in, size, factor)
                                   : dim_divide_evenly(in, size, factor);
    shape = shape_replace(in, shape, axis, size);
  }
  set_result(in, 0, shape.rank == 5 ? shape_replace(in, shape, 4, 4) : shape);
}

void shape_tf_space_to_depth(Inference *in) { trade_space_and_depth(in, true); }
void shape_tf_depth_to_space(Inference *in) { trade_space_and_depth(in, false); }

// `blocks` has a size for each spatial axis. Operand `margins` holds the paddings or crops.
static void trade_space_and_batch(Inference *in, Shape blocks, size_t margins, bool gains_batch) {
  Shape shape = operand_of_rank_at_least(in, 0, blocks.rank + 1);
  IntSpan edges;
  bool is_known = operand_ints(in, margins, &edges);
  if (!require(in, is_ranked(blocks) && (!is_known || (int64_t)edges.count == 2 * blocks.rank)))
    return;
  int64_t batch = shape_dim(in, shape, 0), cells = shape_element_count(in, blocks);
  batch = gains_batch ? dim_multiply(in, batch, cells) : dim_divide_evenly(in, batch, cells);
  shape = shape_replace(in, shape, 0, batch);
  for (int64_t i = 0; i < blocks.rank; i++) {
    int64_t size = shape_dim(in, shape, i + 1), margin = DYNAMIC;
    if (is_known)
      margin = dim_add(in, dim_from_size(in, edges.items[2 * i]),
                       dim_from_size(in, edges.items[2 * i + 1]));
    size = gains_batch ? dim_divide_evenly(in, dim_add(in, size, margin), blocks.dims[i])
                       : dim_subtract(in, dim_multiply(in, size, blocks.dims[i]), margin);
    shape = shape_replace(in, shape, i + 1, size);
  }
  set_result(in, 0, shape);
}

static Shape block_operand(Inference *in) {
  IntSpan sizes;
  if (!operand_ints(in, 1, &sizes)) return shape_of_rank(in, operand_of_rank(in, 1, 1).dims[0]);
  for (size_t i = 0; i < sizes.count; i++) require(in, sizes.items[i] > 0);
  return shape_from_dims(sizes);
}

static void trade_square_blocks(Inference *in, bool gains_batch) {
  int64_t block = dim_from_size(in, int_attr(in, "block_size"));
  if (is_ranked(operand_shape(in, 0)))
    trade_space_and_batch(in, SHAPE(block, block), 1, gains_batch);
  else
    set_result(in, 0, shape_of_rank(in, 4));
}

void shape_tf_space_to_batch(Inference *in) { trade_square_blocks(in, true); }
void shape_tf_batch_to_space(Inference *in) { trade_square_blocks(in, false); }
void shape_tf_space_to_batch_nd(Inference *in) {
  trade_space_and_batch(in, block_operand(in), 2, true);
}
void shape_tf_batch_to_space_nd(Inference *in) {
  trade_space_and_batch(in, block_operand(in), 2, false);
}

void shape_tf_reverse_sequence(Inference *in) {
  Shape input = operand_shape(in, 0);
  int64_t axis = int_attr(in, "batch_dim");
  int64_t batch = dim_merge(in, shape_dim(in, input, axis), operand_of_rank(in, 1, 1).dims[0]);
  set_result(in, 0, shape_replace(in, input, axis, batch));
}
