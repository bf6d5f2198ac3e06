// A borrowed run of bytes, and ASCII character classes that ignore the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Text {
  const char *data;
  size_t size;
} Text;

typedef struct TextSpan {
  const Text *items;
  size_t count;
} TextSpan;

// For "%.*s".
#define TEXT_ARGS(text) (int)(text).size, (text).data

static inline Text text_of(const char *string) { return (Text){string, strlen(string)}; }
static inline Text text_between(const char *begin, const char *end) {
  return (Text){begin, (size_t)(end - begin)};
}
static inline Text text_after(Text text, size_t skipped) {
  return (Text){text.data + skipped, text.size - skipped};
}
static inline uint64_t load_word(const char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}
// The top bit of the word's first byte that is `wanted`; 0 if none is.
static inline uint64_t word_find(uint64_t word, char wanted) {
  const uint64_t ones = 0x0101010101010101U;
  uint64_t differences = word ^ ones * (uint8_t)wanted;
  uint64_t found = (differences - ones) & ~differences & ones << 7;
  return found & -found;
}
// Most names fit in two words, and comparing those costs less than a call.
static inline bool text_equal(Text a, Text b) {
  if (a.size != b.size) return false;
  if (a.size < 8 || a.size > 16) return a.size == 0 || memcmp(a.data, b.data, a.size) == 0;
  return load_word(a.data) == load_word(b.data) &&
         load_word(a.data + a.size - 8) == load_word(b.data + a.size - 8);
}
static inline bool text_is(Text text, const char *string) {
  // Searches by name mostly fail at once, and so need not measure the string.
  return (!text.size || *text.data == *string) && text_equal(text, text_of(string));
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

// What follows a noun that there are so many of.
static inline const char *plural_ending(size_t count) { return count == 1 ? "" : "s"; }

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }
// A table, since scanning names is much of parsing.
enum { IDENTIFIER_PART = 1, IDENTIFIER_START = 2 };
extern const uint8_t identifier_roles[256];
static inline bool is_identifier_start(char c) {
  return identifier_roles[(uint8_t)c] == IDENTIFIER_START;
}
static inline bool is_identifier_part(char c) { return identifier_roles[(uint8_t)c]; }
// Unlike strchr, this does not find NUL.
static inline bool is_among(char c, const char *characters) { return c && strchr(characters, c); }
// Negative for anything but a hex digit.
static inline int hex_digit_value(char c) {
  if (is_digit(c)) return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : -1;
}
