// Turning islands into nodes. A node is an island that wraps one op, as in a TensorFlow graph.
#pragma once

#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/rewrite/rewriter.h"

// The op of a node; null for any other island, and for any other op.
static inline Op *node_op(const Op *island) {
  return op_is(island, OP_tf_executor_island) ? block_wrapped_op(op_body(island, 0)) : NULL;
}
static inline bool island_is_empty(const Op *island) {
  return op_body(island, 0)->first == island_yield(island);
}

// These create a node at the insertion point, and leave that as it is.

// Moves `op` into the node, which takes over its uses.
Op *node_create(Rewriter *rewriter, Op *op, ValueSpan controls);
// Returns the control of a tf.NoOp that waits for all of `controls`.
Value *join_controls(Rewriter *rewriter, ValueSpan controls);
// The same, but one control stands for itself, and none gives null. Frees the vector.
Value *single_control(Rewriter *rewriter, ValueVector *controls);

// Appends the controls of those nodes that `node` does not take an operand from yet.
void node_add_controls(Rewriter *rewriter, Op *node, ValueSpan controls);
// Makes a node of an empty island, by giving it an op that does nothing.
void fill_empty_island(Rewriter *rewriter, Op *island);
// Gives the users of an island what it yields, and erases it. Its control must be unused.
void dissolve_island(Rewriter *rewriter, Op *island);
// Makes a node of each op in these islands of one graph, with no edges for their effects.
void split_islands(Rewriter *rewriter, OpVector islands);

// Puts ops of one block in the order of the text, and keeps each once. Control edges are listed so.
void sort_in_text_order(OpVector *ops);
