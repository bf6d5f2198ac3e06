// The arithmetic of a window that slides over an image, as in convolution and pooling.
#pragma once

#include "ir/core/ir.h"

typedef enum Padding { PADDING_VALID, PADDING_SAME, PADDING_EXPLICIT } Padding;

// A window along one axis.
typedef struct Window {
  int64_t size;  // may be DYNAMIC
  int64_t stride, dilation;
  Padding padding;
  int64_t before, after;  // explicit padding
} Window;

// Reads "VALID", "SAME" or "EXPLICIT".
bool padding_from_text(Text text, Padding *padding);

// How many places the window takes along an axis of `input` elements; DYNAMIC if that depends on
// something unknown. False if the stride or dilation is below 1, or the count would be negative.
bool window_output_size(Window window, int64_t input, int64_t *output);

// Where a data format puts the axes of an image. The batch is always axis 0.
typedef struct ImageLayout {
  int64_t channel_axis, first_spatial_axis;
} ImageLayout;

// "NCHW", "NCDHW" and their kin put channels first, and any other format puts them last.
ImageLayout image_layout(Text data_format, int64_t spatial_rank);
