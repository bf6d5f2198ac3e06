// --tf-guarantee-all-funcs-one-use: gives each user of a function, after the first, its own copy.
//
// A copy uses what its original does, so copying goes on in rounds. Their order decides the names.
#include "ir/core/clone.h"
#include "passes/analysis/call_graph.h"
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

// Copies can double at each level of calls.
enum { BUDGET_PER_OP = 16, SPARE_BUDGET = 400000, COST_OF_FUNCTION = 8 };

typedef struct Shared {
  CallNode *node;
  size_t user_count;  // when the round began
} Shared;

typedef VECTOR(Shared) SharedVector;

typedef struct Copier {
  Rewriter rewriter;
  CallGraph graph;
  int64_t budget;  // in ops
  SharedVector next_round;
  Map is_in_next_round;
} Copier;

static void note_if_shared(Copier *copier, CallNode *node) {
  bool is_in_module = node->func->block == copier->rewriter.block;
  if (node->users.count > 1 && is_in_module && map_add(&copier->is_in_next_round, node))
    vector_push(&copier->next_round, (Shared){node});
}

static void note_shared_callees(Copier *copier, const Op *func) {
  AttrVector references = {0};
  op_collect_nested_symbol_refs(func, &references);
  while (references.count) {
    CallNode *used = call_graph_resolve(&copier->graph, func, vector_pop(&references));
    if (used) note_if_shared(copier, used);
  }
  vector_free(&references);
}

static void copy_for(Copier *copier, const Op *func, Op *user) {
  Rewriter *rewriter = &copier->rewriter;
  Map mapping = {0};
  Op *copy = rewriter_insert_symbol(rewriter, &copier->graph.symbols,
                                    op_clone(rewriter->context, func, &mapping));
  map_free(&mapping);
  rewriter_set_visibility(rewriter, copy, "private");
  rewriter_rename_references(rewriter, user, symbol_name(func), symbol_name(copy));
  CallNode *node = call_graph_add(&copier->graph, copy);
  vector_push(&node->users, user);
  call_graph_find_users(&copier->graph, copy);
  note_shared_callees(copier, copy);
  copier->budget -= COST_OF_FUNCTION;
  FOR_EACH_NESTED_OP(op, copy) copier->budget--;
}

static bool unshare(Copier *copier, Shared shared) {
  OpVector *users = &shared.node->users;
  for (size_t i = 1; i < shared.user_count; i++) {
    if (copier->budget < 0)
      return error_at(copier->rewriter.context, users->items[i]->location,
                      "a copy of '%s' for each use would make the module too large",
                      symbol_name(shared.node->func)->data);
    copy_for(copier, shared.node->func, users->items[i]);
  }
  for (size_t i = shared.user_count; i < users->count; i++)
    users->items[i - shared.user_count + 1] = users->items[i];
  users->count -= shared.user_count - 1;
  return true;
}

static int compare_positions(const void *a, const void *b) {
  size_t left = ((const Shared *)a)->node->index, right = ((const Shared *)b)->node->index;
  return (left > right) - (left < right);
}

static bool run_round(Copier *copier) {
  SharedVector round = copier->next_round;
  copier->next_round = (SharedVector){0};
  map_clear(&copier->is_in_next_round);
  qsort(round.items, round.count, sizeof(Shared), compare_positions);
  for (size_t i = 0; i < round.count; i++)
    round.items[i].user_count = round.items[i].node->users.count;
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < round.count; i++) succeeded = unshare(copier, round.items[i]);
  vector_free(&round);
  return succeeded;
}

static bool check_no_recursion(Context *context, const CallGraph *graph, const Op *module) {
  for (size_t i = 0; i < graph->components.count; i++) {
    const CallNode *node = graph->components.items[i].nodes[0];
    if (graph->components.items[i].count > 1 || node_calls(node, node))
      return error_at(context, module->location,
                      "A recursive call graph cannot be transformed to one use for all functions. "
                      "'%s' is in a cycle",
                      symbol_name(node->func)->data);
  }
  return true;
}

static bool run_guarantee_all_funcs_one_use(PassRun *run, Op *module) {
  Copier copier = {.rewriter = {.context = run->context, .block = op_body(module, 0)},
                   .graph = call_graph_build(module, EDGES_OF_CALLS),
                   .budget = SPARE_BUDGET};
  FOR_EACH_NESTED_OP(op, module) copier.budget += BUDGET_PER_OP;
  call_graph_find_users(&copier.graph, module);
  for (size_t i = 0; i < copier.graph.nodes.count; i++)
    note_if_shared(&copier, copier.graph.nodes.items[i]);
  bool succeeded = check_no_recursion(run->context, &copier.graph, module);
  while (succeeded && copier.next_round.count) succeeded = run_round(&copier);
  call_graph_free(&copier.graph);
  vector_free(&copier.next_round);
  map_free(&copier.is_in_next_round);
  return succeeded;
}

const Pass tf_guarantee_all_funcs_one_use_pass = {
    .name = "tf-guarantee-all-funcs-one-use",
    .summary = "Copy functions until each has one user",
    .anchor = OP_builtin_module,
    .run = run_guarantee_all_funcs_one_use,
};
