// --tf-parallel-execute-to-islands: each region of a tf_device.parallel_execute that has an island
// to itself becomes an island, with no edges to the others.
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"
#include "passes/rewrite/islands.h"
#include "passes/tf/export/nodes.h"

typedef struct Expander {
  Rewriter rewriter;
  Arena *scratch;
  bool is_legacy;
  size_t group_count;
  OpVector islands;  // new ones of the current graph that hold ops, or in the legacy form all
} Expander;

static Op *island_from_region(Expander *expander, Op *island, Block *body) {
  Rewriter *rewriter = &expander->rewriter;
  rewriter_place_before(rewriter, island);
  Op *branch = island_create(rewriter, op_operand_values(island, expander->scratch),
                             op_operand_values(body->last, expander->scratch));
  rewriter_set_location(rewriter, island_yield(branch), body->last->location);
  hoist_body(rewriter, body);
  return branch;
}

// See parallel_ids.h.
static void mark_branch(Expander *expander, const Op *parallel, const Op *branch, size_t index) {
  Text outer = op_string_attr(parallel, KEY__parallel_execution_ids);
  const char *ids = arena_format(expander->scratch, "%.*s%sp%zu:%zu", TEXT_ARGS(outer),
                                 outer.size ? "," : "", expander->group_count, index);
  const Attr *attr = attr_string(expander->rewriter.context, text_of(ids));
  FOR_EACH_OP(op, op_body(branch, 0)) {
    rewriter_set_attr(&expander->rewriter, op, KEY__parallel_execution_ids, attr);
  }
}

static void expand(Expander *expander, Op *island) {
  Rewriter *rewriter = &expander->rewriter;
  const Op *parallel = node_op(island);
  ValueVector controls = {0};
  for (size_t i = 0, output = 0; i < parallel->region_count; i++) {
    Op *branch = island_from_region(expander, island, op_body(parallel, i));
    if (!expander->is_legacy) mark_branch(expander, parallel, branch, i);
    for (size_t j = 0; j + 1 < branch->result_count; j++)
      rewriter_replace_uses(rewriter, op_result(island, output++), op_result(branch, j));
    vector_push(&controls, node_control(branch));
    if (expander->is_legacy || !island_is_empty(branch)) vector_push(&expander->islands, branch);
  }
  expander->group_count++;
  if (!value_is_unused(node_control(island))) {
    rewriter_place_before(rewriter, island);
    const Op *join = island_create(rewriter, VALUES_IN(controls), NO_VALUES);
    rewriter_replace_uses(rewriter, node_control(island), node_control(join));
  }
  vector_free(&controls);
  rewriter_erase(rewriter, island);
}

// Or they would never run.
static void fetch_unused(Expander *expander, const Op *graph) {
  ValueVector controls = {0};
  for (size_t i = 0; i < expander->islands.count; i++)
    if (op_results_are_unused(expander->islands.items[i]))
      vector_push(&controls, node_control(expander->islands.items[i]));
  node_add_controls(&expander->rewriter, graph_fetch(graph), VALUES_IN(controls));
  vector_free(&controls);
}

// Returns whether there are new islands, which may wrap a parallel_execute in their turn.
static bool expand_outermost(Expander *expander, const Op *graph) {
  expander->islands.count = 0;
  FOR_EACH_OP(node, op_body(graph, 0)) {
    if (op_is(node_op(node), OP_tf_device_parallel_execute)) expand(expander, node);
  }
  if (expander->is_legacy)
    fetch_unused(expander, graph);
  else
    split_islands(&expander->rewriter, expander->islands);
  return expander->islands.count > 0;
}

static bool run_parallel_execute_to_islands(PassRun *run, Op *func) {
  Expander expander = {.rewriter.context = run->context,
                       .scratch = &run->scratch,
                       .is_legacy = option_bool(run->instance, "legacy-graph-export")};
  FOR_EACH_OP_POSTORDER(op, func) {
    while (op_is(op, OP_tf_executor_graph) && expand_outermost(&expander, op)) continue;
  }
  vector_free(&expander.islands);
  return true;
}

const Pass tf_parallel_execute_to_islands_pass = {
    .name = "tf-parallel-execute-to-islands",
    .summary = "Make an island of each region of a tf_device.parallel_execute",
    .anchor = OP_func_func,
    .options = (const PassOption[]){{"legacy-graph-export", OPTION_BOOL, "true",
                                     "Keep each region one island. Otherwise split it, and mark "
                                     "its ops with their branch"},
                                    {0}},
    .run = run_parallel_execute_to_islands,
};
