// Parsing a large module's functions on several threads.
#pragma once

#include "parser/scanner.h"

// Called at the start of a module's body. Appends as many of its ops to `block` as threads could
// parse, which may be none, and leaves the cursor after them. It never reports an error: whatever a
// thread cannot handle is left for the caller to parse.
void parse_ahead_in_parallel(Parser *parser, Block *block);
