// What the first ops of an island must wait for once it is broken up.
//
// An island with a dead input does not run at all. So besides its control edges, each of its ops
// must wait for every input that may be dead.
#pragma once

#include "passes/rewrite/rewriter.h"

typedef struct Gate {
  const Map *conditional;
  Value *entry;        // stands for the island's control edges; may be null
  ValueVector inputs;  // that come from conditional nodes
  Value *control;      // stands for both; made when it is first needed
} Gate;

// Fills the set with the nodes whose outputs may be dead, or belong to a loop.
void find_conditional_nodes(const Op *graph, Map *conditional);

// These two may create nodes at the insertion point.
Gate gate_of_island(Rewriter *rewriter, const Map *conditional, const Op *island);
// The control for an op that follows no other op of the island; null if it needs none.
Value *gate_control(Rewriter *rewriter, Gate *gate, const Op *op);
void gate_free(Gate *gate);
