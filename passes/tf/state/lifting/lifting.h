// Resource lifting: bodies take and give the values of variables, in place of their handles.
//
// Inner bodies go first, so that all reads and assignments end up at the top of one block. Stores
// are then forwarded to later reads, which leaves some reads of the first value and one last store.
// Those can move out of the op.
//
// The handles that a public function is given are taken to be different variables, as TensorFlow
// takes them. Whatever else might be an alias is left alone.
#pragma once

#include "passes/core/pass.h"
#include "passes/rewrite/control_edits.h"
#include "passes/tf/state/handle_flow.h"

typedef struct Lifter {
  Context *context;
  Rewriter rewriter;
  Arena *arena;
  Symbols symbols;
  bool is_for_xla;       // where variables are initialized, and keep their shapes
  Map mentions;          // how often each function is named
  Map named_in_callees;  // variables that a call may reach without being given them
  Map recipes;           // by callee and operand types
  Map active;            // functions that are being lifted
} Lifter;

// What one block does with one variable.
typedef struct Usage {
  const void *identity;
  Value *handle;  // the first that it uses
  OpVector reads;
  Op *store;
  bool is_stuck;  // it is used in some other way
  bool is_inner;  // the block makes a handle of it
} Usage;

typedef struct Usages {
  VECTOR(Usage *) list;  // in the order of their first use
  Map by_identity;
  bool is_opaque;  // some handle may be any variable
} Usages;

// What lifting did to a call, result by result and input by input.
typedef struct Recipe {
  const Op *callee;  // null until it is complete
  bool *is_untied;
  size_t *sources;
  const Type **read_types;
  bool *is_stored, *is_unused;
} Recipe;

// recipes.c

Recipe *recipe_for(Lifter *lifter, const Op *call);
void follow_recipe(Lifter *lifter, Op *call, const Recipe *recipe);

// usages.c

// The same for handles that are known to be one variable.
const void *variable_identity(Context *context, const Value *handle);
bool has_unknown_origin(const Value *handle);
// Forwards the block's stores on the way.
Usages gather_usages(Lifter *lifter, Block *block);
// Null if the block does not use it.
const Usage *usage_of(Lifter *lifter, const Usages *usages, const Value *handle);
void usages_free(Usages *usages);
// These two erase the reads and the store of a usage, which may be null. A read may be what another
// variable stores, so all reads go first.
void replace_reads(Lifter *lifter, const Usage *usage, Value *initial);
// Returns what the variable ends up holding.
Value *take_store(Lifter *lifter, const Usage *usage, Value *initial);

// lifter.c

Lifter lifter_create(PassRun *run, Op *module);
void lifter_free(Lifter *lifter);
// Lifts out of each op in the block. Returns false after reporting an error.
bool lift_within(Lifter *lifter, Block *block);
// As `forward_result`, but never hides a handle from the return of a function being lifted.
void hand_over(Lifter *lifter, Value *result, Value *value);

// untie.c

// These return the op as it then is, or null after reporting an error. Here and below, a recipe is
// null or to be filled in.

// Makes the regions of a loop use its handles from outside.
Op *capture_loop_handles(Lifter *lifter, Op *loop);
// Makes the users of the handles that the op gives back use those that it was given.
Op *untie_results(Lifter *lifter, Op *op, Recipe *recipe);

// hoist.c

// The op may be replaced. Returns false after reporting an error.
bool hoist_variables(Lifter *lifter, Op *op, Recipe *recipe);
