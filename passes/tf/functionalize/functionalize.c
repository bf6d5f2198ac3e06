// --tf-functionalize-control-flow: a graph with Switch, Merge, Enter and Exit becomes one island of
// tf.IfRegion, tf.CaseRegion and tf.WhileRegion.
#include "passes/tf/functionalize/functionalize.h"

#include "ir/core/effects.h"
#include "passes/core/pass.h"
#include "passes/rewrite/control_edits.h"
#include "passes/rewrite/islands.h"

static void structurer_free(Structurer *structurer) {
  for (size_t i = 0; i < structurer->frames.count; i++) {
    Frame *frame = structurer->frames.items[i];
    map_free(&frame->children);
    vector_free(&frame->steps);
    vector_free(&frame->enters);
    vector_free(&frame->variables);
  }
  for (size_t i = 0; i < structurer->places.count; i++) {
    Place *place = structurer->places.items[i];
    vector_free(&place->inner);
    vector_free(&place->yields);
    map_free(&place->copies);
  }
  for (size_t i = 0; i < structurer->steps.count; i++)
    vector_free(&structurer->steps.items[i]->followers);
  for (size_t i = 0; i < structurer->guards.count; i++)
    map_free(&structurer->guards.items[i]->choices);
  for (size_t i = 0; i < structurer->branchings.count; i++)
    vector_free(&structurer->branchings.items[i]->results);
  vector_free(&structurer->frames);
  vector_free(&structurer->places);
  vector_free(&structurer->steps);
  vector_free(&structurer->guards);
  vector_free(&structurer->branchings);
  map_free(&structurer->flows);
  map_free(&structurer->homes);
  arena_free(&structurer->arena);
}

static bool copy_graph(Structurer *structurer, Block *block, Value **fetched) {
  const Op *graph = structurer->graph;
  structurer->node = graph_find_control_misuse(graph);
  if (structurer->node) return give_up(structurer, "takes a control edge as data");
  Frame *frame = find_frames(structurer);
  Guard *top = guard_of_frame(structurer, NULL);
  structurer->never = guard_of_frame(structurer, NULL);
  place_create(structurer, top, block);
  if (!frame || !copy_frame(structurer, frame, top)) return false;
  close_inner_branchings(structurer, top->place);
  structurer->node = graph_fetch(graph);
  for (size_t i = 0; i < graph->result_count; i++) {
    Flow flow = flow_of(structurer, op_operand(structurer->node, i), top);
    if (flow.guard != top) return give_up(structurer, "takes a value that is not always computed");
    fetched[i] = reach_as(structurer, flow.value, top, op_result_type(graph, i));
  }
  return !structurer->culprit;
}

// Gives the attribute to the ops that have been made without it, inner ones first.
static void mark_stateless(Rewriter *rewriter, const Op *root) {
  FOR_EACH_OP_POSTORDER(op, root) {
    bool is_structured =
        op_is(op, OP_tf_IfRegion) || op_is(op, OP_tf_CaseRegion) || op_is(op, OP_tf_WhileRegion);
    if (!is_structured || op_attr(op, KEY_is_stateless)) continue;
    bool is_stateless = true;
    for (size_t i = 0; i < op->region_count; i++)
      for (const Op *inner = op_body(op, i)->first; inner->next; inner = inner->next)
        is_stateless = is_stateless && op_is_stateless(inner);
    rewriter_set_attr(rewriter, op, KEY_is_stateless, attr_bool(rewriter->context, is_stateless));
  }
}

// Makes the nodes of `graph` one island, with the ops of `block`.
static void replace_nodes(Rewriter *rewriter, Op *graph, Block *block, ValueSpan fetched) {
  Op *fetch = graph_fetch(graph);
  rewriter_place_before(rewriter, fetch);
  rewriter->location = graph->location;
  Op *island = island_create(rewriter, NO_VALUES, fetched);
  FOR_EACH_OP(op, block) rewriter_move(rewriter, op);
  ValueVector results = {0};
  for (size_t i = 0; i < island->result_count; i++) vector_push(&results, op_result(island, i));
  rewriter_set_operands(rewriter, fetch, VALUES_IN(results));
  vector_free(&results);
  while (island->prev) rewriter_erase(rewriter, island->prev);
}

static bool functionalize(PassRun *run, Op *graph) {
  Structurer structurer = {run->context, {.context = run->context}, graph};
  Rewriter *rewriter = &structurer.rewriter;
  rewriter_place_before(rewriter, graph);
  Op *draft =
      rewriter_create_with_regions(rewriter, OP_tf_executor_graph, NO_VALUES, NO_TYPES, NULL, 1);
  structurer.stand_ins = rewriter_add_block(rewriter, op_region(draft, 0), NULL, NO_TYPES);
  Block *block = rewriter_add_block(rewriter, op_region(draft, 0), NULL, NO_TYPES);
  Value **fetched = ARENA_ARRAY(&structurer.arena, Value *, graph->result_count);
  if (copy_graph(&structurer, block, fetched)) {
    replace_nodes(rewriter, graph, block, (ValueSpan){fetched, graph->result_count});
    finish_branchings(&structurer);
    mark_stateless(rewriter, graph);
  }
  rewriter_erase(rewriter, draft);
  structurer_free(&structurer);
  return !structurer.culprit || option_bool(run->instance, "skip-unsupported") ||
         op_error(run->context, structurer.culprit, "%s, so the graph has no structured form",
                  structurer.complaint);
}

static bool has_only_islands(const Op *graph) {
  const Op *node = op_body(graph, 0)->first;
  while (op_is(node, OP_tf_executor_island)) node = node->next;
  return node == graph_fetch(graph);
}

static bool run_functionalize(PassRun *run, Op *func) {
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op_is(op, OP_tf_executor_graph) && !has_only_islands(op) && !op_uses_own_result(op) &&
        !functionalize(run, op))
      return false;
  }
  return true;
}

const Pass tf_functionalize_control_flow_pass = {
    .name = "tf-functionalize-control-flow",
    .summary = "Turn a graph's Switch, Merge, Enter and Exit into branches and loops",
    .anchor = OP_func_func,
    .options = (const PassOption[]){{"skip-unsupported", OPTION_BOOL, "false",
                                     "Leave a graph with no structured form, instead of failing"},
                                    {0}},
    .run = run_functionalize,
};
