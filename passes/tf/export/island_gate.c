#include "passes/tf/export/island_gate.h"

#include "passes/tf/export/nodes.h"

// A switch is alive when one of its outputs is dead, so its own control will not do.
static Value *control_of_value(Rewriter *rewriter, Value *value) {
  if (op_is(value_op(value), OP_tf_executor_island)) return node_control(value_op(value));
  Op *identity = rewriter_create(rewriter, OP_tf_Identity, VALUES(value), TYPES(value->type), NULL);
  return node_control(node_create(rewriter, identity, NO_VALUES));
}

// An island also waits for the values that it only passes on.
static Value *entry_control(Rewriter *rewriter, const Op *island) {
  ValueVector controls = {0};
  for (size_t i = 0; i < island->operand_count; i++) vector_push(&controls, op_operand(island, i));
  const Op *yield = island_yield(island);
  for (size_t i = 0; i < yield->operand_count; i++) {
    if (value_block(op_operand(yield, i)) != island->block) continue;
    Value *control = control_of_value(rewriter, op_operand(yield, i));
    vector_push(&controls, control);
  }
  return single_control(rewriter, &controls);
}

static bool is_conditional(const Map *conditional, const Value *value) {
  return value_op(value) && map_has(conditional, value_op(value));
}

void find_conditional_nodes(const Op *graph, Map *conditional) {
  map_clear(conditional);
  FOR_EACH_OP(node, op_body(graph, 0)) {
    bool found = !op_is(node, OP_tf_executor_island);
    FOR_EACH_OP_UNDER(op, node) {
      for (size_t i = 0; i < op->operand_count; i++)
        found |= is_conditional(conditional, op_operand(op, i));
    }
    if (found) map_add(conditional, node);
  }
}

Gate gate_of_island(Rewriter *rewriter, const Map *conditional, const Op *island) {
  Gate gate = {conditional, entry_control(rewriter, island)};
  region_collect_captures(op_region(island, 0), &gate.inputs);
  size_t kept = 0;
  for (size_t i = 0; i < gate.inputs.count; i++)
    if (is_conditional(conditional, gate.inputs.items[i]))
      gate.inputs.items[kept++] = gate.inputs.items[i];
  gate.inputs.count = kept;
  return gate;
}

static size_t count_conditional_operands(const Map *conditional, const Op *op) {
  Map seen = {0};
  for (size_t i = 0; i < op->operand_count; i++)
    if (is_conditional(conditional, op_operand(op, i))) map_add(&seen, op_operand(op, i));
  size_t count = seen.count;
  map_free(&seen);
  return count;
}

Value *gate_control(Rewriter *rewriter, Gate *gate, const Op *op) {
  if (count_conditional_operands(gate->conditional, op) == gate->inputs.count) return gate->entry;
  if (gate->control) return gate->control;
  ValueVector controls = {0};
  if (gate->entry) vector_push(&controls, gate->entry);
  for (size_t i = 0; i < gate->inputs.count; i++) {
    Value *control = control_of_value(rewriter, gate->inputs.items[i]);
    vector_push(&controls, control);
  }
  gate->control = single_control(rewriter, &controls);
  return gate->control;
}

void gate_free(Gate *gate) { vector_free(&gate->inputs); }
