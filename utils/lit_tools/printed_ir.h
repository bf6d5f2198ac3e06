// Printed IR as lines, with each value name traced to its value. Checks and diffs are made from
// this, so that neither depends on how values happen to be numbered.
#pragma once

#include "ir/core/context.h"

typedef struct Mention {
  Text name;                    // "%3", without a following "#1" or ":2"
  size_t value;                 // index into `definitions`
  bool is_result, is_argument;  // it is a use if neither
} Mention;

typedef struct PrintedLine {
  Text text;  // without indentation or a comment
  size_t indent;
  Text op;  // the op that it starts, or that its island wraps; empty if there is none
  size_t first_mention, mention_count;
  size_t values_in_scope;
} PrintedLine;

typedef struct PrintedIr {
  VECTOR(PrintedLine) lines;
  VECTOR(Mention) mentions;
  VECTOR(size_t) definitions;  // the line of each value
} PrintedIr;

// Accepts any text, and borrows it.
PrintedIr printed_ir_read(Context *context, Text text);
void printed_ir_free(PrintedIr *ir);

static inline const Mention *line_mentions(const PrintedIr *ir, const PrintedLine *line) {
  return line->mention_count ? &ir->mentions.items[line->first_mention] : NULL;
}

// The "@name" of a line that starts a function; otherwise empty.
Text function_named_by(Text line);
// What precedes a `//` outside strings.
Text code_of_line(Text line);
// The size of the quoted string that `text` starts with.
size_t string_size(Text text);
// If `text` starts with a string or a `dense<...>`, what is inside it; otherwise null `data`.
Text literal_contents(Text text);
