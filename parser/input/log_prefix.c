#include "parser/input/log_prefix.h"

#include "ir/support/memory.h"

// Each function that measures a prefix returns 0 if the line has none of its kind.

static size_t span(Text line, size_t from, const char *characters) {
  while (from < line.size && is_among(line.data[from], characters)) from++;
  return from;
}

// In `pattern`, 9 stands for any digit.
static bool starts_like(Text line, const char *pattern) {
  for (size_t i = 0; pattern[i]; i++)
    if (i == line.size ||
        (pattern[i] == '9' ? !is_digit(line.data[i]) : line.data[i] != pattern[i]))
      return false;
  return true;
}

// 2024-05-01T12:00:00.5Z, or a date and a time on their own.
static size_t timestamp_size(Text line) {
  if (!starts_like(line, "9999-99-99") && !starts_like(line, "9999/99/99") &&
      !starts_like(line, "99:99:99"))
    return 0;
  return span(line, 0, "0123456789-/:.,+TZ");
}

// "I0501 12:00:00.5 77 file.cc:12]", or "I path/file.cc:12]" after TensorFlow's own timestamp.
static size_t glog_size(Text line) {
  enum { LONGEST = 300 };
  if (line.size < 2 || span(line, 0, "IWEFV") != 1 ||
      (line.data[1] != ' ' && !starts_like(text_after(line, 1), "9999")))
    return 0;
  const char *end = memchr(line.data, ']', line.size < LONGEST ? line.size : LONGEST);
  return end && is_digit(end[-1]) ? (size_t)(end + 1 - line.data) : 0;
}

// "INFO", "INFO:" or Python's "INFO:logger:".
static size_t level_size(Text line) {
  static const char *const levels[] = {"DEBUG", "INFO", "WARNING", "WARN", "ERROR"};
  for (size_t i = 0; i < COUNT_OF(levels); i++) {
    size_t size = strlen(levels[i]), end = size + 1;
    if (!text_starts_with(line, levels[i]) || size == line.size) continue;
    if (line.data[size] != ':') return line.data[size] == ' ' ? size : 0;
    while (end < line.size && is_identifier_part(line.data[end])) end++;
    return end < line.size && line.data[end] == ':' ? end + 1 : size + 1;
  }
  return 0;
}

// "[INFO]" or "[12:00:00]", but not a row of a constant.
static size_t tag_size(Text line) {
  enum { LONGEST = 80 };
  if (line.size < 3 || line.data[0] != '[') return 0;
  Text inside = text_after(line, 1);
  bool is_capital = inside.data[0] >= 'A' && inside.data[0] <= 'Z';
  const char *end = memchr(line.data, ']', line.size < LONGEST ? line.size : LONGEST);
  return end && (is_capital || timestamp_size(inside)) ? (size_t)(end + 1 - line.data) : 0;
}

static size_t quote_size(Text line) { return starts_like(line, "> ") || text_is(line, ">"); }

Text skip_log_prefixes(Text line) {
  static size_t (*const measures[])(Text) = {timestamp_size, glog_size, level_size, tag_size,
                                             quote_size};
  for (Text rest = line;;) {
    size_t size = 0;
    for (size_t i = 0; !size && i < COUNT_OF(measures); i++) size = measures[i](rest);
    if (!size) return line;
    line = text_after(rest, size);
    rest = text_after(line, span(line, 0, " \t"));
    if (starts_like(rest, "- ")) rest = line = text_after(rest, 2);
  }
}
