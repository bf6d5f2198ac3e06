// --tf-executor-split-into-island-per-op: each op of a graph's one island becomes a node. The order
// of effects is left to --tf-executor-update-control-dependencies.
#include "ir/dialects/func/func.h"
#include "passes/core/pass.h"
#include "passes/tf/export/graph_form.h"
#include "passes/tf/export/nodes.h"

static bool run_split(PassRun *run, Op *func) {
  if (func_is_external(func)) return true;
  const Op *graph = expect_only_graph(run->context, func);
  if (!graph) return false;
  Op *island = op_body(graph, 0)->first;
  if (!op_is(island, OP_tf_executor_island) || island->next != graph_fetch(graph))
    return error_at(run->context, graph->location,
                    "expected graph op to contain only a single island_op and a single fetch_op");
  split_islands(&(Rewriter){.context = run->context}, (OpVector){&island, 1});
  return true;
}

const Pass tf_executor_split_into_island_per_op_pass = {
    .name = "tf-executor-split-into-island-per-op",
    .summary = "Give each op of a graph's one island its own, without control edges",
    .anchor = OP_func_func,
    .run = run_split,
};
