#include "ir/dialects/hlo/hlo.h"

// What is between the angle brackets.
static Text contents_of(const Attr *attr) {
  Text text = attr_is(attr, ATTR_OPAQUE) ? name_text(attr->name) : (Text){0};
  if (!text_ends_with(text, ">")) return (Text){0};
  text_split(&text, '<');
  return text.size ? (Text){text.data, text.size - 1} : (Text){0};
}

Text hlo_keyword(const Attr *attr) {
  Text contents = contents_of(attr);
  if (contents.size) text_split(&contents, ' ');
  for (size_t i = 0; i < contents.size; i++)
    if (!is_letter(contents.data[i])) return (Text){0};
  return contents;
}

// Axes are small, so a long number is a mistake.
static bool read_axis(Text digits, IntVector *values) {
  enum { MOST_DIGITS = 9 };
  if (!digits.size || digits.size > MOST_DIGITS || strspn(digits.data, "0123456789") != digits.size)
    return false;
  vector_push(values, strtoll(digits.data, NULL, 10));
  return true;
}

bool hlo_read_field(const Attr *attr, const char *name, IntVector *values) {
  Text contents = contents_of(attr);
  const char *found = contents.size ? text_find(contents, name) : NULL;
  if (!found) return contents.data != NULL;
  Text rest = text_between(found + strlen(name), contents.data + contents.size);
  if (!text_is(text_trim(text_split(&rest, '[')), "=") || !text_find(rest, "]")) return false;
  for (Text items = text_trim(text_split(&rest, ']')); items.size;)
    if (!read_axis(text_trim(text_split(&items, ',')), values)) return false;
  return true;
}
