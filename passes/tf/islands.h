// Building islands and taking them apart.
#pragma once

#include "passes/rewrite/rewriter.h"

// An island that only yields. The insertion point moves into it, before the yield.
Op *island_create(Rewriter *rewriter, ValueSpan controls, ValueSpan yielded);
// Moves all of the island's ops but its yield to the insertion point.
void island_unwrap(Rewriter *rewriter, const Op *island);
