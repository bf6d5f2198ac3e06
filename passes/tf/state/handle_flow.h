// Where resource handles come from and go to, through identities, calls, branches and loops.
//
// The alias analysis says what a handle may be. This says which values carry it, so that a pass can
// follow it in either direction, or take it out of every signature.
#pragma once

#include "passes/analysis/call_graph.h"
#include "passes/rewrite/rewriter.h"

typedef struct Handle Handle;
typedef VECTOR(Handle *) HandleVector;

struct Handle {
  Value *value;
  HandleVector sources, targets;
  bool is_origin;  // it may be something other than its sources
  bool escapes;    // to a caller that the module does not show
  const void *label;
};

typedef struct HandleFlow {
  CallGraph calls;
  HandleVector handles;  // each function's arguments first, then in the order of the text
  Map by_value;
  Map carriers;  // the uses that only hand it on
  Arena arena;
} HandleFlow;

void handle_flow_build(HandleFlow *flow, Op *module);
void handle_flow_free(HandleFlow *flow);

static inline bool value_is_resource(const Value *value) {
  return value->type->dtype == DTYPE_RESOURCE;
}
// Null if the value is no resource.
static inline Handle *handle_of(const HandleFlow *flow, const Value *value) {
  return map_get(&flow->by_value, value);
}
static inline bool use_carries_handle(const HandleFlow *flow, const Use *use) {
  return map_has(&flow->carriers, use);
}

// The label of a handle that gets different ones.
extern const char several_labels;

// Gives each label to all handles downstream.
void spread_labels_down(HandleFlow *flow);
// Gives each label to the handles upstream that have none.
void spread_labels_up(HandleFlow *flow);

// Takes the labelled origins' handles out of every call, loop and signature, where nothing but
// carriers is left of them. That ends the flow's use.
void drop_idle_handles(HandleFlow *flow, Rewriter *rewriter, Op *module);
