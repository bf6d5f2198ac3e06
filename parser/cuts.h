// Guesses, from the look of its lines, at where the text ahead can be cut between two ops.
#pragma once

#include "parser/scanner.h"

enum { STRETCH_SIZE = 256 << 10 };

typedef struct Cutter {
  const char *cut;  // where the next stretch starts
  const char *end;
  size_t indent;
  bool is_between_functions, is_done;
} Cutter;

bool is_function_start(const char *at);
// Both start at the cursor. This goes up to `end`, or else up to a function so large that threads
// would not share the work.
Cutter cut_between_functions(const Parser *parser, const char *end);
// At lines that are indented as the cursor's is, up to one that is indented less.
Cutter cut_between_ops(const Parser *parser);
// The next stretch, or empty text.
Text cutter_take(Cutter *cutter);

// Where the lines of `#loc` begin that end the text; its end if there are none.
const char *find_final_locations(const Parser *parser);
