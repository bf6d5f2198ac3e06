// The arithmetic of Python's `begin:end:stride`, as tf.StridedSlice applies it to one axis.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SliceRange {
  int64_t begin, end;  // negative ones count from the end
  int64_t stride;      // not zero
  bool omits_begin, omits_end;
} SliceRange;

// The positions `first`, `first + stride` and so on.
typedef struct SlicePositions {
  int64_t first, count;
} SlicePositions;

// What the range selects from an axis of a known `size`.
SlicePositions slice_positions(SliceRange range, int64_t size);
