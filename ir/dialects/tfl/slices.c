// Where the runtime's strided slice means what TensorFlow's does.
#include "ir/dialects/accessors.h"
#include "ir/dialects/tfl/tfl.h"

static uint64_t mask_of(const Op *slice, const char *name, int64_t count) {
  uint64_t mask = (uint64_t)op_int_attr(slice, name);
  return count < 0 || count >= 64 ? mask : mask & (((uint64_t)1 << count) - 1);
}

int64_t tfl_ellipsis_length(const Op *slice, int64_t rank, int64_t count) {
  uint64_t added =
      mask_of(slice, KEY_new_axis_mask, count) & ~mask_of(slice, KEY_ellipsis_mask, count);
  int64_t length = rank - (count - 1);
  for (; added; added &= added - 1) length++;
  return length;
}

bool tfl_reads_masks_alike(const Op *slice, int64_t rank, int64_t count) {
  uint64_t shrunk = mask_of(slice, KEY_shrink_axis_mask, count);
  uint64_t added = mask_of(slice, KEY_new_axis_mask, count);
  uint64_t ellipsis = mask_of(slice, KEY_ellipsis_mask, count);
  if (shrunk & (mask_of(slice, KEY_begin_mask, count) | added) || ellipsis & (shrunk | added) ||
      ellipsis != (uint64_t)op_int_attr(slice, KEY_ellipsis_mask))
    return false;
  return !ellipsis || rank < 0 || count < 0 || tfl_ellipsis_length(slice, rank, count) > 0;
}
