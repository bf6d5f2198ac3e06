#include "passes/tf/graphs/liveness.h"

#include "ir/dialects/tf_executor/tf_executor.h"

// A node with more conditions than this gets a single one instead: that it is live itself.
enum { MOST_CONDITIONS = 32 };

typedef struct Conditions {
  Condition items[MOST_CONDITIONS];
  size_t count;
  bool has_overflowed;
} Conditions;

static Liveness viewed(const Conditions *all) { return (Liveness){all->items, all->count}; }

static bool contains(Liveness liveness, Condition condition) {
  for (size_t i = 0; i < liveness.count; i++) {
    Condition other = liveness.items[i];
    if (other.subject == condition.subject && other.side == condition.side &&
        other.side_count == condition.side_count)
      return true;
  }
  return false;
}

bool liveness_equal(Liveness a, Liveness b) {
  for (size_t i = 0; a.count == b.count && i < a.count; i++)
    if (!contains(b, a.items[i])) return false;
  return a.count == b.count;
}

static void add(Conditions *all, Condition condition) {
  if (contains(viewed(all), condition)) return;
  if (all->count == MOST_CONDITIONS)
    all->has_overflowed = true;
  else
    all->items[all->count++] = condition;
}

bool island_steers_flow(const Op *island) {
  FOR_EACH_OP(op, op_body(island, 0)) {
    switch (op_code(op)) {
      case OP_tf_ControlTrigger:
      case OP_tf_Enter:
      case OP_tf_Exit:
      case OP_tf_Merge:
      case OP_tf_NextIteration:
      case OP_tf_RefEnter:
      case OP_tf_RefExit:
      case OP_tf_RefMerge:
      case OP_tf_RefNextIteration:
      case OP_tf_RefSwitch:
      case OP_tf_Switch:
      case OP_tf__SwitchN: return true;
      default: break;
    }
  }
  return false;
}

// What needs more than its node to be live has a condition of its own.
static void add_input(Conditions *all, const Value *input, const Op *user,
                      const Liveness *of_nodes) {
  const Op *node = value_op(input);
  if (!node || node->block != user->block) return;
  Liveness inherited = of_nodes[node->mark];
  for (size_t i = 0; i < inherited.count; i++) add(all, inherited.items[i]);
  if (type_is_control(input->type)) return;
  if (op_is(node, OP_tf_executor_Switch) || op_is(node, OP_tf_executor__SwitchN))
    add(all, (Condition){op_operand(node, 1), input->index, node->result_count - 1});
  else if (op_is(node, OP_tf_executor_island) && inherited.count == 1 &&
           inherited.items[0].subject == node_control(node) && island_steers_flow(node))
    add(all, (Condition){input});
}

static void add_inputs(Conditions *all, const Op *node, const Liveness *of_nodes) {
  FOR_EACH_OP_UNDER(op, node) {
    for (size_t i = 0; i < op->operand_count; i++)
      add_input(all, op_operand(op, i), node, of_nodes);
  }
}

static void keep_common(Conditions *all, Liveness other) {
  size_t kept = 0;
  for (size_t i = 0; i < all->count; i++)
    if (contains(other, all->items[i])) all->items[kept++] = all->items[i];
  all->count = kept;
}

// A loop's Merge is live when the loop is entered, so its back edge does not count.
static bool is_alternative(const Value *input) {
  return !type_is_control(input->type) &&
         !op_is(value_op(input), OP_tf_executor_NextIteration_Source);
}

// Whether some input of a Merge is live whenever `common` holds: one asks for nothing more, or
// each side of one selector is all that some input asks for.
static bool alternatives_cover(const Op *merge, Liveness common, const Liveness *of_nodes) {
  Condition first = {0};
  bool *has_side = memory_allocate_zeroed(merge->operand_count, sizeof *has_side);
  size_t side_count = 0;
  bool covers = false;
  for (size_t i = 0; !covers && i < merge->operand_count; i++) {
    if (!is_alternative(op_operand(merge, i))) continue;
    Conditions own = {0};
    add_input(&own, op_operand(merge, i), merge, of_nodes);
    if (own.has_overflowed || own.count > common.count + 1) continue;
    covers = own.count == common.count;
    for (size_t j = 0; j < own.count; j++) {
      Condition extra = own.items[j];
      if (contains(common, extra) || !extra.side_count || extra.side_count > merge->operand_count)
        continue;
      if (!first.subject) first = extra;
      if (extra.subject != first.subject || extra.side_count != first.side_count) continue;
      side_count += !has_side[extra.side];
      has_side[extra.side] = true;
      covers = side_count == first.side_count;
    }
  }
  free(has_side);
  return covers;
}

static void add_alternatives(Conditions *all, const Op *merge, const Liveness *of_nodes) {
  bool is_first = true;
  for (size_t i = 0; i < merge->operand_count; i++) {
    if (!is_alternative(op_operand(merge, i))) continue;
    Conditions own = {0};
    add_input(is_first ? all : &own, op_operand(merge, i), merge, of_nodes);
    if (!is_first) keep_common(all, viewed(&own));
    is_first = false;
  }
  if (!alternatives_cover(merge, viewed(all), of_nodes)) add(all, (Condition){op_result(merge, 0)});
}

// An Exit waits for the one trip on which the loop's condition is false.
static void leave_loop(Conditions *all) {
  size_t kept = 0;
  for (size_t i = 0; i < all->count; i++) {
    Condition condition = all->items[i];
    if (condition.side || !op_is(value_op(condition.subject), OP_tf_executor_LoopCond))
      all->items[kept++] = condition;
  }
  all->count = kept;
}

static Liveness node_liveness(const Op *node, const Liveness *of_nodes, Arena *arena) {
  Conditions all = {0};
  if (op_is(node, OP_tf_executor_Merge))
    add_alternatives(&all, node, of_nodes);
  else if (!op_is(node, OP_tf_executor_ControlTrigger))
    add_inputs(&all, node, of_nodes);
  if (op_is(node, OP_tf_executor_Exit)) leave_loop(&all);
  if (all.has_overflowed || op_is(node, OP_tf_executor_NextIteration_Source) ||
      (op_is(node, OP_tf_executor_island) && island_steers_flow(node)))
    all = (Conditions){{{node_control(node)}}, 1};
  if (!all.count) return (Liveness){0};
  return (Liveness){arena_copy(arena, all.items, all.count * sizeof(Condition)), all.count};
}

const Liveness *graph_liveness(const Op *graph, Arena *arena) {
  uint32_t count = 0;
  FOR_EACH_OP(node, op_body(graph, 0)) node->mark = count++;
  Liveness *of_nodes = arena_allocate_zeroed(arena, count * sizeof *of_nodes);
  // Most graphs have only plain islands, and those are live until some node has steered.
  const Op *node = op_body(graph, 0)->first;
  while (op_is(node, OP_tf_executor_island) && !island_steers_flow(node)) node = node->next;
  for (; node; node = node->next) {
    if (node->result_count) of_nodes[node->mark] = node_liveness(node, of_nodes, arena);
  }
  return of_nodes;
}

bool fetches_live_together(const Op *graph, const Liveness *of_nodes) {
  const Op *fetch = graph_fetch(graph);
  Conditions first = {0};
  for (size_t i = 0; i < fetch->operand_count; i++) {
    Conditions own = {0};
    add_input(&own, op_operand(fetch, i), fetch, of_nodes);
    if (!i) first = own;
    if (own.has_overflowed || !liveness_equal(viewed(&own), viewed(&first))) return false;
  }
  return true;
}
