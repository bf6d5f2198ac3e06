#include "utils/lit_tools/patterns.h"

#include "utils/lit_tools/directives.h"
#include "utils/lit_tools/printed_ir.h"

enum { LONGEST_LITERAL = 400, KEPT_OF_LITERAL = 40 };

void pattern_start(const CheckOptions *options, const char *suffix, size_t indent, Buffer *out) {
  buffer_format(out, "// %s%s:", options->prefix, suffix);
  buffer_append_repeated(out, ' ', strlen("-LABEL") - strlen(suffix) + 1 + indent);
}

// A brace just before would be taken for the first of the pair.
static void open_regex(Buffer *out) {
  bool follows_brace = out->size && out->data[out->size - 1] == '{';
  buffer_append_string(out, follows_brace ? "{[{]" : "{{");
}

static void append_regex(const char *regex, Buffer *out) {
  open_regex(out);
  buffer_format(out, "%s}}", regex);
}

// Appends the first `size` bytes of `text` as a regular expression.
static void append_disguised(Text text, size_t size, Buffer *out) {
  open_regex(out);
  for (size_t i = 0; i < size; i++)
    buffer_format(out, text.data[i] == '[' ? "\\%c" : "[%c]", text.data[i]);
  buffer_append_string(out, "}}");
}

static void append_exact(const CheckOptions *options, Text text, Buffer *out) {
  for (size_t at = 0; at < text.size;) {
    Text rest = text_after(text, at);
    size_t size = 1;
    while ((rest.data[0] == '[' || rest.data[0] == '{') && size < rest.size &&
           rest.data[size] == rest.data[0])
      size++;
    if (size > 1 || starts_keyword(text, at, options->all_prefixes, options->split_marker))
      append_disguised(rest, size, out);
    else
      buffer_append_char(out, rest.data[0]);
    at += size;
  }
}

// The size of `"file":1:2` at the start of `text`, or 0.
static size_t own_location_size(const CheckOptions *options, Text text) {
  if (text.data[0] != '"' || !text_is(literal_contents(text), options->file_name)) return 0;
  size_t size = string_size(text);
  if (!text_starts_with(text_after(text, size), ":")) return 0;
  while (size < text.size && (text.data[size] == ':' || is_digit(text.data[size]))) size++;
  return size;
}

void pattern_append(const CheckOptions *options, Text text, Buffer *out) {
  const char *written = text.data, *end = text.data + text.size;
  for (const char *at = written; at < end; at++) {
    Text rest = text_between(at, end), contents = literal_contents(rest);
    if (!contents.data) continue;
    Text skipped = {at, own_location_size(options, rest)};
    if (contents.size > LONGEST_LITERAL) skipped = text_after(contents, KEPT_OF_LITERAL);
    at = contents.data + contents.size;
    if (!skipped.size) continue;
    append_exact(options, text_between(written, skipped.data), out);
    if (skipped.size > LONGEST_MATCHED_LINE) {
      buffer_append_char(out, '\n');
      pattern_start(options, "-SAME", 6, out);
    } else {
      append_regex(".*", out);
    }
    written = skipped.data + skipped.size;
    if (written > at) at = written - 1;
  }
  append_exact(options, text_between(written, end), out);
}
