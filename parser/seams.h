// The names that cross a cut in the text. A thread parses its stretch without knowing what came
// before, and the seam holds what is needed to join the stretch to that afterwards.
#pragma once

#include "parser/scopes.h"

typedef struct Seam {
  VECTOR(struct Definition) definitions;
  VECTOR(const struct Binding *) inner_names;  // defined, but out of scope again
  VECTOR(struct ForwardValue *) free_values;
} Seam;

// These two enclose a stretch, in the thread's parser. Closing fails if a block is branched to.
void seam_open(Parser *parser);
bool seam_close(Parser *parser, Seam *seam);
// In the parser of the whole text. Fails, and changes no IR, unless parsing the stretch there would
// have given the same result.
bool seam_join(Parser *parser, const Seam *seam);
void seam_free(Seam *seam);
