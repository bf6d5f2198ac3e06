// The commands of a lit test: RUN lines joined where they continue, with what DEFINE and REDEFINE
// lines say put in. lit's own substitutions, such as `%s`, stay as they are.
#pragma once

#include "ir/support/arena.h"
#include "ir/support/text.h"
#include "ir/support/vector.h"

typedef struct ScriptLine {
  const char *position;  // of its keyword in the test
  Text command;
} ScriptLine;

typedef struct Script {
  VECTOR(ScriptLine) lines;
  const char *problem, *problem_position;  // the first line that lit would reject, if any
} Script;

// Accepts any text. The caller frees `lines`; all else is in the arena.
Script script_read(Arena *arena, Text test);
// The first RUN, DEFINE or REDEFINE keyword of the line, or null.
const char *find_script_keyword(Text line);
// The first substitution in the word but %s, %S, %p and %%; empty if there is none.
Text unknown_substitution(const char *word);
