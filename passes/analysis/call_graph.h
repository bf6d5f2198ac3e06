// Which functions call which, as it stood when the graph was built.
#pragma once

#include "ir/core/ir.h"
#include "ir/core/symbols.h"
#include "ir/dialects/control.h"

// A function.
typedef struct CallNode {
  Op *func;
  size_t index;                       // in the order of the text, for side tables
  VECTOR(struct CallNode *) callees;  // each once, in order of first call
  Map callee_set;
  OpVector users;  // ops that mention it; see `call_graph_find_users`
} CallNode;

static inline bool node_calls(const CallNode *caller, const CallNode *callee) {
  return map_has(&caller->callee_set, callee);
}

// Functions that all reach one another.
typedef struct CallComponent {
  CallNode **nodes;
  size_t count;
} CallComponent;

typedef enum CallEdges {
  EDGES_OF_CALLS,       // as MLIR has it: the branches of a tf.If are not called
  EDGES_OF_REFERENCES,  // every mention of a function
} CallEdges;

typedef struct CallGraph {
  Symbols symbols;
  Map by_func;
  VECTOR(CallNode *) nodes;
  VECTOR(CallComponent) components;  // callees before their callers
  Arena arena;
} CallGraph;

CallGraph call_graph_build(const Op *root, CallEdges edges);
// A node for a new function, with no edges and in no component.
CallNode *call_graph_add(CallGraph *graph, Op *func);
// Adds the ops under `root` to the users of what they mention.
void call_graph_find_users(CallGraph *graph, Op *root);
void call_graph_free(CallGraph *graph);

// Whether `user` is a call of the function, with as many arguments and results as it has.
bool call_graph_is_call_of(CallGraph *graph, const Op *user, const CallNode *node);
// Whether the function is hidden, has a body, and all its users are such calls.
bool call_graph_knows_callers(CallGraph *graph, const CallNode *node);
// The same, where a user may also be a branch or a loop that `control_is_regular`.
bool call_graph_knows_runners(CallGraph *graph, const CallNode *node);
// The function that a reference on `from` names; null if there is none.
CallNode *call_graph_resolve(CallGraph *graph, const Op *from, const Attr *reference);
