#include "ir/support/text.h"

#include "ir/support/simd.h"

const uint8_t identifier_roles[256] = {
    ['a' ... 'z'] = IDENTIFIER_START, ['A' ... 'Z'] = IDENTIFIER_START, ['_'] = IDENTIFIER_START,
    ['0' ... '9'] = IDENTIFIER_PART,  ['.'] = IDENTIFIER_PART,          ['$'] = IDENTIFIER_PART};

bool text_starts_with_any(Text text, const char *characters) {
  return text.size && is_among(text.data[0], characters);
}

bool text_take_prefix(Text *rest, const char *prefix) {
  if (!text_starts_with(*rest, prefix)) return false;
  *rest = text_after(*rest, strlen(prefix));
  return true;
}

bool text_ends_with(Text text, const char *suffix) {
  size_t size = strlen(suffix);
  return text.size >= size && text_is(text_after(text, text.size - size), suffix);
}

int text_compare(Text a, Text b) {
  size_t shared = a.size < b.size ? a.size : b.size;
  int order = shared ? memcmp(a.data, b.data, shared) : 0;
  return order ? order : (a.size > b.size) - (a.size < b.size);
}

const char *text_find(Text text, const char *needle) {
  return text.size ? memmem(text.data, text.size, needle, strlen(needle)) : NULL;
}

Text text_trim(Text text) {
  while (text.size && is_space(text.data[0])) text = text_after(text, 1);
  while (text.size && is_space(text.data[text.size - 1])) text.size--;
  return text;
}

Text text_split(Text *rest, char separator) {
  const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
  Text head = found ? text_between(rest->data, found) : *rest;
  if (rest->size) *rest = text_after(*rest, head.size + (found != NULL));
  return head;
}

bool text_list_contains(Text list, char separator, Text item) {
  while (list.size)
    if (text_equal(text_split(&list, separator), item)) return true;
  return false;
}

size_t text_plain_length(Text text) {
  size_t length = 0;
#if HAS_SSE2
  for (; length < text.size && text.size >= 16; length += 16) {
    if (length > text.size - 16) length = text.size - 16;
    __m128i bytes = load_16(text.data + length);
    __m128i special = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('"')),
                                   _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
    unsigned plain =
        (unsigned)_mm_movemask_epi8(_mm_andnot_si128(special, bytes_in_range(bytes, ' ', '~')));
    if (plain != 0xFFFF) return length + (size_t)__builtin_ctz(~plain);
  }
#endif
  for (; length < text.size; length++) {
    char c = text.data[length];
    if (c < ' ' || c > '~' || c == '"' || c == '\\') break;
  }
  return length;
}

bool text_is_identifier(Text text) {
  if (!text.size || !is_identifier_start(text.data[0])) return false;
  for (size_t i = 1; i < text.size; i++)
    if (!is_identifier_part(text.data[i])) return false;
  return true;
}
