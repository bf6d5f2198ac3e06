// Functions: who uses them, which await a sweep, and their signatures.
#include "passes/tf/shape_inference/refiner.h"

static size_t count_returns(const Op *func) {
  size_t count = 0;
  FOR_EACH_BLOCK(block, op_region(func, 0)) count += op_is(block->last, OP_func_return);
  return count;
}

Function *function_add(Refiner *refiner, Op *op) {
  Function *function = map_get(&refiner->functions, op);
  if (function) return function;
  function = ARENA_NEW(&refiner->arena, Function);
  *function = (Function){.op = op, .has_one_return = count_returns(op) == 1};
  map_set(&refiner->functions, op, function);
  vector_push(&refiner->all_functions, function);
  return function;
}

Function *function_named(Refiner *refiner, const Op *op, const Attr *reference) {
  Op *symbol = symbols_resolve(&refiner->symbols, op, reference);
  return op_is(symbol, OP_func_func) ? function_add(refiner, symbol) : NULL;
}

Function *function_around(Refiner *refiner, const Op *op) {
  Op *func = op_enclosing(op, OP_func_func);
  return func ? function_add(refiner, func) : NULL;
}

void index_user(Refiner *refiner, Op *op) {
  AttrVector references = {0};
  op_collect_symbol_refs(op, &references);
  for (size_t i = 0; i < references.count; i++) {
    Function *used = function_named(refiner, op, references.items[i]);
    if (used && (!used->users.count || vector_last(&used->users) != op))
      vector_push(&used->users, op);
  }
  vector_free(&references);
}

void function_enqueue(Refiner *refiner, Function *function) {
  if (!function || function->is_queued) return;
  function->is_queued = true;
  vector_push(&refiner->queue, function);
}

static void unsettle_users(Refiner *refiner, Function *function) {
  FunctionVector pending = {0};
  for (; function; function = pending.count ? vector_pop(&pending) : NULL) {
    for (size_t i = 0; i < function->users.count; i++) {
      Function *user = function_around(refiner, function->users.items[i]);
      if (!user || !user->is_settled) continue;
      user->is_settled = false;
      vector_push(&pending, user);
    }
  }
  vector_free(&pending);
}

void function_unsettle(Refiner *refiner, Function *function) {
  if (!function || !function->is_settled) return;
  function->is_settled = false;
  unsettle_users(refiner, function);
}

static void announce_results(Refiner *refiner, Function *function) {
  unsettle_users(refiner, function);
  for (size_t i = 0; i < function->users.count; i++)
    function_enqueue(refiner, function_around(refiner, function->users.items[i]));
}

// A cast on the way out only hides what is known, so the function returns what it was given.
static bool bypass_cast(Refiner *refiner, Use *returned) {
  Context *context = refiner->context;
  Op *cast = value_op(returned->value), *exit = returned->user;
  if (!op_is(cast, OP_tf_Cast) && !op_is(cast, OP_tensor_cast)) return false;
  Value *input = op_operand(cast, 0), *result = returned->value;
  // A reference is read where it is cast.
  if (input->type->dtype == DTYPE_REF) return false;
  const Type *type = type_refined(context, result->type, input->type);
  if (type == result->type || (type != input->type && !is_castable(type))) return false;
  if (type != input->type)
    input = insert_cast(refiner, exit->block, exit, exit->location, input, type);
  change_operand(refiner, returned, input);
  if (value_is_unused(result)) drop_cast(refiner, result);
  return true;
}

static Op *only_return(const Function *function) {
  Block *block = op_body(function->op, 0);
  while (!op_is(block->last, OP_func_return)) block = block->next;
  return block->last;
}

// Returns whether the body changed.
static bool update_results(Refiner *refiner, Function *function) {
  Op *exit = only_return(function);
  bool changed = false;
  for (size_t i = 0; i < exit->operand_count; i++)
    changed |= bypass_cast(refiner, &exit->operands[i]);
  const Type *type = func_type(function->op);
  TypeSpan results = op_operand_types(exit, &refiner->scratch);
  if (!type_spans_equal(results, type_results(type))) {
    change_signature(refiner, function, type_inputs(type), results);
    announce_results(refiner, function);
  }
  return changed;
}

bool function_refine(Refiner *refiner, Function *function) {
  if (function->is_settled || function->is_active || func_is_external(function->op)) return true;
  function->is_active = true;
  Stability stability = sweep_until_stable(refiner, op_region(function->op, 0));
  function->is_active = false;
  bool changed = function->has_one_return && update_results(refiner, function);
  function->is_settled = stability == SETTLED && !changed;
  return stability != UNSTABLE;
}

void function_set_arguments(Refiner *refiner, Function *function, TypeSpan types) {
  Block *entry = op_body(function->op, 0);
  bool changed = false;
  for (size_t i = 0; i < types.count; i++)
    changed |= retype(refiner, entry->arguments[i], types.items[i]);
  if (!changed) return;
  TypeSpan inputs = values_types(block_arguments(entry), &refiner->scratch);
  change_signature(refiner, function, inputs, type_results(func_type(function->op)));
  function_unsettle(refiner, function);
}
