// Decides which islands of a graph become one, and in what order their ops then run.
#pragma once

#include "passes/tf/graphs/liveness.h"

// A node of the graph. Each group is a list of islands, and takes the place of its leader.
typedef struct GraphNode {
  Op *op;
  struct GraphNode *joined;        // leads to its leader; null for a leader
  struct GraphNode *first, *last;  // of the group, for a leader
  struct GraphNode *next;          // in the group
  Liveness liveness;
  bool may_merge, has_effects;  // the latter of the group, for a leader
  struct Edge *edges;           // during a sweep
} GraphNode;

// One for each op of the graph, in order, and then one with no op. An op's mark is its index.
GraphNode *group_islands(const Op *graph, Arena *arena);
