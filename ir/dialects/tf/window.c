#include "ir/dialects/tf/window.h"

bool padding_from_text(Text text, Padding *padding) {
  *padding = text_is(text, "SAME")       ? PADDING_SAME
             : text_is(text, "EXPLICIT") ? PADDING_EXPLICIT
                                         : PADDING_VALID;
  return *padding != PADDING_VALID || text_is(text, "VALID");
}

bool window_output_size(Window window, int64_t input, int64_t *output) {
  *output = DYNAMIC;
  if (window.stride < 1 || window.dilation < 1) return false;
  if (input == DYNAMIC) return true;
  if (window.padding == PADDING_SAME) {
    *output = input / window.stride + (input % window.stride != 0);
    return true;
  }
  if (window.size == DYNAMIC) return true;
  if (window.padding == PADDING_EXPLICIT &&
      !(checked_add(input, window.before, &input) && checked_add(input, window.after, &input)))
    return false;
  int64_t reach, room;
  if (window.size < 0 || !checked_multiply(window.size - 1, window.dilation, &reach) ||
      !checked_subtract(input, reach, &room) || !checked_add(room, window.stride - 1, &room) ||
      room / window.stride < 0)
    return false;
  *output = room / window.stride;
  return true;
}

ImageLayout image_layout(Text data_format, int64_t spatial_rank) {
  if (text_starts_with(data_format, "NC") || text_is(data_format, "CHANNELS_FIRST"))
    return (ImageLayout){.channel_axis = 1, .first_spatial_axis = 2};
  return (ImageLayout){.channel_axis = spatial_rank + 1, .first_spatial_axis = 1};
}
