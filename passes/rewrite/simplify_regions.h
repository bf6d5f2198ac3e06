// Clean-ups that no rewrite of one op can do. Each returns whether it changed anything.
#pragma once

#include "passes/rewrite/rewriter.h"

bool erase_unreachable_blocks(Rewriter *rewriter, Region *region);
// In all regions under `root`: unreachable blocks, dead ops, and values that only feed each other
// through branches. With `skips_functions`, functions directly in `root` are left alone.
bool simplify_regions(Rewriter *rewriter, Op *root, bool skips_functions);
