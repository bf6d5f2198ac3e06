// --tf-executor-update-control-dependencies: replaces the control edges of a graph by those that
// keep its effects in the order of the text.
//
// To the nodes around it, a parallel group is one op with the effects of all its branches.
#include "passes/analysis/effect_order.h"
#include "passes/core/analyses.h"
#include "passes/tf/export/graph_form.h"
#include "passes/tf/export/nodes.h"
#include "passes/tf/export/parallel_ids.h"

// More edges than this into or out of a group go through a tf.NoOp, or each would be repeated for
// every node on the other side.
enum { MOST_SHARED_EDGES = 16 };

// A node that has effects.
typedef struct Step {
  Op *node;
  AccessSet accesses;
  ParallelPath path;
} Step;

typedef struct Updater {
  Rewriter rewriter;
  Accesses *accesses;
  Accesses *strict_accesses;  // built if a call needs them
  Arena *scratch;
  VECTOR(Step) steps;
} Updater;

// The steps of a graph or of one branch, as far as they have been ordered.
typedef struct Sequence {
  EffectOrder order;
  Map group_exits;  // by the first node of each group: an OpVector in the scratch arena
  OpVector found;   // predecessors, where a first node stands for its group
} Sequence;

static ValueSpan controls_of(Updater *updater, OpVector nodes) {
  Value **controls = ARENA_ARRAY(updater->scratch, Value *, nodes.count);
  for (size_t i = 0; i < nodes.count; i++) controls[i] = node_control(nodes.items[i]);
  return (ValueSpan){controls, nodes.count};
}

static void set_controls(Updater *updater, Op *node, OpVector predecessors) {
  size_t first = node_control_operands(node).start, count = first + predecessors.count;
  Value **operands = ARENA_ARRAY(updater->scratch, Value *, count);
  for (size_t i = 0; i < count; i++)
    operands[i] = i < first ? op_operand(node, i) : node_control(predecessors.items[i - first]);
  if (count != first || node->operand_count != first)
    rewriter_set_operands(&updater->rewriter, node, (ValueSpan){operands, count});
}

static void limit_edges(Updater *updater, OpVector *nodes, Op *before) {
  if (nodes->count <= MOST_SHARED_EDGES) return;
  rewriter_place_before(&updater->rewriter, before);
  nodes->items[0] = value_op(join_controls(&updater->rewriter, controls_of(updater, *nodes)));
  nodes->count = 1;
}

static void append_nodes(OpVector *nodes, OpVector more) {
  for (size_t i = 0; i < more.count; i++) vector_push(nodes, more.items[i]);
}

// Appends the nodes that the found predecessors stand for.
static void take_found(Sequence *sequence, OpVector *nodes) {
  sort_in_text_order(&sequence->found);
  for (size_t i = 0; i < sequence->found.count; i++) {
    const OpVector *exits = map_get(&sequence->group_exits, sequence->found.items[i]);
    append_nodes(nodes, exits ? *exits : (OpVector){&sequence->found.items[i], 1});
  }
  sequence->found.count = 0;
}

static void order_sequence(Updater *updater, const Step *begin, const Step *end, size_t depth,
                           OpVector entries, OpVector *exits);

// Returns the nodes that end its branches, in the scratch arena.
static OpVector *order_group(Updater *updater, const Step *begin, const Step *end, size_t depth,
                             OpVector *entries) {
  OpVector exits = {0}, *kept = ARENA_NEW(updater->scratch, OpVector);
  limit_edges(updater, entries, begin->node);
  for (const Step *first = begin, *next = begin; first < end; first = next) {
    while (next < end &&
           next->path.ids[depth].branch_number == first->path.ids[depth].branch_number)
      next++;
    order_sequence(updater, first, next, depth + 1, *entries, &exits);
  }
  // An inner group may have ended in a tf.NoOp after the last step.
  limit_edges(updater, &exits, vector_last(&exits)->next);
  *kept = (OpVector){arena_copy(updater->scratch, (void *)exits.items, exits.count * sizeof(Op *)),
                     exits.count};
  vector_free(&exits);
  return kept;
}

static bool are_in_one_group(const Step *a, const Step *b, size_t depth) {
  return a->path.depth > depth && b->path.depth > depth &&
         a->path.ids[depth].group_number == b->path.ids[depth].group_number;
}

// The steps all lie in the same `depth` branches. Those that follow no other follow `entries`.
// Appends the nodes that whatever comes next must follow to `exits`.
static void order_sequence(Updater *updater, const Step *begin, const Step *end, size_t depth,
                           OpVector entries, OpVector *exits) {
  Sequence sequence = {0};
  OpVector predecessors = {0};
  for (const Step *first = begin, *next = begin; first < end; first = next) {
    do effect_order_add(&sequence.order, first->node, next->accesses, &sequence.found);
    while (++next < end && are_in_one_group(first, next, depth));
    predecessors.count = 0;
    take_found(&sequence, &predecessors);
    if (!predecessors.count) append_nodes(&predecessors, entries);
    if (first->path.depth == depth)
      set_controls(updater, first->node, predecessors);
    else
      map_set(&sequence.group_exits, first->node,
              order_group(updater, first, next, depth, &predecessors));
  }
  effect_order_add_barrier(&sequence.order, begin->node->block->last, &sequence.found);
  take_found(&sequence, exits);
  vector_free(&predecessors);
  vector_free(&sequence.found);
  map_free(&sequence.group_exits);
  effect_order_free(&sequence.order);
}

// Clears the edges of the nodes that have no effects.
static void find_steps(Updater *updater, const Op *graph) {
  ParallelReader reader = {0};
  updater->steps.count = 0;
  for (Op *node = op_body(graph, 0)->first; node->next; node = node->next) {
    AccessSet accesses = op_accesses(updater->accesses, node_op(node));
    if (accesses.count)
      vector_push(
          &updater->steps,
          (Step){node, accesses, parallel_path_next(&reader, node_op(node), updater->scratch)});
    else
      set_controls(updater, node, (OpVector){0});
  }
}

// Under TensorFlow's assumptions a call that only makes assertions has no effects.
static bool calls_checks(Updater *updater, const Op *op) {
  if (!op->region_count && !op_has_trait(op, TRAIT_CALL)) return false;
  if (!updater->strict_accesses) {
    updater->strict_accesses = ARENA_NEW(updater->scratch, Accesses);
    accesses_build(updater->strict_accesses, updater->rewriter.context,
                   op_enclosing(op, OP_builtin_module), ASSUME_NOTHING);
  }
  return op_accesses(updater->strict_accesses, op).count > 0;
}

// Such a call needs no order, but it would never run if the fetch did not depend on it.
static void fetch_checks(Updater *updater, const Op *graph) {
  Map needed = {0};
  ValueVector controls = {0};
  for (const Op *node = graph_fetch(graph); node; node = node->prev) {
    if (node->next && !map_has(&needed, node)) {
      if (!calls_checks(updater, node_op(node))) continue;
      vector_push(&controls, node_control(node));
    }
    FOR_EACH_OP_UNDER(op, node) {
      for (size_t i = 0; i < op->operand_count; i++)
        if (value_block(op_operand(op, i)) == node->block)
          map_add(&needed, value_op(op_operand(op, i)));
    }
  }
  node_add_controls(&updater->rewriter, graph_fetch(graph), VALUES_IN(controls));
  vector_free(&controls);
  map_free(&needed);
}

static bool update_graph(Updater *updater, const Op *graph) {
  for (const Op *node = op_body(graph, 0)->first; node->next; node = node->next) {
    // In TensorFlow 1's control flow, edges also say which branch or loop a node belongs to.
    if (!node_op(node)) return true;
    if (!parallel_ids_verify(updater->rewriter.context, node_op(node))) return false;
  }
  find_steps(updater, graph);
  OpVector exits = {0};
  const Step *steps = updater->steps.items;
  if (updater->steps.count)
    order_sequence(updater, steps, steps + updater->steps.count, 0, (OpVector){0}, &exits);
  set_controls(updater, graph_fetch(graph), exits);
  vector_free(&exits);
  fetch_checks(updater, graph);
  return true;
}

static bool run_update_control_dependencies(PassRun *run, Op *module) {
  Updater updater = {.rewriter.context = run->context,
                     .accesses = analysed_accesses(run, module, ASSUME_AS_TENSORFLOW),
                     .scratch = &run->scratch};
  bool succeeded = true;
  for (Op *func = op_body(module, 0)->first; succeeded && func; func = func->next)
    if (op_is(func, OP_func_func))
      succeeded =
          verify_exportable(run->context, func) && update_graph(&updater, op_body(func, 0)->first);
  if (updater.strict_accesses) accesses_free(updater.strict_accesses);
  vector_free(&updater.steps);
  return succeeded;
}

const Pass tf_executor_update_control_dependencies_pass = {
    .name = "tf-executor-update-control-dependencies",
    .summary = "Replace the control edges of each graph by those that its effects need",
    .anchor = OP_builtin_module,
    .run = run_update_control_dependencies,
};
