// Building islands.
#pragma once

#include "ir/core/effects.h"
#include "passes/rewrite/rewriter.h"

// An island that only yields. The insertion point moves into it, before the yield.
Op *island_create(Rewriter *rewriter, ValueSpan controls, ValueSpan yielded);
// Those of the ops in it.
EffectSet island_effects(const Op *island);
