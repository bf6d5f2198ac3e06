// Initializers that do nothing.
#include "ir/core/symbols.h"
#include "passes/rules/helpers.h"

static bool does_nothing(const Op *func) {
  if (!op_is(func, OP_func_func) || !region_has_one_block(op_region(func, 0))) return false;
  const Op *last = op_body(func, 0)->last->prev;
  return !last || (op_is(last, OP_tf_NoOp) && !last->prev);
}

// The names that ops other than `initializer` refer to.
static void collect_other_references(const Op *initializer, Map *names) {
  AttrVector references = {0};
  FOR_EACH_NESTED_OP(op, op_parent(initializer)) {
    if (op != initializer) op_collect_symbol_refs(op, &references);
  }
  for (size_t i = 0; i < references.count; i++) map_add(names, references.items[i]->name);
  vector_free(&references);
}

static void erase_unless_named(Match *match, const Op *initializer, const OpVector *functions) {
  Map spared = {0};
  collect_other_references(initializer, &spared);
  OpVector doomed = {0};
  for (size_t i = 0; i < functions->count; i++)
    if (map_add(&spared, symbol_name(functions->items[i])))
      vector_push(&doomed, functions->items[i]);
  while (doomed.count) rewriter_erase(match->rewriter, vector_pop(&doomed));
  vector_free(&doomed);
  map_free(&spared);
}

Term rule_erase_idle_initializers(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  if (!op_is(op, OP_tf_saved_model_session_initializer) || !op_is(op_parent(op), OP_builtin_module))
    return term_bool(false);
  const Attr *names = tf_saved_model_session_initializer_initializers(op);
  Symbols symbols = {0};
  AttrVector kept = {0};
  OpVector idle = {0};
  for (size_t i = 0; i < names->count; i++) {
    Op *func = symbols_resolve(&symbols, op, names->items[i]);
    if (does_nothing(func))
      vector_push(&idle, func);
    else
      vector_push(&kept, names->items[i]);
  }
  symbols_free(&symbols);
  bool changed = idle.count || !kept.count;
  if (idle.count) erase_unless_named(match, op, &idle);
  if (!kept.count)
    rewriter_erase(match->rewriter, op);
  else if (changed)
    rewriter_set_attr(match->rewriter, op, KEY_initializers,
                      attr_array(match->context, kept.items, kept.count));
  vector_free(&kept);
  vector_free(&idle);
  return term_bool(changed);
}
