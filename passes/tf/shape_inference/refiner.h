// The inside of --tf-shape-inference, which refines types in place.
//
// A function is swept from top to bottom until nothing changes. A sweep that meets a call gives the
// callee its operand types and refines it there and then, as TensorFlow does; the order shows in
// the output. Unlike TensorFlow, we remember which functions are settled and do not enter them
// again.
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
} Function;

typedef VECTOR(Function *) FunctionVector;

typedef struct Refiner {
  Context *context;
  Rewriter rewriter;
  struct RuleLibrary *rules;
  int64_t max_iterations;
  bool copies_constants;  // constants cross calls as ops, not just as knowledge
  Arena scratch;          // emptied for each op, so nothing in it outlives the refining of a callee
  Arena arena;
  Symbols symbols;
  Map functions;      // by op
  Map constants;      // what values are known to hold
  Map settled_loops;  // the `revision` at which each region was last found stable
  Map refused;        // ops that have been reported
  FunctionVector all_functions, queue;
  size_t revision;  // counts all changes
  size_t depth;     // of calls and loops being refined
} Refiner;

// Functions named `refine_...` return whether they changed a result's type, which is what makes a
// function be swept again.

// types.c

bool has_refinable_result(const Op *op);
// `type` with what it leaves open taken from `hint`. Where they differ, `type` wins.
const Type *type_refined(Context *context, const Type *type, const Type *hint);
// Whether the user would be invalid if its operand changed type.
bool use_needs_cast(const Use *use);
// Null if there is no cast for such elements.
Value *insert_cast(Refiner *refiner, Block *block, Op *before, Location location, Value *value,
                   const Type *type);
// Users that need the old type get it through a cast. Changes nothing if there is no such cast.
bool retype(Refiner *refiner, Value *value, const Type *type);
// Adds what `hint` knows.
bool refine_with(Refiner *refiner, Value *result, const Type *hint);
// Takes `type` as it is, provided that it tells something new.
bool refine_to(Refiner *refiner, Value *result, const Type *type);
// Each result of `op` with the operand of `source` in the same place.
bool refine_from_operands(Refiner *refiner, Op *op, const Op *source);

// constants.c

const Attr *known_constant(const Refiner *refiner, const Value *value);
// Null records nothing.
void record_constant(Refiner *refiner, const Value *value, const Attr *constant);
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

void index_functions(Refiner *refiner, Op *module);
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

// control_flow.c
void enter_branches(Refiner *refiner, Op *op);
void enter_loop(Refiner *refiner, Op *loop);
bool refine_branches(Refiner *refiner, Op *op);
bool refine_loop(Refiner *refiner, Op *loop);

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
