// Moving what does not change out of a loop.
#pragma once

#include "passes/rewrite/rewriter.h"

typedef bool HoistingPermit(const Op *op, void *data);

// Moves ops from the body of a loop with regions to just before it, if they use nothing
// of the loop's and are pure or else permitted. `permits` may be null.
void hoist_loop_invariants(Rewriter *rewriter, Op *loop, HoistingPermit *permits, void *data);
