#include "ir/dialects/tf/slice_range.h"

// A walk backwards may end just before the first element, and one forwards just after the last.
static int64_t clamp_bound(int64_t bound, int64_t size, bool is_backwards) {
  int64_t lowest = is_backwards ? -1 : 0, highest = size + lowest;
  if (bound < 0) bound += size;
  return bound < lowest ? lowest : bound > highest ? highest : bound;
}

SlicePositions slice_positions(SliceRange range, int64_t size) {
  bool is_backwards = range.stride < 0;
  int64_t first = is_backwards ? size - 1 : 0, past = is_backwards ? -1 : size;
  if (!range.omits_begin) first = clamp_bound(range.begin, size, is_backwards);
  if (!range.omits_end) past = clamp_bound(range.end, size, is_backwards);
  int64_t distance = past - first;
  if ((distance < 0) != is_backwards) return (SlicePositions){first, 0};
  return (SlicePositions){first, distance / range.stride + (distance % range.stride != 0)};
}
