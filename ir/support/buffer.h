// Bytes being written. A zeroed Buffer grows in memory; one made by `buffer_to_file` drains into
// its file as it fills, so output of any size streams through a fixed window.
#pragma once

#include <stdarg.h>
#include <stdio.h>

#include "ir/support/memory.h"
#include "ir/support/text.h"

typedef struct Buffer {
  char *data;
  size_t size, capacity;
  FILE *file;
  size_t drained;  // how many bytes have gone to the file
  int error;       // errno of the first write that failed
  // If not null, called before each write to the file.
  void (*before_writing)(void *writer);
  void *writer;
} Buffer;

Buffer buffer_to_file(FILE *file);
// Returns whether every write so far reached the file.
bool buffer_flush(Buffer *buffer);
void buffer_free(Buffer *buffer);

void buffer_make_room(Buffer *buffer, size_t size);
void buffer_append_overflowing(Buffer *buffer, const char *bytes, size_t size);

// Space for `size` bytes at the end. The caller adds what it used to `buffer->size`.
static inline char *buffer_reserve(Buffer *buffer, size_t size) {
  if (size >= buffer->capacity - buffer->size) buffer_make_room(buffer, size);
  return buffer->data + buffer->size;
}

static inline void buffer_append(Buffer *buffer, const char *bytes, size_t size) {
  if (size >= buffer->capacity - buffer->size) {
    buffer_append_overflowing(buffer, bytes, size);
  } else if (size) {
    memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
  }
}

// For bytes that are followed by padding. Copying a fixed amount is faster than a call.
enum { BUFFER_PADDING = 32 };
static inline void buffer_append_padded(Buffer *buffer, const char *bytes, size_t size) {
  if (size > BUFFER_PADDING) {
    buffer_append(buffer, bytes, size);
    return;
  }
  memcpy(buffer_reserve(buffer, BUFFER_PADDING), bytes, BUFFER_PADDING);
  buffer->size += size;
}

static inline void buffer_append_char(Buffer *buffer, char c) {
  *buffer_reserve(buffer, 1) = c;
  buffer->size++;
}
static inline void buffer_append_text(Buffer *buffer, Text text) {
  buffer_append(buffer, text.data, text.size);
}
static inline void buffer_append_string(Buffer *buffer, const char *string) {
  buffer_append(buffer, string, strlen(string));
}

void buffer_append_unsigned(Buffer *buffer, uint64_t number);
void buffer_append_signed(Buffer *buffer, int64_t number);
static inline void buffer_append_repeated(Buffer *buffer, char c, size_t count) {
  if (count <= BUFFER_PADDING)
    memset(buffer_reserve(buffer, BUFFER_PADDING), c, BUFFER_PADDING);
  else
    memset(buffer_reserve(buffer, count), c, count);
  buffer->size += count;
}
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The contents of an in-memory buffer, followed by a NUL and valid until the next append.
Text buffer_text(Buffer *buffer);
