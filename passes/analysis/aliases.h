// Which resources each handle may lead to, through forwarding ops, regions and calls.
//
// Each body is analysed once, with a stand-in for each of its arguments. The op that runs it then
// puts its own operands in their place.
#pragma once

#include "passes/analysis/call_graph.h"
#include "passes/analysis/resources.h"

typedef enum Assumptions {
  ASSUME_NOTHING,
  // What TensorFlow's control edges rest on: the arguments of a body lead to resources of their
  // own, unless `tf._resource_arg_unique_id` pairs them. Never change a value on this assumption.
  ASSUME_AS_TENSORFLOW,
} Assumptions;

typedef struct Aliases {
  Context *context;
  Assumptions assumptions;
  CallGraph graph;  // empty if the root is a function, since a function pass may see no other
  Map sets;         // by value, and by function for its results; with stand-ins
  Map named;        // resources, by an attribute or an op that identifies them
  VECTOR(Resource *) stand_ins;
  uint32_t resource_count;
  Arena arena;
} Aliases;

// `root` is a module or a function.
void aliases_build(Aliases *aliases, Context *context, Op *root, Assumptions assumptions);
void aliases_free(Aliases *aliases);

// Unknown for a value that the analysis has not seen.
ResourceSet aliases_of(Aliases *aliases, const Value *handle);

// The rest is for analyses that build on this one.

// Null if other functions may not be looked at.
static inline Symbols *aliases_symbols(Aliases *aliases) {
  return aliases->graph.nodes.count ? &aliases->graph.symbols : NULL;
}
// With stand-ins.
ResourceSet aliases_within_body(const Aliases *aliases, const Value *handle);
// What a resource of one of the op's bodies is to the op. `is_regular` as `control_is_regular`.
ResourceSet aliases_outside_body(Aliases *aliases, const Resource *resource, const Op *op,
                                 const Region *body, bool is_regular);
// Without stand-ins, unless TensorFlow's assumption lets them stay.
ResourceSet aliases_resolve(Aliases *aliases, ResourceSet set);
// The resource of an effect that no operand leads to, or that a result is given.
const Resource *aliases_resource_of_effect(Aliases *aliases, const Op *op, const Effect *effect);
