#include "parser/input/encoding.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD, ESCAPE = 0x1B };

typedef struct Encoding {
  size_t unit_size;
  bool is_big_endian;
} Encoding;

static uint32_t unit_at(Text text, size_t offset, Encoding encoding) {
  uint32_t unit = 0;
  for (size_t i = 0; i < encoding.unit_size && offset + encoding.unit_size <= text.size; i++)
    unit = unit << 8 |
           (uint8_t)text.data[offset + (encoding.is_big_endian ? i : encoding.unit_size - 1 - i)];
  return unit;
}

static bool is_ascii(uint32_t unit) { return unit >= '\t' && unit < 0x7F; }

static bool starts_in(Text text, Encoding encoding) {
  uint32_t first = unit_at(text, 0, encoding);
  return first == BYTE_ORDER_MARK ||
         (is_ascii(first) && is_ascii(unit_at(text, encoding.unit_size, encoding)));
}

static void append_utf8(Buffer *out, uint32_t code) {
  static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
  if (code > 0x10FFFF || code >> 11 == 0xD800 >> 11) code = REPLACEMENT_CHARACTER;
  unsigned trailing = (unsigned)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  buffer_append_char(out, (char)(leads[trailing] | code >> 6 * trailing));
  while (trailing--) buffer_append_char(out, (char)(0x80 | (code >> 6 * trailing & 0x3F)));
}

static void decode(Text text, Encoding encoding, Buffer *out) {
  for (size_t at = 0; at < text.size; at += encoding.unit_size) {
    uint32_t code = unit_at(text, at, encoding);
    uint32_t next = unit_at(text, at + encoding.unit_size, encoding);
    if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
      at += encoding.unit_size;
    }
    if (code != BYTE_ORDER_MARK || at) append_utf8(out, code);
  }
}

bool decode_to_utf8(Text text, Buffer *repaired) {
  static const Encoding encodings[] = {{4, false}, {4, true}, {2, false}, {2, true}};
  for (size_t i = 0; i < COUNT_OF(encodings); i++) {
    if (!starts_in(text, encodings[i])) continue;
    decode(text, encodings[i], repaired);
    return true;
  }
  return false;
}

bool replace_lone_returns(Text text, Buffer *repaired) {
  enum { LOOKED_AT = 4096 };
  const char *first = memchr(text.data, '\r', text.size < LOOKED_AT ? text.size : LOOKED_AT);
  if (!first || first[strspn(first, "\r")] == '\n' ||
      memchr(text.data, '\n', (size_t)(first - text.data)))
    return false;
  for (size_t i = 0; i < text.size; i++)
    buffer_append_char(
        repaired, (char)(text.data[i] == '\r' && text.data[i + 1] != '\n' ? '\n' : text.data[i]));
  return true;
}

// escape-code ::= ESC ('[' {parameter} | '(') final. The size is 0 if there is none.
static size_t escape_code_size(const char *at) {
  if (at[0] != ESCAPE || (at[1] != '[' && at[1] != '(')) return 0;
  size_t size = 2 + strspn(at + 2, "0123456789:;?");
  return is_letter(at[size]) ? size + 1 : 0;
}

static const struct Stray {
  const char *bytes, *replacement;
} strays[] = {
    {"\xEF\xBB\xBF", ""},                 // byte-order mark
    {"\xE2\x80\x8B", ""},                 // zero-width space
    {"\xC2\xA0", " "},                    // no-break space
    {"\xE2\x80\xAF", " "},                // narrow no-break space
    {"\xE3\x80\x80", " "},                // ideographic space
    {"\f", " "},           {"\x1A", ""},  // DOS's end of file
};

static const struct Stray *stray_at(Text rest) {
  if (rest.data[0] >= ' ' && rest.data[0] <= '~') return NULL;
  for (size_t i = 0; i < COUNT_OF(strays); i++)
    if (text_starts_with(rest, strays[i].bytes)) return &strays[i];
  return NULL;
}

bool remove_stray_characters(Text text, Buffer *repaired) {
  bool is_in_string = false, is_escaped = false;
  const char *kept = text.data;
  for (Text rest = text; rest.size;) {
    const struct Stray *stray = is_in_string ? NULL : stray_at(rest);
    size_t size = stray ? strlen(stray->bytes) : escape_code_size(rest.data);
    if (size) {
      buffer_append_text(repaired, text_between(kept, rest.data));
      if (stray) buffer_append_string(repaired, stray->replacement);
      kept = rest.data + size;
    } else {
      char c = rest.data[0];
      is_in_string = c != '\n' && is_in_string != (c == '"' && !is_escaped);
      is_escaped = c == '\\' && !is_escaped;
    }
    rest = text_after(rest, size ? size : 1);
  }
  if (kept == text.data) return false;
  buffer_append_text(repaired, text_between(kept, text.data + text.size));
  return true;
}
