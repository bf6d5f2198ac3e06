// --tf-executor-to-functional-conversion: replaces each graph of islands by the ops in them.
//
// Islands are in an order that honours their control edges, so those can simply go.
#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"

static void forward_results(Rewriter *rewriter, const Op *op, size_t count) {
  const Op *terminator = op_body(op, 0)->last;
  for (size_t i = 0; i < count; i++)
    rewriter_replace_uses(rewriter, op_result(op, i), op_operand(terminator, i));
}

static void dissolve_graph(Rewriter *rewriter, Op *graph) {
  rewriter_place_before(rewriter, graph);
  for (const Op *island = op_body(graph, 0)->first; island->next; island = island->next) {
    hoist_body(rewriter, op_body(island, 0));
    forward_results(rewriter, island, island->result_count - 1);
  }
  forward_results(rewriter, graph, graph->result_count);
  rewriter_erase(rewriter, graph);
}

// The first op that has no meaning outside the graph, or null.
static const Op *find_obstacle(const Op *graph) {
  const Op *node = op_body(graph, 0)->first;
  while (op_is(node, OP_tf_executor_island)) node = node->next;
  if (node != graph_fetch(graph)) return node;
  return op_uses_own_result(graph) ? graph : graph_find_control_misuse(graph);
}

static bool run_executor_to_functional(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, func) {
    if (!op_is(op, OP_tf_executor_graph)) continue;
    const Op *obstacle = find_obstacle(op);
    if (!obstacle)
      dissolve_graph(&rewriter, op);
    else if (!option_bool(run->instance, "skip-unsupported"))
      return op_error(run->context, obstacle,
                      "is not supported for lifting out of tf_executor.graph%s",
                      op_parent(obstacle) == op ? ", expected tf_executor.island" : "");
  }
  return true;
}

const Pass tf_executor_to_functional_pass = {
    .name = "tf-executor-to-functional-conversion",
    .summary = "Replace graphs of islands by plain ops",
    .anchor = OP_func_func,
    .options =
        (const PassOption[]){
            {"skip-unsupported", OPTION_BOOL, "false",
             "Leave a graph with Switch, Merge and the like as it is, instead of failing"},
            {0}},
    .run = run_executor_to_functional,
};
