// --tf-saved-model-remove-vars-in-session-initializer: for a model whose variables get their values
// in another way, erases them from the initializers, with their users and all that only served
// those.
#include "passes/tf/saved_model/bindings.h"

static void doom(Map *doomed, OpVector *pending, Op *op) {
  if (op->next && map_add(doomed, op)) vector_push(pending, op);
}

static Map find_variables_and_users(const Block *body) {
  Map doomed = {0};
  OpVector pending = {0};
  FOR_EACH_OP(op, body)
    if (op_is(op, OP_tf_VarHandleOp)) doom(&doomed, &pending, op);
  while (pending.count) {
    const Op *op = vector_pop(&pending);
    for (size_t i = 0; i < op->result_count; i++)
      FOR_EACH_USE(use, op_result(op, i))
        doom(&doomed, &pending, op_ancestor_in(use->user, body->region));
  }
  vector_free(&pending);
  return doomed;
}

static void remove_variables(Rewriter *rewriter, const Block *body) {
  Map doomed = find_variables_and_users(body), servants = {0};
  for (Op *op = body->last, *previous; op; op = previous) {
    previous = op->prev;
    if (!op_results_are_unused(op) || (!map_has(&doomed, op) && !map_has(&servants, op))) continue;
    for (size_t i = 0; i < op->operand_count; i++)
      if (value_op(op_operand(op, i))) map_add(&servants, value_op(op_operand(op, i)));
    rewriter_erase(rewriter, op);
  }
  map_free(&doomed);
  map_free(&servants);
}

static bool run_remove_initializer_variables(PassRun *run, Op *module) {
  const Op *initializer = find_session_initializer(module);
  if (!initializer) return true;
  Rewriter rewriter = {.context = run->context};
  Symbols symbols = {0};
  const Attr *names = op_attr(initializer, KEY_initializers);
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < names->count; i++) {
    const Op *func = symbols_resolve(&symbols, initializer, names->items[i]);
    succeeded =
        region_has_one_block(op_region(func, 0)) ||
        error_at(run->context, func->location, "expects exactly one block in the MLIR function");
    if (succeeded) remove_variables(&rewriter, op_body(func, 0));
  }
  symbols_free(&symbols);
  return succeeded;
}

const Pass tf_saved_model_remove_initializer_variables_pass = {
    .name = "tf-saved-model-remove-vars-in-session-initializer",
    .summary = "Erase variables, and all that touches them, from the initializers",
    .anchor = OP_builtin_module,
    .run = run_remove_initializer_variables,
};
