#include "passes/tf/saved_model/bindings.h"

#include "passes/rewrite/control_edits.h"

Op *bound_global(Symbols *symbols, const Value *value) {
  const Op *func = block_parent(value_block(value));
  if (!value->is_argument || !op_is(func, OP_func_func) || value_block(value) != op_body(func, 0))
    return NULL;
  const Attr *attrs = func_argument_attrs(func, value->index);
  return symbols_resolve(symbols, func, dictionary_get(attrs, SAVED_MODEL_BOUND_INPUT));
}

Op *find_session_initializer(const Op *module) {
  FOR_EACH_OP(op, op_body(module, 0))
    if (op_is(op, OP_tf_saved_model_session_initializer)) return op;
  return NULL;
}

static Block *entry_of(const Op *op) { return op_is(op, OP_func_func) ? op_body(op, 0) : NULL; }

void edit_bound_inputs(PassRun *run, Op *module, BindingEdit *edit, void *data) {
  Rewriter rewriter = {.context = run->context};
  Symbols symbols = {0};
  FOR_EACH_OP(func, op_body(module, 0)) {
    Block *entry = entry_of(func);
    if (!entry) continue;
    bool *is_dropped = ARENA_ARRAY(&run->scratch, bool, entry->argument_count), drops_any = false;
    for (size_t i = 0; i < entry->argument_count; i++) {
      Op *global = bound_global(&symbols, entry->arguments[i]);
      drops_any |= is_dropped[i] = global && edit(&rewriter, entry->arguments[i], global, data);
    }
    if (drops_any) body_drop_arguments(&rewriter, op_region(func, 0), is_dropped);
  }
  symbols_free(&symbols);
}

static bool is_unused(Rewriter *rewriter, Value *argument, Op *global, void *data) {
  return value_is_unused(argument);
}

void drop_unused_bound_inputs(PassRun *run, Op *module) {
  edit_bound_inputs(run, module, is_unused, NULL);
}

Map find_used_globals(Context *context, Op *module, bool counts_bindings) {
  Map used = {0};
  Symbols symbols = {0};
  FOR_EACH_NESTED_OP(op, module) {
    for (size_t i = 0; counts_bindings && entry_of(op) && i < entry_of(op)->argument_count; i++) {
      const Op *global = bound_global(&symbols, entry_of(op)->arguments[i]);
      if (global) map_add(&used, global);
    }
    if (!op_is(op, OP_tf_VarHandleOp)) continue;
    const Op *named =
        symbols_find(&symbols, module, name_intern(context, tf_var_handle_op_shared_name(op)));
    if (named) map_add(&used, named);
  }
  symbols_free(&symbols);
  return used;
}

void erase_unused_globals(Context *context, Op *module) {
  Rewriter rewriter = {.context = context};
  Map used = find_used_globals(context, module, true);
  FOR_EACH_OP(op, op_body(module, 0))
    if (op_is(op, OP_tf_saved_model_global_tensor) && !op_is_exported(op) && !map_has(&used, op))
      rewriter_erase(&rewriter, op);
  map_free(&used);
}

static bool merge_into_first(Rewriter *rewriter, Value *argument, Op *global, void *firsts) {
  Value *first = map_get(firsts, global);
  bool is_repeat = first && value_block(first) == value_block(argument);
  if (is_repeat)
    rewriter_replace_uses(rewriter, argument, first);
  else
    map_set(firsts, global, argument);
  return is_repeat;
}

static bool run_dedup_bindings(PassRun *run, Op *module) {
  Map firsts = {0};
  edit_bound_inputs(run, module, merge_into_first, &firsts);
  map_free(&firsts);
  return true;
}

const Pass tf_saved_model_dedup_bindings_pass = {
    .name = "tf-saved-model-dedup-bound-input-binding-pass",
    .summary = "Merge the arguments of a function that are bound to one global tensor",
    .anchor = OP_builtin_module,
    .run = run_dedup_bindings,
};
