#include "passes/rewrite/graph_edges.h"

#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/rewrite/islands.h"

// Searches give up after this many steps. The price is an edge that was not needed.
enum { MOST_STEPS = 64 };
enum { MOST_CONTROLS = 64 };

bool value_is_of_node(const Value *value) {
  const Op *op = value ? value_op(value) : NULL;
  return op && op_in_dialect(op, DIALECT_tf_executor) && op_is(op_parent(op), OP_tf_executor_graph);
}

void lost_edges_note(LostEdges *lost, const Use *use, const Op *changed) {
  if (!value_is_of_node(use->value) || type_is_control(use->value->type)) return;
  for (Op *outer = op_parent(changed); outer; outer = op_parent(outer))
    if (outer->block == value_block(use->value)) vector_push(lost, (LostEdge){outer, use->value});
}

static bool is_used_by(const Value *value, const Op *island) {
  size_t steps = 0;
  FOR_EACH_USE(use, value) {
    const Op *node = use->user;
    while (node && node->block != island->block) node = op_parent(node);
    if (node == island || ++steps == MOST_STEPS) return node == island;
  }
  return false;
}

// Whether it and all that it waits for are islands that only compute.
static bool only_computes(const Op *node, int *steps_left) {
  if (!op_is(node, OP_tf_executor_island)) return false;
  FOR_EACH_OP_UNDER(op, node) {
    if ((*steps_left -= 1 + (int)op->operand_count) < 0) return false;
    for (size_t i = 0; i < op->operand_count; i++) {
      const Op *producer = op_operand(op, i) ? value_op(op_operand(op, i)) : NULL;
      if (producer && producer->block == node->block && !only_computes(producer, steps_left))
        return false;
    }
  }
  return island_effects(node) == HAS_NO_EFFECT;
}

// Without other nodes than islands nothing is dead, and without writes any order will do.
static bool is_plain_graph(const Op *graph) {
  for (const Op *node = op_body(graph, 0)->first; node->next; node = node->next)
    if (!op_is(node, OP_tf_executor_island) || island_effects(node) & (MAY_WRITE | MAY_FREE))
      return false;
  return true;
}

bool edge_may_matter(Rewriter *rewriter, const Value *input) {
  const Op *producer = value_op(input), *graph = op_parent(producer);
  if (rewriter->plain_graph == graph || only_computes(producer, &(int){MOST_STEPS})) return false;
  if (rewriter->other_graph == graph) return true;
  *(is_plain_graph(graph) ? &rewriter->plain_graph : &rewriter->other_graph) = graph;
  return rewriter->other_graph == graph;
}

// The control of a Switch is live on both sides, so one side needs an island to stand for it.
static Value *control_like(Rewriter *rewriter, LostEdge edge) {
  const Op *producer = value_op(edge.input);
  if (!op_is(producer, OP_tf_executor_Switch) && !op_is(producer, OP_tf_executor__SwitchN))
    return node_control(producer);
  Rewriter builder = *rewriter;
  rewriter_place_before(&builder, edge.island);
  return node_control(island_create(&builder, NO_VALUES, VALUES(edge.input)));
}

static void add_control(Rewriter *rewriter, Op *island, Value *control) {
  ValueVector controls = {0};
  for (size_t i = 0; i < island->operand_count; i++) vector_push(&controls, op_operand(island, i));
  // Setting operands costs as much as there are, so many are gathered behind one empty island.
  if (controls.count >= MOST_CONTROLS) {
    Rewriter builder = *rewriter;
    rewriter_place_before(&builder, island);
    controls.items[0] = node_control(island_create(&builder, VALUES_IN(controls), NO_VALUES));
    controls.count = 1;
  }
  vector_push(&controls, control);
  rewriter_set_operands(rewriter, island, VALUES_IN(controls));
  vector_free(&controls);
}

void lost_edges_replace(LostEdges *lost, Rewriter *rewriter) {
  for (size_t i = 0; !rewriter->keeps_edges_itself && i < lost->count; i++) {
    LostEdge edge = lost->items[i];
    bool is_repeated = i && edge.input == lost->items[i - 1].input;
    if (is_repeated || is_used_by(edge.input, edge.island) ||
        !edge_may_matter(rewriter, edge.input))
      continue;
    Value *control = control_like(rewriter, edge);
    if (!is_used_by(control, edge.island)) add_control(rewriter, edge.island, control);
  }
  vector_free(lost);
}
