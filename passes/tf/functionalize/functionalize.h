// The inside of --tf-functionalize-control-flow, which copies a graph's nodes into branches and
// loops. The graph itself is left as it is until the whole copy has succeeded.
//
// A value in a graph is either live or dead. Its guard says when it is live, as the sides of the
// Switches that it came through. A node goes in the region of the guard that its inputs have
// together, and a Merge of all sides of a choice becomes a result of that choice's op.
#pragma once

#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/rewrite/edits.h"

typedef struct Guard Guard;
typedef struct Place Place;

// One node, or a whole loop as its surroundings see it.
typedef struct Step {
  Op *node;            // for a loop, its first Enter
  struct Frame *loop;  // null for a node
  VECTOR(struct Step *) followers;
  size_t awaited;  // how many inputs have yet to be copied
  bool was_passed_over;
} Step;

typedef VECTOR(Step *) StepVector;

// The graph's top level, or the nodes of one loop with its Enters and Exits.
typedef struct Frame {
  struct Frame *parent;
  size_t depth;
  Step whole;
  Map children;  // by name
  StepVector steps;
  OpVector enters, variables;  // a variable is the Merge of an Enter and a NextIteration
  Op *test;                    // the LoopCond
} Frame;

// What Switches on one predicate choose between.
typedef struct Choice {
  Guard *guard;         // under which it is made
  const Value *origin;  // tells predicates apart
  Value *predicate;
  size_t side_count;
  Guard *sides;  // false is 0
  enum { CHOOSES_BY_FLAG, CHOOSES_BY_INDEX, CHOOSES_TO_LOOP } kind;
  struct Branching *open;
} Choice;

// A frame has a guard with no choice. For a loop that is its head, which runs before each test; the
// sides of the test are the tail, which runs after the last, and the body.
struct Guard {
  Guard *parent;
  Choice *choice;
  Guard *part;           // the head, body, tail or top level that this is within
  const Guard *outside;  // of a head: under which its loop runs
  size_t side, depth;

  Map choices;   // by origin
  Place *place;  // where its nodes now go; may be null
};

enum { LOOP_TAIL_SIDE, LOOP_BODY_SIDE };

// One tf.IfRegion or tf.CaseRegion. It takes nodes until something outside needs its results; then
// it is closed, and later nodes of the same choice go in another.
typedef struct Branching {
  Choice *choice;
  Op *op;
  Place *outside, *sides;
  ValueVector results;  // stand-ins, until all are known
  bool is_closed;
} Branching;

struct Place {
  Guard *guard;
  Block *block;
  Branching *branching;  // null for a part
  VECTOR(Branching *) inner;
  ValueVector yields;
  Map copies;  // of its values outside a branch, or of the head's in a body or tail
};

// What became of a value of the graph.
typedef struct Flow {
  Value *value;  // null for a control edge, or if it is never live
  Guard *guard;  // null for what comes from outside the graph
  const Value *origin;
} Flow;

typedef struct Structurer {
  Context *context;
  Rewriter rewriter;
  Op *graph;
  Block *stand_ins;  // holds them as its arguments
  Guard *never;      // of what is always dead, and is not copied
  Map flows;         // by value
  Map homes;         // places, by block and by stand-in
  VECTOR(Frame *) frames;
  VECTOR(Step *) steps;
  VECTOR(Guard *) guards;
  VECTOR(Place *) places;
  VECTOR(Branching *) branchings;
  const Op *node;  // the one being copied
  const Op *culprit;
  const char *complaint;
  Arena arena;
} Structurer;

// Nesting beyond this is refused, since every walk over regions recurses.
enum { DEEPEST_STRUCTURE = 200 };

// Records the first reason why the graph has no structured form. Returns false.
static inline bool give_up(Structurer *structurer, const char *complaint) {
  if (structurer->culprit) return false;
  structurer->culprit = structurer->node;
  structurer->complaint = complaint;
  return false;
}

// Functions that return a pointer return null after giving up.

// frames.c

// The values of the graph's own nodes that a node takes, also within an island.
void collect_node_inputs(const Op *node, ValueVector *inputs);
// The top level.
Frame *find_frames(Structurer *structurer);
// The two inputs of a loop's variable; null for any other node.
Op *variable_enter(const Op *merge);
Op *variable_sink(const Op *merge);

// guards.c

Guard *guard_of_frame(Structurer *structurer, const Guard *outside);
// `model` gives the origin, predicate, sides and kind.
Choice *choice_under(Structurer *structurer, Guard *guard, const Choice *model);
// When `guard` holds and the choice takes that side. It may be one that has been made before.
Guard *guard_on_side(Structurer *structurer, Guard *guard, const Choice *model, size_t side);

bool guard_is_within(const Guard *guard, const Guard *outer);
// When both hold. `other` may be null.
Guard *guards_together(Structurer *structurer, Guard *guard, Guard *other);

// places.c

Place *place_create(Structurer *structurer, Guard *guard, Block *block);
// Moves the insertion point to where the guard's nodes go.
Place *go_to(Structurer *structurer, Guard *guard);
// Makes what has been copied under `done` come before what will be under `next`.
void order_before(Structurer *structurer, const Guard *done, const Guard *next);
void close_branching(Structurer *structurer, Branching *branching);
void close_inner_branchings(Structurer *structurer, Place *place);
// The value as nodes under `guard` can use it; the second also gives it a type.
Value *reach(Structurer *structurer, Value *value, Guard *guard);
Value *reach_as(Structurer *structurer, Value *value, Guard *guard, const Type *type);
// A result for the yields that have just been added to each side.
Value *add_result(Structurer *structurer, Branching *branching, const Type *type);
// Gives all branchings their yields and results.
void finish_branchings(Structurer *structurer);

// merges.c

// Leaves open the branchings that give its results.
bool copy_merge(Structurer *structurer, Op *merge, Guard *frame);

// nodes.c

Flow flow_of(const Structurer *structurer, Value *value, Guard *frame);
void set_flow(Structurer *structurer, const Value *value, Flow flow);
void mark_never_live(Structurer *structurer, const Op *node);
// Copies all nodes of the frame, whose guard has a place.
bool copy_frame(Structurer *structurer, Frame *frame, Guard *guard);
// When all the node's inputs are live, on top of `guard`. They are ordered before it.
Guard *guard_of_inputs(Structurer *structurer, const Op *node, Guard *guard);

// loops.c
bool copy_loop(Structurer *structurer, Frame *loop, Guard *outer_frame);
