// --verify-diagnostics: comments that say which diagnostics a chunk must produce.
//
//   // expected-error {{text}}           on this line; also -warning, -remark and -note
//   // expected-error@+2 {{text}}        or @-2, @above, @below, @unknown
//   // expected-error-re {{a {{.*}} b}}  with regular expressions in inner braces
#pragma once

#include "ir/core/context.h"

// Replaces the context's diagnostics by errors about those that were unexpected or missing.
// Returns whether there were none of either.
bool expectations_check(Context *context, Source *source, Text chunk, bool allows_unexpected);
// Where the line's expectation starts, or null if it has none.
const char *find_expectation(Text line);
// Whether `message` holds the pattern: text, with regular expressions in double braces.
bool pattern_is_found(Text written, const char *message);
