#include "ir/support/buffer.h"

#include <errno.h>
#include <stdlib.h>

// Small enough that the C library takes it from the heap, and does not map it.
enum { FILE_WINDOW = 120 << 10 };

Buffer buffer_to_file(FILE *file) {
  return (Buffer){.data = memory_allocate(FILE_WINDOW, 1), .capacity = FILE_WINDOW, .file = file};
}

static void write_to_file(Buffer *buffer, const char *bytes, size_t size) {
  buffer->drained += size;
  if (size && buffer->before_writing) buffer->before_writing(buffer->writer);
  if (size && !buffer->error && fwrite(bytes, 1, size, buffer->file) != size) buffer->error = errno;
}

static void drain(Buffer *buffer) {
  write_to_file(buffer, buffer->data, buffer->size);
  buffer->size = 0;
}

bool buffer_flush(Buffer *buffer) {
  if (!buffer->file) return true;
  drain(buffer);
  if (fflush(buffer->file) != 0 && !buffer->error) buffer->error = errno;
  return !buffer->error;
}

void buffer_free(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}

void buffer_make_room(Buffer *buffer, size_t size) {
  if (buffer->file) drain(buffer);
  if (size < buffer->capacity - buffer->size) return;
  size_t doubled = buffer->capacity ? buffer->capacity * 2 : 256, needed = buffer->size + size + 1;
  buffer->capacity = doubled > needed ? doubled : needed;
  buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
}

void buffer_append_overflowing(Buffer *buffer, const char *bytes, size_t size) {
  if (buffer->file && size >= buffer->capacity / 2) {
    drain(buffer);
    write_to_file(buffer, bytes, size);
  } else if (size) {
    memcpy(buffer_reserve(buffer, size), bytes, size);
    buffer->size += size;
  }
}

// Works out digits all at once, a byte to each, since most of what is printed afresh is the numbers
// of values. Each half of `fours` is below 10,000.
static uint64_t digits_of_fours(uint64_t fours) {
  uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007F0000007FU;
  uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
  uint64_t tens = (twos * 103 >> 10) & 0x000F000F000F000FU;
  return tens | (twos - tens * 10) << 8;
}

OUT_OF_LINE static void append_long_number(Buffer *buffer, uint64_t number) {
  enum { NINE_DIGITS = 100000000 };
  bool is_long = number >= NINE_DIGITS;
  if (is_long) buffer_append_unsigned(buffer, number / NINE_DIGITS);
  number %= NINE_DIGITS;
  uint64_t digits = digits_of_fours(number / 10000 | number % 10000 << 32);
  size_t zeros = is_long ? 0 : (size_t)__builtin_ctzll(digits | (uint64_t)1 << 56) / 8;
  digits = digits >> 8 * zeros | 0x3030303030303030U;
  memcpy(buffer_reserve(buffer, sizeof digits), &digits, sizeof digits);
  buffer->size += sizeof digits - zeros;
}

void buffer_append_unsigned(Buffer *buffer, uint64_t number) {
  if (number >= 10000) {
    append_long_number(buffer, number);
    return;
  }
  size_t zeros = (size_t)(number < 10) + (number < 100) + (number < 1000);
  uint32_t digits = (uint32_t)digits_of_fours(number) >> 8 * zeros | 0x30303030U;
  memcpy(buffer_reserve(buffer, sizeof digits), &digits, sizeof digits);
  buffer->size += sizeof digits - zeros;
}

void buffer_append_signed(Buffer *buffer, int64_t number) {
  if (number < 0) buffer_append_char(buffer, '-');
  buffer_append_unsigned(buffer, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vformat(buffer, format, arguments);
  va_end(arguments);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
  va_list measured;
  va_copy(measured, arguments);
  int length = vsnprintf(NULL, 0, format, measured);
  va_end(measured);
  if (length < 0) memory_exhausted();
  vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
  buffer->size += (size_t)length;
}

Text buffer_text(Buffer *buffer) {
  *buffer_reserve(buffer, 0) = '\0';
  return (Text){buffer->data, buffer->size};
}
