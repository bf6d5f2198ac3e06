// The inside of --tf-shape-inference, which refines types in place.
//
// A function is swept from top to bottom until nothing changes. A sweep that meets a call gives the
// callee its operand types and refines it there and then, as TensorFlow does; the order shows in
// the output. Unlike TensorFlow, we remember which functions are settled and do not enter them
// again. Each group of functions that mention each other has a Refiner of its own.
#pragma once

#include "ir/core/symbols.h"
#include "ir/dialects/func/func.h"
#include "ir/dialects/shapes/inference.h"
#include "passes/core/pass.h"
#include "passes/rewrite/control_edits.h"

typedef struct Function {
  Op *op;
  OpVector users;       // the ops that name it
  size_t dissenter;     // the user that last differed from the first, and likely still does
  bool has_one_return;  // without that, its result types are left alone
  bool is_settled;      // another sweep would change nothing
  bool is_active;       // it is being refined, further up the stack
  bool is_queued, was_warned_of;
  Map variables;  // by name; see variables.c
  bool may_hide_stores;
} Function;

typedef VECTOR(Function *) FunctionVector;

// An edit, with what was there before it.
typedef struct Change {
  enum {
    CHANGED_TYPE,
    CHANGED_CONSTANT,
    CHANGED_OPERAND,
    CHANGED_SIGNATURE,
    ADDED_CAST,
    DROPPED_CAST,
  } kind;
  Value *value;
  const Type *type;
  const Attr *constant;
  Use *use;
  Function *function;
} Change;

typedef struct Refiner {
  Context *context;
  Rewriter rewriter;
  struct RuleLibrary *rules;
  int64_t max_iterations;
  bool keeps_public_arguments;
  bool copies_constants;  // constants cross calls as ops, not just as knowledge
  Arena scratch;          // emptied for each op, so nothing in it outlives the refining of a callee
  Arena arena;
  Symbols symbols;
  Map functions;  // by op
  Map constants;  // what values are known to hold
  Map loops;      // what is remembered of each
  Map refused;    // ops that have been reported
  FunctionVector all_functions, queue;
  size_t revision;  // counts all changes
  size_t epoch;     // counts those that reach a loop other than from the ops before it
  size_t depth;     // of calls and loops being refined
  size_t open_trials;
  VECTOR(Change) changes;  // since the outermost trial began
} Refiner;

// Functions named `refine_...` return whether they changed a result's type, which is what makes a
// function be swept again.

// trial.c: all edits that depend on a type go through these.

void change_type(Refiner *refiner, Value *value, const Type *type);
void change_constant(Refiner *refiner, Value *value, const Attr *constant);
void change_operand(Refiner *refiner, Use *use, Value *value);
void change_signature(Refiner *refiner, Function *function, TypeSpan inputs, TypeSpan results);
void note_added_cast(Refiner *refiner, Value *cast);
// Erases an unused cast, once no trial can bring its users back.
void drop_cast(Refiner *refiner, Value *cast);

// Trials nest. Each ends by being accepted, or abandoned, which undoes its changes.
typedef struct Trial {
  size_t first_change, revision;
} Trial;

Trial trial_begin(Refiner *refiner);
void trial_accept(Refiner *refiner);
void trial_abandon(Refiner *refiner, Trial trial);

// types.c

bool has_refinable_result(const Op *op);
// `type` with what it leaves open taken from `hint`. Where they differ, `type` wins.
const Type *type_refined(Context *context, const Type *type, const Type *hint);
// What holds of a value that has one of the two types. It has the elements of the first.
const Type *type_relaxed(Context *context, const Type *type, const Type *other);
// Without its shape and subtypes.
const Type *type_erased(Context *context, const Type *type);

// retype.c

// Whether the user would be invalid if its operand changed type.
bool use_needs_cast(Refiner *refiner, const Use *use);
// Whether refining the op would only put another cast after it.
bool is_needed_cast(Refiner *refiner, const Op *op);
bool is_castable(const Type *type);
Value *insert_cast(Refiner *refiner, Block *block, Op *before, Location location, Value *value,
                   const Type *type);
// Users that need the old type get it through a cast. Changes nothing if such a cast has no place,
// or is of elements that TensorFlow does not cast.
bool retype(Refiner *refiner, Value *value, const Type *type);
// For a value that must have the type: casts any elements.
bool force_type(Refiner *refiner, Value *value, const Type *type);
// Adds what `hint` knows.
bool refine_with(Refiner *refiner, Value *result, const Type *hint);
// Takes `type` as it is, provided that it tells something new.
bool refine_to(Refiner *refiner, Value *result, const Type *type);
// Each result of `op` with the operand of `source` in the same place.
bool refine_from_operands(Refiner *refiner, Op *op, const Op *source);

// constants.c

const Attr *known_constant(const Refiner *refiner, const Value *value);
// Null records nothing.
void record_constant(Refiner *refiner, Value *value, const Attr *constant);
// Records what the op folds to, and gives its results the types of that. False if it does not fold.
bool try_folding(Refiner *refiner, Op *op);
// For shape functions.
OperandOracle refiner_oracle(Refiner *refiner);
// Makes the users of `value` use a copy of the tf.Const that defines `original`, if one does.
void copy_constant(Refiner *refiner, const Value *original, Block *block, Op *before, Value *value);

// sweep.c

typedef enum Stability {
  UNSTABLE,  // the limit of iterations was reached
  STABLE,    // no result changed in the last sweep
  SETTLED,   // nothing at all did
} Stability;

Stability sweep_until_stable(Refiner *refiner, Region *region);

// functions.c

// Adds the op to the users of the functions that it names.
void index_user(Refiner *refiner, Op *op);
Function *function_add(Refiner *refiner, Op *op);
// What an attribute of the op names, if it is a function; else null.
Function *function_named(Refiner *refiner, const Op *op, const Attr *reference);
Function *function_around(Refiner *refiner, const Op *op);
void function_enqueue(Refiner *refiner, Function *function);
// Notes that the function and all that reach it need another sweep.
void function_unsettle(Refiner *refiner, Function *function);
// Refines the body and then the result types. Returns false if the body did not become stable.
bool function_refine(Refiner *refiner, Function *function);
void function_set_arguments(Refiner *refiner, Function *function, TypeSpan types);

// calls.c

// Refines a callee (which may be null) under these argument types, if all its users agree on them.
void enter_function(Refiner *refiner, Function *callee, TypeSpan arguments);
void enter_call(Refiner *refiner, Op *call);
bool refine_call(Refiner *refiner, Op *call);
// The types of the operands from `first` on, in scratch memory.
TypeSpan operand_types_from(Refiner *refiner, const Op *op, size_t first);

// branches.c
Function *body_function(Refiner *refiner, const Op *op, size_t body);
// In scratch memory.
TypeSpan body_result_types(Refiner *refiner, const Op *op, size_t body);
void enter_branches(Refiner *refiner, Op *op);
bool refine_branches(Refiner *refiner, Op *op);

// loops.c
// Refines the bodies too. `has_news` if anything before the loop may have changed since last time.
bool refine_loop(Refiner *refiner, Op *op, bool has_news);

// tensor_lists.c
bool refine_new_list(Refiner *refiner, Op *op);
bool refine_pop_back(Refiner *refiner, Op *op);

// variables.c

bool refine_variable(Refiner *refiner, Op *handle);
bool refine_restore(Refiner *refiner, Op *restore);

// datasets.c
void enter_dataset_function(Refiner *refiner, Op *op);

// xla.c
void enter_scalar_functions(Refiner *refiner, Op *op);
void enter_host_graph(Refiner *refiner, Op *op);
bool refine_host_module(Refiner *refiner, Op *op);
// Reports what is wrong with a tf.XlaConvV2, and returns whether nothing is.
bool check_xla_convolution(Refiner *refiner, const Op *op);
