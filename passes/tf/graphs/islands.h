// Building islands.
#pragma once

#include "passes/rewrite/rewriter.h"

// An island that only yields. The insertion point moves into it, before the yield.
Op *island_create(Rewriter *rewriter, ValueSpan controls, ValueSpan yielded);
