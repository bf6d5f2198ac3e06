// Clean-ups that no rewrite of one op can do. Each returns whether it changed anything.
#pragma once

#include "passes/rewrite/rewriter.h"

typedef enum RegionSimplification {
  REGIONS_MERGED,  // also merge blocks that are alike, and drop arguments that are always the same
  REGIONS_PRUNED,  // erase unreachable blocks, dead ops, and values that only feed each other
  REGIONS_KEPT,
} RegionSimplification;

bool erase_unreachable_blocks(Rewriter *rewriter, Region *region);
// In all regions under `root`. With `skips_functions`, functions directly in `root` are left alone.
bool simplify_regions(Rewriter *rewriter, Op *root, RegionSimplification level,
                      bool skips_functions);

// merge_blocks.c: every block of the region must be reachable.
bool merge_alike_blocks(Rewriter *rewriter, Region *region);
bool drop_redundant_arguments(Rewriter *rewriter, Region *region);
