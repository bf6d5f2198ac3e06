// Block arguments that every predecessor gives the same value.
#pragma once

#include "passes/rewrite/rewriter.h"

// Makes their users take that value, in the regions of `op` itself, where every block must be
// reachable. The arguments stay, unused. Returns whether anything changed.
bool bypass_redundant_arguments(Rewriter *rewriter, const Op *op);
