// The parts of a file between `// -----` markers.
#pragma once

#include "ir/support/text.h"

#define SPLIT_MARKER "// -----"

// Removes and returns the first chunk of `rest`, dropping the marker and the rest of its line.
// After the last chunk `rest->data` is null.
Text chunk_take(Text *rest);
