// --tf-executor-island-coarsening: merges the islands of a graph into as few as it can.
#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"
#include "passes/rewrite/graph_edges.h"
#include "passes/rewrite/islands.h"
#include "passes/tf/graphs/island_groups.h"

typedef struct Coarsener {
  PassRun *run;
  Rewriter rewriter;
  // Of the merged island. `outputs` are the old results that `yielded` stand behind.
  ValueVector controls, yielded, outputs;
} Coarsener;

// Islands that only share the fetch now share an island instead, and so can merge.
static void gather_fetches_in_island(Coarsener *coarsener, Op *fetch) {
  Arena *scratch = &coarsener->run->scratch;
  ValueSpan fetched = op_operand_values(fetch, scratch);
  Segment controls = node_control_operands(fetch);
  rewriter_place_before(&coarsener->rewriter, fetch);
  Op *island = island_create(&coarsener->rewriter,
                             (ValueSpan){fetched.items + controls.start, controls.count},
                             (ValueSpan){fetched.items, controls.start});
  ValueSpan results = op_result_values(island, scratch);
  results.count -= !controls.count;
  rewriter_set_operands(&coarsener->rewriter, fetch, results);
}

// A group is being merged while the mark of each of its islands is this.
static const uint32_t MERGING = UINT32_MAX;

static bool is_within_group(const Op *op, const Block *graph_body) {
  while (op->block != graph_body) op = op_parent(op);
  return op->mark == MERGING;
}

static void collect_controls(Coarsener *coarsener, const GraphNode *group) {
  for (const GraphNode *node = group->first; node; node = node->next)
    for (size_t i = 0; i < node->op->operand_count; i++) op_operand(node->op, i)->mark = false;
  for (const GraphNode *node = group->first; node; node = node->next) {
    for (size_t i = 0; i < node->op->operand_count; i++) {
      Value *control = op_operand(node->op, i);
      const Op *source = value_op(control);
      if (control->mark || (source && source->block == node->op->block && source->mark == MERGING))
        continue;
      control->mark = true;
      vector_push(&coarsener->controls, control);
    }
  }
}

// An island may yield the value of another node only so as to depend on that node.
static bool is_needed_as_edge(Coarsener *coarsener, const Op *island, const Value *yielded) {
  const Op *producer = value_op(yielded);
  return producer && producer->block == island->block && producer->mark != MERGING &&
         edge_may_matter(&coarsener->rewriter, yielded);
}

// Users in the group get the value behind the output. The others still need an output.
static void forward_output(Coarsener *coarsener, const Op *island, size_t index) {
  Value *output = op_result(island, index), *inner = op_operand(island_yield(island), index);
  for (Use *use = output->first_use, *next; use; use = next) {
    next = use->next;
    if (is_within_group(use->user, island->block))
      rewriter_set_operand(&coarsener->rewriter, use->user, use_index(use), inner);
  }
  if (value_is_unused(output) && !is_needed_as_edge(coarsener, island, inner)) return;
  vector_push(&coarsener->yielded, inner);
  vector_push(&coarsener->outputs, output);
}

static void merge_group(Coarsener *coarsener, const GraphNode *group) {
  Rewriter *rewriter = &coarsener->rewriter;
  coarsener->controls.count = coarsener->yielded.count = coarsener->outputs.count = 0;
  for (const GraphNode *node = group->first; node; node = node->next) node->op->mark = MERGING;
  collect_controls(coarsener, group);
  for (const GraphNode *node = group->first; node; node = node->next)
    for (size_t i = 0; i + 1 < node->op->result_count; i++) forward_output(coarsener, node->op, i);

  rewriter_place_before(rewriter, group->op);
  Op *merged =
      island_create(rewriter, VALUES_IN(coarsener->controls), VALUES_IN(coarsener->yielded));
  for (size_t i = 0; i < coarsener->outputs.count; i++)
    rewriter_replace_uses(rewriter, coarsener->outputs.items[i], op_result(merged, i));
  for (const GraphNode *node = group->first; node; node = node->next) {
    hoist_body(rewriter, op_body(node->op, 0));
    rewriter_replace_uses(rewriter, node_control(node->op), node_control(merged));
    rewriter_erase(rewriter, node->op);
  }
}

static void coarsen(Coarsener *coarsener, const Op *graph) {
  if (fetches_live_together(graph, graph_liveness(graph, &coarsener->run->scratch)))
    gather_fetches_in_island(coarsener, graph_fetch(graph));
  for (const GraphNode *node = group_islands(graph, &coarsener->run->scratch); node->op; node++)
    if (!node->joined && node->first != node->last) merge_group(coarsener, node);
}

static bool run_island_coarsening(PassRun *run, Op *func) {
  Coarsener coarsener = {.run = run,
                         .rewriter = {.context = run->context, .keeps_edges_itself = true}};
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op_is(op, OP_tf_executor_graph) && !graph_find_control_misuse(op)) coarsen(&coarsener, op);
  }
  vector_free(&coarsener.controls);
  vector_free(&coarsener.yielded);
  vector_free(&coarsener.outputs);
  return true;
}

const Pass tf_executor_island_coarsening_pass = {
    .name = "tf-executor-island-coarsening",
    .summary = "Merge the islands of a graph into as few as possible",
    .anchor = OP_func_func,
    .run = run_island_coarsening,
};
