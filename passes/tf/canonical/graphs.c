// Taking graphs and islands apart.
#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/rewrite/edits.h"
#include "passes/rewrite/worklist.h"
#include "passes/rules/helpers.h"

Term rule_dissolve_graph(Match *match, const Term *arguments) {
  Op *graph = arguments[0].op;
  if (!op_is(graph, OP_tf_executor_graph)) return term_bool(false);
  const Op *fetch = graph_fetch(graph), *island = fetch->prev;
  if (island && (island->prev || !op_is(island, OP_tf_executor_island))) return term_bool(false);
  Value **values = ARENA_ARRAY(match->scratch, Value *, graph->result_count);
  for (size_t i = 0; i < graph->result_count; i++) {
    values[i] = op_operand(fetch, i);
    if (island && value_op(values[i]) == island)
      values[i] = op_operand(island_yield(island), values[i]->index);
  }
  if (!values_fit_results(match->context, graph, (ValueSpan){values, graph->result_count}))
    return term_bool(false);
  if (island) hoist_body(match->rewriter, op_body(island, 0));
  for (size_t i = 0; i < graph->result_count; i++)
    forward_result(match->rewriter, op_result(graph, i), values[i]);
  rewriter_erase(match->rewriter, graph);
  return term_bool(true);
}

Term rule_forward_island_value(Match *match, const Term *arguments) {
  Op *island = arguments[0].op;
  if (!op_is(island, OP_tf_executor_island) || island->result_count != 2 ||
      !value_is_unused(node_control(island)))
    return term_bool(false);
  Value *value = op_operand(island_yield(island), 0);
  if (value_block(value) == op_body(island, 0) || value->type != island->results->type)
    return term_bool(false);
  rewriter_replace_uses(match->rewriter, island->results, value);
  rewriter_erase(match->rewriter, island);
  return term_bool(true);
}

static bool is_idle(const Op *node) {
  if (!node || node->operand_count || node->result_count != 1) return false;
  return op_is(node, OP_tf_executor_ControlTrigger) ||
         (op_is(node, OP_tf_executor_island) && !island_yield(node)->prev);
}

// All at once, so that a node which waits for many is edited only once.
static bool drop_idle_inputs(Match *match, Op *node) {
  bool *is_dropped = ARENA_ARRAY(match->scratch, bool, node->operand_count), drops_any = false;
  for (size_t i = 0; i < node->operand_count; i++)
    drops_any |= is_dropped[i] = is_idle(value_op(op_operand(node, i)));
  if (drops_any) drop_operands(match->rewriter, node, operands_from(node, 0), is_dropped);
  return drops_any;
}

Term rule_drop_idle_inputs(Match *match, const Term *arguments) {
  Op *node = arguments[0].op;
  return term_bool(op_in_dialect(node, DIALECT_tf_executor) && op_is_wide(node) &&
                   drop_idle_inputs(match, node));
}

Term rule_erase_idle_node(Match *match, const Term *arguments) {
  Op *node = arguments[0].op;
  if (!is_idle(node)) return term_bool(false);
  FOR_EACH_USE(use, node->results) {
    if (!op_in_dialect(use->user, DIALECT_tf_executor)) return term_bool(false);
  }
  OpVector users = {0};
  FOR_EACH_USE(use, node->results) {
    if (!op_is_wide(use->user)) vector_push(&users, use->user);
  }
  bool has_changed = users.count > 0;
  for (size_t i = 0; i < users.count; i++) drop_idle_inputs(match, users.items[i]);
  vector_free(&users);
  if (!value_is_unused(node->results)) return term_bool(has_changed);
  rewriter_erase(match->rewriter, node);
  return term_bool(true);
}
