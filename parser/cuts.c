#include "parser/cuts.h"

enum { LONGEST_SEARCH = 1 << 20, LONGEST_LOCATION_LINE = 64 << 10 };

static Text window_at(const char *from, const char *end, size_t size) {
  return (Text){from, (size_t)(end - from) < size ? (size_t)(end - from) : size};
}

bool is_function_start(const char *at) {
  return is_at_text(at, "func.func ") || is_at_text(at, "\"func.func\"");
}

Cutter cut_between_functions(const Parser *parser, const char *end) {
  return (Cutter){.cut = parser->cursor, .end = end, .is_between_functions = true};
}

Cutter cut_between_ops(const Parser *parser) {
  const char *margin = parser->cursor;
  while (margin > parser->begin && margin[-1] == ' ') margin--;
  return (Cutter){parser->cursor, parser->end, (size_t)(parser->cursor - margin)};
}

// On a later line of `rest` than the first, which is removed up to there; null if there is none.
static const char *take_function_start(Text *rest) {
  while (text_split(rest, '\n'), rest->size) {
    const char *word = rest->data + (text_starts_with(*rest, "  ") ? 2 : 0);
    if (is_function_start(word)) return word;
  }
  return NULL;
}

static const char *next_cut_between_functions(Cutter *cutter) {
  Text left = text_between(cutter->cut, cutter->end);
  if (left.size > STRETCH_SIZE) {
    Text beyond = window_at(left.data + STRETCH_SIZE, cutter->end, LONGEST_SEARCH);
    const char *next = take_function_start(&beyond);
    if (next) return next;
  }
  cutter->is_done = true;
  if (left.size <= STRETCH_SIZE + LONGEST_SEARCH) return cutter->end;
  const char *last = cutter->cut;
  Text before = {left.data, STRETCH_SIZE};
  for (const char *start; (start = take_function_start(&before));) last = start;
  return last;
}

static const char *next_cut_between_ops(Cutter *cutter) {
  size_t indent = cutter->indent;
  Text rest = text_between(cutter->cut, cutter->end);
  while (text_split(&rest, '\n'), rest.size) {
    size_t spaces = 0;
    while (spaces <= indent && rest.data[spaces] == ' ') spaces++;
    const char *word = rest.data + spaces;
    if (spaces < indent && (*word == '}' || *word == '^')) break;
    if (!indent && *word == '}') break;
    if (spaces == indent && *word == '%' && word - cutter->cut >= STRETCH_SIZE) return word;
  }
  cutter->is_done = true;
  return rest.size ? rest.data : cutter->end;
}

Text cutter_take(Cutter *cutter) {
  const char *start = cutter->cut;
  if (!cutter->is_done)
    cutter->cut = cutter->is_between_functions ? next_cut_between_functions(cutter)
                                               : next_cut_between_ops(cutter);
  return text_between(start, cutter->cut);
}

// Null if the next line is of another kind, or far away.
static const char *location_line_after(const Parser *parser, const char *from) {
  Text rest = window_at(from, parser->end, LONGEST_LOCATION_LINE);
  text_split(&rest, '\n');
  return text_starts_with(rest, "#loc") ? rest.data : NULL;
}

const char *find_final_locations(const Parser *parser) {
  const char *first = parser->end;
  for (const char *low = parser->cursor, *high = parser->end; low < high;) {
    const char *middle = low + (high - low) / 2, *line = location_line_after(parser, middle);
    if (line) first = line;
    if (line)
      high = middle;
    else
      low = middle + 1;
  }
  return first;
}
