// A borrowed run of bytes, and ASCII character classes that ignore the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct Text {
  const char *data;
  size_t size;
} Text;

// For "%.*s".
#define TEXT_ARGS(text) (int)(text).size, (text).data

static inline Text text_of(const char *string) { return (Text){string, strlen(string)}; }
static inline Text text_between(const char *begin, const char *end) {
  return (Text){begin, (size_t)(end - begin)};
}
static inline Text text_after(Text text, size_t skipped) {
  return (Text){text.data + skipped, text.size - skipped};
}
static inline bool text_equal(Text a, Text b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}
static inline bool text_is(Text text, const char *string) {
  return text_equal(text, text_of(string));
}
static inline bool text_starts_with(Text text, const char *prefix) {
  size_t size = strlen(prefix);
  return text.size >= size && memcmp(text.data, prefix, size) == 0;
}

bool text_starts_with_any(Text text, const char *characters);
// Removes `prefix` if `rest` starts with it, and says whether it did.
bool text_take_prefix(Text *rest, const char *prefix);
bool text_ends_with(Text text, const char *suffix);
// Orders as memcmp does, a prefix first.
int text_compare(Text a, Text b);
// The first occurrence, or null.
const char *text_find(Text text, const char *needle);
Text text_trim(Text text);
// Removes and returns what precedes the first `separator` (all of `rest` if there is none).
Text text_split(Text *rest, char separator);
// Whether `item` is among the parts of `list`, as `text_split` finds them.
bool text_list_contains(Text list, char separator, Text item);
// How many of the first bytes stand for themselves between quotes: printable ASCII but `"` and `\`.
size_t text_plain_length(Text text);
// Whether MLIR can write it without quotes: letter or `_`, then letters, digits and `_$.`.
bool text_is_identifier(Text text);

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }
static inline bool is_identifier_start(char c) { return is_letter(c) || c == '_'; }
static inline bool is_identifier_part(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == '$';
}
// Unlike strchr, this does not find NUL.
static inline bool is_among(char c, const char *characters) { return c && strchr(characters, c); }
// Negative for anything but a hex digit.
static inline int hex_digit_value(char c) {
  if (is_digit(c)) return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : -1;
}
