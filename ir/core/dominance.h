// Dominator trees, built for a region when it is first asked about. A zeroed Dominance is empty and
// ready; it goes stale when blocks or branches change.
#pragma once

#include "ir/core/block.h"
#include "ir/support/arena.h"
#include "ir/support/map.h"

typedef struct DominatorNode {
  Block *block;
  struct DominatorNode *parent, *first_child, *next_sibling;
  size_t enter, leave;  // in a walk of the tree
} DominatorNode;

typedef struct Dominance {
  Map trees;  // by region
  Arena arena;
} Dominance;

// Null if the block cannot be reached from its region's entry.
const DominatorNode *dominance_node(Dominance *dominance, const Block *block);
// For two blocks of one region. An unreachable block is dominated by all.
bool block_dominates(Dominance *dominance, const Block *a, const Block *b);
// Whether `user` may use `value`.
bool value_dominates(Dominance *dominance, const Value *value, const Op *user);
// Whether uses in the region must follow definitions.
bool region_is_ordered(const Region *region);
void dominance_free(Dominance *dominance);

// Appends the blocks that can be reached from the entry, each after its successors (loops aside).
void region_postorder(const Region *region, BlockVector *blocks);
