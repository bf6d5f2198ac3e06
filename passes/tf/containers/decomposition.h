// What the decompositions of stacks, tensor arrays and tensor lists share.
//
// They walk from one function through all that it runs, and replace each container by its head: a
// buffer, or a variable that holds one. What else the container needs (its size, or the gradients
// of a tensor array) goes with the head through calls, branches and loops, as further arguments.
#pragma once

#include "passes/core/pass.h"
#include "passes/rewrite/control_edits.h"
#include "passes/tf/containers/buffers.h"

typedef struct Decomposition Decomposition;
typedef struct Bodies Bodies;

// A gradient array of a tensor array.
typedef struct Gradient {
  const Attr *source;
  Value *variable;
  Op *last_op;  // of those that create it, which start with the variable's; null for an argument
  struct Gradient *next;
} Gradient;

// What stands for a container.
typedef struct Decomposed {
  Value *head;
  Value *size;       // a position, or a variable that holds one; null for a tensor array
  bool is_full;      // a list whose size is its capacity
  bool accumulates;  // a gradient, where writing adds
  Gradient *gradients;
  Bodies *passed_to;  // if the head is their argument
} Decomposed;

typedef enum Lowering { LOWERING_DONE, LOWERING_FAILED, LOWERING_NOT_MINE } Lowering;

typedef struct ContainerKind {
  const char *noun;
  const char *suffix;  // for the names of copied functions
  bool is_value;       // otherwise it is changed in place, and its head is a variable
  // A called function that held a container becomes private.
  bool hides_callees;
  // Builds what replaces the op, before it, and replaces its results. The op is then erased.
  Lowering (*lower)(Decomposition *decomposition, Op *op);
  // For tensor arrays: the variable with the gradient that `source` names, for use by `user`.
  Value *(*gradient)(Decomposition *decomposition, Decomposed *array, const Attr *source, Op *user);
} ContainerKind;

typedef struct FunctionCopy {
  Op *original, *copy;
  bool is_called;        // and not a branch or a part of a loop
  bool keeps_signature;  // it neither takes nor gives a container
} FunctionCopy;

struct Decomposition {
  const ContainerKind *kind;
  Context *context;
  Rewriter rewriter;
  Arena *arena;
  Symbols symbols;
  Map containers;               // by head
  Map copies;                   // Bodies, by a key for the functions and what they are given
  Map visited;                  // functions that were decomposed in place
  Map followed;                 // blocks that may return containers
  VECTOR(FunctionCopy) copied;  // callees before their callers
  OpVector stand_ins;           // Identity ops, to bypass once the walk is over
  size_t depth, container_count;
};

// decomposition.c

extern const PassOption decomposition_options[];
bool decompose_containers(PassRun *run, Op *module, const ContainerKind *kind);
bool decompose_region(Decomposition *decomposition, Region *region);

Decomposed *container_add(Decomposition *decomposition, Decomposed container);
static inline Decomposed *container_find(Decomposition *decomposition, const Value *value) {
  return map_get(&decomposition->containers, value);
}
bool takes_container(Decomposition *decomposition, const Op *op);
// The container that is an operand of `op`; null after an error.
Decomposed *container_operand(Decomposition *decomposition, const Op *op, size_t index);
// Gives the result's users a new container.
Lowering replace_by_container(Decomposition *decomposition, Value *result, Decomposed container);
// Gives them a plain value, through a cast if they need one.
Lowering replace_by_value(Decomposition *decomposition, Value *result, Value *value);
static inline Lowering lowering_outcome(bool succeeded) {
  return succeeded ? LOWERING_DONE : LOWERING_FAILED;
}

// The first static type that `element_of` gives for a user of the handle, here or in what the
// handle is passed to; or null. `element_of` may return null too.
typedef const Type *ElementOf(Context *context, const Op *user);
const Type *find_element_type(Decomposition *decomposition, Value *handle, ElementOf *element_of);

// bodies.c

// For a call, a branch, a loop or a scope that `control_is_regular`.
bool decompose_control(Decomposition *decomposition, Op *op);
// A new argument of all the bodies, for a gradient of the array that they are given.
Value *bodies_add_gradient(Decomposition *decomposition, const Decomposed *array,
                           const Attr *source);

// copies.c

// Returns the body of a private copy of the function, which follows it.
Region *copy_function(Decomposition *decomposition, const Op *func);
// Puts copies in the place of the functions that nothing else needs.
void settle_copies(Decomposition *decomposition, Op *module);
