// Files that hold a model, but not as MLIR text.
#pragma once

#include "ir/support/text.h"

// What the start of a source shows it to be, as in "this is ..."; null if it may be MLIR text.
const char *foreign_format(Text source);
