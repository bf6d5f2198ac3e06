#include "passes/tf/export/nodes.h"

#include "passes/rewrite/edits.h"
#include "passes/rewrite/islands.h"

static bool is_not_by(const Use *use, const void *user) { return use->user != user; }

Op *node_create(Rewriter *rewriter, Op *op, ValueSpan controls) {
  Arena scratch = {0};
  Rewriter inner = *rewriter;
  inner.location = op->location;
  Op *node = island_create(&inner, controls, op_result_values(op, &scratch));
  arena_free(&scratch);
  rewriter_move(&inner, op);
  for (size_t i = 0; i < op->result_count; i++)
    rewriter_replace_some_uses(rewriter, op_result(op, i), op_result(node, i), is_not_by,
                               island_yield(node));
  return node;
}

Value *join_controls(Rewriter *rewriter, ValueSpan controls) {
  Op *no_op = rewriter_create(rewriter, OP_tf_NoOp, NO_VALUES, NO_TYPES, NULL);
  return node_control(node_create(rewriter, no_op, controls));
}

Value *single_control(Rewriter *rewriter, ValueVector *controls) {
  Value *control = controls->count == 1 ? controls->items[0] : NULL;
  if (controls->count > 1) control = join_controls(rewriter, VALUES_IN(*controls));
  vector_free(controls);
  return control;
}

void node_add_controls(Rewriter *rewriter, Op *node, ValueSpan controls) {
  Map producers = {0};
  ValueVector operands = {0};
  for (size_t i = 0; i < node->operand_count; i++) {
    Value *operand = op_operand(node, i);
    vector_push(&operands, operand);
    if (value_op(operand)) map_add(&producers, value_op(operand));
  }
  for (size_t i = 0; i < controls.count; i++)
    if (map_add(&producers, value_op(controls.items[i]))) vector_push(&operands, controls.items[i]);
  if (operands.count > node->operand_count)
    rewriter_set_operands(rewriter, node, VALUES_IN(operands));
  vector_free(&operands);
  map_free(&producers);
}

void fill_empty_island(Rewriter *rewriter, Op *island) {
  Arena scratch = {0};
  Op *yield = island_yield(island);
  Opcode opcode = yield->operand_count == 1 ? OP_tf_Identity : OP_tf_IdentityN;
  rewriter_place_before(rewriter, yield);
  rewriter->location = island->location;
  const Op *op =
      rewriter_create(rewriter, yield->operand_count ? opcode : OP_tf_NoOp,
                      op_operand_values(yield, &scratch), op_operand_types(yield, &scratch), NULL);
  rewriter_set_operands(rewriter, yield, op_result_values(op, &scratch));
  arena_free(&scratch);
}

void dissolve_island(Rewriter *rewriter, Op *island) {
  const Op *yield = island_yield(island);
  for (size_t i = 0; i < yield->operand_count; i++)
    rewriter_replace_uses(rewriter, op_result(island, i), op_operand(yield, i));
  rewriter_erase(rewriter, island);
}

// Edges to and from other nodes are kept.
static void split_island(Rewriter *rewriter, Op *island, Arena *scratch) {
  ValueSpan inputs = op_operand_values(island, scratch);
  ValueVector controls = {0};
  rewriter_place_before(rewriter, island);
  Value *joined = inputs.count > 1 ? join_controls(rewriter, inputs) : NULL;
  if (joined) inputs = (ValueSpan){&joined, 1};
  while (!island_is_empty(island)) {
    const Op *node = node_create(rewriter, op_body(island, 0)->first, inputs);
    vector_push(&controls, node_control(node));
  }
  if (!value_is_unused(node_control(island)))
    rewriter_replace_uses(rewriter, node_control(island),
                          join_controls(rewriter, VALUES_IN(controls)));
  vector_free(&controls);
  dissolve_island(rewriter, island);
}

static bool needs_splitting(const Op *island) {
  return !island_is_empty(island) && !node_op(island);
}

static void stop_fetching(Rewriter *rewriter, OpVector islands, Arena *scratch) {
  Op *fetch = islands.items[0]->block->last;
  bool *is_dropped = ARENA_ARRAY(scratch, bool, fetch->operand_count);
  bool drops_any = false;
  for (size_t i = 0; i < islands.count; i++) {
    if (!needs_splitting(islands.items[i])) continue;
    FOR_EACH_USE(use, node_control(islands.items[i])) {
      if (use->user == fetch) drops_any = is_dropped[use_index(use)] = true;
    }
  }
  if (drops_any) drop_operands(rewriter, fetch, operands_from(fetch, 0), is_dropped);
}

void split_islands(Rewriter *rewriter, OpVector islands) {
  Arena scratch = {0};
  if (islands.count) stop_fetching(rewriter, islands, &scratch);
  for (size_t i = 0; i < islands.count; i++) {
    if (needs_splitting(islands.items[i]))
      split_island(rewriter, islands.items[i], &scratch);
    else if (island_is_empty(islands.items[i]))
      fill_empty_island(rewriter, islands.items[i]);
  }
  arena_free(&scratch);
}

static int compare_positions(const void *first, const void *second) {
  Op *a = *(Op *const *)first, *b = *(Op *const *)second;
  if (a == b) return 0;
  return op_is_before(a, b) ? -1 : 1;
}

void sort_in_text_order(OpVector *ops) {
  if (!ops->count) return;
  qsort((void *)ops->items, ops->count, sizeof(Op *), compare_positions);
  size_t kept = 1;
  for (size_t i = 1; i < ops->count; i++)
    if (ops->items[i] != ops->items[kept - 1]) ops->items[kept++] = ops->items[i];
  ops->count = kept;
}
