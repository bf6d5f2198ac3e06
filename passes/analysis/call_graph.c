#include "passes/analysis/call_graph.h"

#include "ir/dialects/func/func.h"

CallNode *call_graph_resolve(CallGraph *graph, const Op *from, const Attr *reference) {
  const Op *func =
      reference && graph->nodes.count ? symbols_resolve(&graph->symbols, from, reference) : NULL;
  return func ? map_get(&graph->by_func, func) : NULL;
}

bool call_graph_is_call_of(CallGraph *graph, const Op *user, const CallNode *node) {
  const Type *signature = func_type(node->func);
  return call_graph_resolve(graph, user, call_callee(user)) == node &&
         control_inputs(user).count == type_inputs(signature).count &&
         user->result_count == type_results(signature).count;
}

bool call_graph_knows_callers(CallGraph *graph, const CallNode *node) {
  for (size_t i = 0; i < node->users.count; i++)
    if (!call_graph_is_call_of(graph, node->users.items[i], node)) return false;
  return symbol_is_private(node->func) && !func_is_external(node->func);
}

static bool runs_as_body(CallGraph *graph, const Op *user, const CallNode *node) {
  for (size_t i = 0; i < control_body_count(user); i++)
    if (control_body(&graph->symbols, user, i) == op_region(node->func, 0))
      return control_is_regular(&graph->symbols, user);
  return false;
}

bool call_graph_knows_runners(CallGraph *graph, const CallNode *node) {
  for (size_t i = 0; i < node->users.count; i++)
    if (!runs_as_body(graph, node->users.items[i], node)) return false;
  return symbol_is_private(node->func) && !func_is_external(node->func);
}

static void add_user(CallGraph *graph, Op *op) {
  AttrVector references = {0};
  op_collect_symbol_refs(op, &references);
  while (references.count) {
    CallNode *used = call_graph_resolve(graph, op, vector_pop(&references));
    if (used && (!used->users.count || vector_last(&used->users) != op))
      vector_push(&used->users, op);
  }
  vector_free(&references);
}

// MLIR's order: the ops of a region from first to last, and then their regions from last to first.
static void add_users_in(CallGraph *graph, const Op *parent) {
  for (size_t i = parent->region_count; i-- > 0;) {
    const Region *region = op_region(parent, i);
    FOR_EACH_BLOCK(block, region) {
      FOR_EACH_OP(op, block) add_user(graph, op);
    }
    for (const Block *block = region->last; block; block = block->prev)
      for (const Op *op = block->last; op; op = op->prev) add_users_in(graph, op);
  }
}

void call_graph_find_users(CallGraph *graph, Op *root) {
  add_user(graph, root);
  if (!op_has_trait(root, TRAIT_SYMBOL_TABLE)) {
    add_users_in(graph, root);
    return;
  }
  FOR_EACH_OP(op, op_body(root, 0)) call_graph_find_users(graph, op);
}

CallNode *call_graph_add(CallGraph *graph, Op *func) {
  CallNode *node = ARENA_NEW(&graph->arena, CallNode);
  *node = (CallNode){.func = func, .index = graph->nodes.count};
  vector_push(&graph->nodes, node);
  map_set(&graph->by_func, func, node);
  return node;
}

static void add_nodes(CallGraph *graph, const Op *table) {
  FOR_EACH_OP(op, op_body(table, 0)) {
    if (op_has_trait(op, TRAIT_SYMBOL_TABLE)) add_nodes(graph, op);
    if (op_has_trait(op, TRAIT_FUNCTION)) call_graph_add(graph, op);
  }
}

static void add_edges(CallGraph *graph, CallNode *caller, CallEdges edges) {
  AttrVector references = {0};
  if (edges == EDGES_OF_REFERENCES) {
    op_collect_nested_symbol_refs(caller->func, &references);
  } else {
    FOR_EACH_NESTED_OP(op, caller->func) {
      if (op_has_trait(op, TRAIT_CALL)) vector_push(&references, call_callee(op));
    }
  }
  for (size_t i = 0; i < references.count; i++) {
    CallNode *callee = call_graph_resolve(graph, caller->func, references.items[i]);
    if (callee && map_add(&caller->callee_set, callee)) vector_push(&caller->callees, callee);
  }
  vector_free(&references);
}

// Tarjan's algorithm.

typedef struct Visit {
  size_t number, lowest;  // 0 before the visit; `lowest` is SIZE_MAX once it has a component
  size_t next_callee;
} Visit;

typedef struct Search {
  CallGraph *graph;
  Visit *visits;
  size_t visit_count;
  VECTOR(CallNode *) path, unassigned;
  CallNode **assigned;
} Search;

static void enter(Search *search, CallNode *node) {
  search->visit_count++;
  search->visits[node->index] = (Visit){search->visit_count, search->visit_count};
  vector_push(&search->path, node);
  vector_push(&search->unassigned, node);
}

static void close_component(Search *search, const CallNode *root) {
  CallComponent component = {search->assigned};
  for (CallNode *member = NULL; member != root;) {
    member = component.nodes[component.count++] = vector_pop(&search->unassigned);
    search->visits[member->index].lowest = SIZE_MAX;
  }
  search->assigned += component.count;
  vector_push(&search->graph->components, component);
}

static void advance(Search *search) {
  const CallNode *node = vector_last(&search->path);
  Visit *visit = &search->visits[node->index];
  for (; visit->next_callee < node->callees.count; visit->next_callee++) {
    CallNode *callee = node->callees.items[visit->next_callee];
    const Visit *reached = &search->visits[callee->index];
    if (!reached->number) {
      enter(search, callee);
      return;
    }
    if (reached->lowest < visit->lowest) visit->lowest = reached->lowest;
  }
  search->path.count--;
  if (visit->lowest == visit->number) close_component(search, node);
}

static void find_components(CallGraph *graph) {
  Search search = {.graph = graph,
                   .visits = ARENA_ARRAY(&graph->arena, Visit, graph->nodes.count),
                   .assigned = ARENA_ARRAY(&graph->arena, CallNode *, graph->nodes.count)};
  for (size_t i = 0; i < graph->nodes.count; i++) {
    if (!search.visits[i].number) enter(&search, graph->nodes.items[i]);
    while (search.path.count) advance(&search);
  }
  vector_free(&search.path);
  vector_free(&search.unassigned);
}

CallGraph call_graph_build(const Op *root, CallEdges edges) {
  CallGraph graph = {0};
  add_nodes(&graph, root);
  for (size_t i = 0; i < graph.nodes.count; i++) add_edges(&graph, graph.nodes.items[i], edges);
  find_components(&graph);
  return graph;
}

void call_graph_free(CallGraph *graph) {
  for (size_t i = 0; i < graph->nodes.count; i++) {
    vector_free(&graph->nodes.items[i]->callees);
    map_free(&graph->nodes.items[i]->callee_set);
    vector_free(&graph->nodes.items[i]->users);
  }
  symbols_free(&graph->symbols);
  map_free(&graph->by_func);
  vector_free(&graph->nodes);
  vector_free(&graph->components);
  arena_free(&graph->arena);
}
