#include "utils/explain/value_names.h"

void value_names_invent(ValueNames *names, const Value *value) {
  map_set_number(&names->invented, value, ++names->invented_count);
}

static bool is_name_part(char c) { return is_identifier_part(c) || c == '-' || c == '%'; }

// The "%a, %b:2" of "%a, %b:2 = op", found by looking back from the op.
static Text result_list_before(const Source *source, const char *op) {
  const char *begin = source->text.data, *end = op;
  while (end > begin && is_space(end[-1])) end--;
  if (end == begin || *--end != '=') return (Text){0};
  const char *start = end;
  while (start > begin && (is_name_part(start[-1]) || is_among(start[-1], " \t,:"))) start--;
  const char *first = memchr(start, '%', (size_t)(end - start));
  return first ? text_between(first, end) : (Text){0};
}

static bool write_result_name(Text list, size_t index, Buffer *out) {
  while (list.size) {
    Text count_text = text_trim(text_split(&list, ',')), name = text_split(&count_text, ':');
    size_t count = count_text.size ? strtoul(count_text.data, NULL, 10) : 1;
    if (index < count) {
      buffer_append_text(out, text_trim(name));
      if (count > 1) buffer_format(out, "#%zu", index);
      return true;
    }
    index -= count;
  }
  return false;
}

static bool write_source_name(const Context *context, const Value *value, Buffer *out) {
  const char *position = value_location(value).position;
  const Source *source = position ? context_source_at(context, position) : NULL;
  if (!source) return false;
  if (!value->is_argument)
    return write_result_name(result_list_before(source, position), value->index, out);
  if (*position != '%') return false;
  for (; is_name_part(*position); position++) buffer_append_char(out, *position);
  return true;
}

void value_names_write(void *names, const Value *value, Buffer *out) {
  ValueNames *known = names;
  if (!map_has(&known->invented, value)) {
    if (write_source_name(known->context, value, out)) return;
    value_names_invent(known, value);
  }
  buffer_format(out, "%%new%zu", map_get_number(&known->invented, value));
}

void value_names_free(ValueNames *names) { map_free(&names->invented); }
