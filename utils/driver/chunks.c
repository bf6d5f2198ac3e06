#include "utils/driver/chunks.h"

Text chunk_take(Text *rest) {
  Text chunk = *rest;
  const char *end = chunk.data + chunk.size, *marker = chunk.data;
  for (; (marker = text_find(text_between(marker, end), SPLIT_MARKER)); marker++) {
    if (marker[strlen(SPLIT_MARKER)] == '-') continue;
    const char *line_end = memchr(marker, '\n', (size_t)(end - marker));
    *rest = text_between(line_end ? line_end : end, end);
    return text_between(chunk.data, marker);
  }
  *rest = (Text){0};
  return chunk;
}
