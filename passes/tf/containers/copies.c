// The copies of functions that take or give containers.
#include "ir/core/clone.h"
#include "passes/analysis/call_graph.h"
#include "passes/tf/containers/decomposition.h"

Region *copy_function(Decomposition *decomposition, const Op *func) {
  Context *context = decomposition->context;
  Rewriter *rewriter = &decomposition->rewriter;
  Map mapping = {0};
  Op *copy = op_clone(context, func, &mapping);
  map_free(&mapping);
  const char *name = arena_format(decomposition->arena, "%s_%s_decomposed", symbol_name(func)->data,
                                  decomposition->kind->suffix);
  rewriter_set_attr(rewriter, copy, KEY_sym_name, attr_string(context, text_of(name)));
  rewriter_set_visibility(rewriter, copy, "private");
  rewriter_place_in(rewriter, func->block, func->next);
  return op_region(rewriter_insert_symbol(rewriter, &decomposition->symbols, copy), 0);
}

static Op *top_level_op(Op *op, const Op *module) {
  return op == module ? op : op_ancestor_in(op, op_region(module, 0));
}

// `replaced` is a set of functions.
static bool is_needed(CallGraph *graph, const Op *module, FunctionCopy record,
                      const Map *replaced) {
  if (record.is_called && symbol_is_public(record.original)) return true;
  const CallNode *node = map_get(&graph->by_func, record.original);
  for (size_t i = 0; i < node->users.count; i++)
    if (!map_has(replaced, top_level_op(node->users.items[i], module))) return true;
  return false;
}

static void take_name(Rewriter *rewriter, CallGraph *graph, FunctionCopy record) {
  const CallNode *node = map_get(&graph->by_func, record.copy);
  for (size_t i = 0; i < node->users.count; i++)
    rewriter_rename_references(rewriter, node->users.items[i], symbol_name(record.copy),
                               symbol_name(record.original));
  rewriter_set_attr(rewriter, record.copy, KEY_sym_name, op_attr(record.original, KEY_sym_name));
  rewriter_set_attr(rewriter, record.copy, KEY_sym_visibility,
                    op_attr(record.original, KEY_sym_visibility));
}

void settle_copies(Decomposition *decomposition, Op *module) {
  if (!decomposition->copied.count) return;
  CallGraph graph = call_graph_build(module, EDGES_OF_REFERENCES);
  call_graph_find_users(&graph, module);
  Map replaced = {0}, seen = {0};
  // The first copy of each function. Going backwards settles callers before their callees.
  VECTOR(FunctionCopy) firsts = {0};
  for (size_t i = 0; i < decomposition->copied.count; i++)
    if (map_add(&seen, decomposition->copied.items[i].original))
      vector_push(&firsts, decomposition->copied.items[i]);
  for (size_t i = firsts.count; i-- > 0;) {
    FunctionCopy record = firsts.items[i];
    if (!record.keeps_signature && is_needed(&graph, module, record, &replaced)) continue;
    take_name(&decomposition->rewriter, &graph, record);
    map_add(&replaced, record.original);
  }
  for (size_t i = 0; i < firsts.count; i++)
    if (map_has(&replaced, firsts.items[i].original))
      rewriter_erase(&decomposition->rewriter, firsts.items[i].original);
  vector_free(&firsts);
  map_free(&seen);
  map_free(&replaced);
  call_graph_free(&graph);
}
