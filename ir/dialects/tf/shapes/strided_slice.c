// tf.StridedSlice, whose entries are Python's: `x[2, 1:-1:2, ..., None]`.
#include "ir/dialects/shapes/inference.h"
#include "ir/dialects/tf/slice_range.h"

typedef struct Slicing {
  IntSpan begin, end, strides;
  bool has_bounds;  // both `begin` and `end` are constant
  uint64_t begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_mask;
} Slicing;

static bool has_bit(uint64_t mask, size_t entry) { return entry < 64 && (mask >> entry & 1); }

static int64_t range_size(const Slicing *slicing, size_t entry, int64_t size) {
  SliceRange range = {.begin = slicing->has_bounds ? slicing->begin.items[entry] : 0,
                      .end = slicing->has_bounds ? slicing->end.items[entry] : 0,
                      .stride = slicing->strides.items[entry],
                      .omits_begin = has_bit(slicing->begin_mask, entry),
                      .omits_end = has_bit(slicing->end_mask, entry)};
  bool is_known = slicing->has_bounds || (range.omits_begin && range.omits_end);
  return is_known && size != DYNAMIC ? slice_positions(range, size).count : DYNAMIC;
}

// How many axes the entries after `entry` consume.
static int64_t axes_after(const Slicing *slicing, size_t entry) {
  int64_t count = 0;
  for (size_t i = entry + 1; i < slicing->strides.count; i++)
    count += !has_bit(slicing->new_axis_mask, i);
  return count;
}

static void check_index(Inference *in, const Slicing *slicing, size_t entry, int64_t size) {
  require(in, slicing->strides.items[entry] > 0);
  if (slicing->has_bounds && size != DYNAMIC) axis_in_rank(in, slicing->begin.items[entry], size);
}

static Shape sliced(Inference *in, Shape input, const Slicing *slicing) {
  int64_t *dims = dims_create(in, input.rank + (int64_t)slicing->strides.count), rank = 0, axis = 0;
  for (size_t entry = 0; entry < slicing->strides.count; entry++) {
    if (has_bit(slicing->ellipsis_mask, entry)) {
      for (int64_t end = input.rank - axes_after(slicing, entry); axis < end;)
        dims[rank++] = input.dims[axis++];
    } else if (has_bit(slicing->new_axis_mask, entry)) {
      dims[rank++] = 1;
    } else if (!require(in, axis < input.rank && slicing->strides.items[entry] != 0)) {
      break;
    } else if (has_bit(slicing->shrink_mask, entry)) {
      check_index(in, slicing, entry, input.dims[axis++]);
    } else {
      dims[rank++] = range_size(slicing, entry, input.dims[axis++]);
    }
  }
  while (axis < input.rank) dims[rank++] = input.dims[axis++];
  return (Shape){rank, dims};
}

void shape_tf_strided_slice(Inference *in) {
  Shape input = operand_shape(in, 0);
  Slicing slicing = {.begin_mask = (uint64_t)int_attr(in, "begin_mask"),
                     .end_mask = (uint64_t)int_attr(in, "end_mask"),
                     .ellipsis_mask = (uint64_t)int_attr(in, "ellipsis_mask"),
                     .new_axis_mask = (uint64_t)int_attr(in, "new_axis_mask"),
                     .shrink_mask = (uint64_t)int_attr(in, "shrink_axis_mask")};
  infer_by_signature(in, "_, [n], [n], [n] -> *");
  if (!is_ranked(input) || !operand_ints(in, 3, &slicing.strides)) return;
  slicing.has_bounds = operand_ints(in, 1, &slicing.begin) && operand_ints(in, 2, &slicing.end);
  size_t count = slicing.strides.count;
  require(in, !slicing.has_bounds || (slicing.begin.count == count && slicing.end.count == count));
  if (require(in, (slicing.ellipsis_mask & (slicing.ellipsis_mask - 1)) == 0) && !in->has_failed)
    set_result(in, 0, sliced(in, input, &slicing));
}
