// Keeps the edges of a graph while the ops in its islands change.
//
// An op that takes the value of another node also makes its island wait for that node, run it, and
// be dead when the value is. If the last such use goes, a control edge takes its place.
#pragma once

#include "passes/rewrite/rewriter.h"

typedef struct LostEdge {
  Op *island;
  Value *input;
} LostEdge;

typedef VECTOR(LostEdge) LostEdges;

// Whether a node of a graph gives it.
bool value_is_of_node(const Value *value);

// Only an edit inside an island can.
static inline bool edit_can_lose_edges(const Rewriter *rewriter, const Op *op) {
  return !rewriter->keeps_edges_itself && op_enclosing(op, OP_tf_executor_island) != NULL;
}

// Call it before `use` goes. The user is `changed`, or an op that is erased along with `changed`.
void lost_edges_note(LostEdges *lost, const Use *use, const Op *changed);
// Call it afterwards. It frees the vector.
void lost_edges_replace(LostEdges *lost, Rewriter *rewriter);

// Whether an edge from this result of a node may say more than what its value is.
bool edge_may_matter(Rewriter *rewriter, const Value *input);
