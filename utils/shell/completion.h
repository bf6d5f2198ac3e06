// What Tab can make of a line.
#pragma once

#include "utils/shell/session.h"

typedef struct Completions {
  Text word;           // the end of the line that is being completed
  WordVector choices;  // sorted; each starts with the word
  Arena arena;
} Completions;

// `line` is what precedes the cursor.
Completions complete(const Session *session, Text line);
void completions_free(Completions *completions);
