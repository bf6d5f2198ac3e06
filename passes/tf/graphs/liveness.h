// When the nodes of a graph are live.
//
// A Switch gives a value on one side, and its other outputs are dead. A node with a dead input
// does not run and is dead too, unless it is a Merge or a ControlTrigger.
#pragma once

#include "ir/core/ir.h"

// That a selector takes one of its sides. With a `side_count` of 0, only that `subject` is live.
typedef struct Condition {
  const Value *subject;
  uint32_t side, side_count;
} Condition;

// Something is live exactly when all of these hold.
typedef struct Liveness {
  const Condition *items;
  size_t count;
} Liveness;

// Numbers the nodes by their marks, and gives the liveness of each.
const Liveness *graph_liveness(const Op *graph, Arena *arena);
// Whether all that the fetch takes is live or dead together, given `graph_liveness`.
bool fetches_live_together(const Op *graph, const Liveness *of_nodes);
// False also if that is not known.
bool liveness_equal(Liveness a, Liveness b);
// Whether it holds an op such as `tf.RefSwitch`, which works only as a node of its own.
bool island_steers_flow(const Op *island);
