// --tf-executor-check-control-dependencies: warns of control edges between ops whose effects need
// no order. A path of edges may lead through tf.NoOp nodes.
#include "passes/analysis/effect_order.h"
#include "passes/core/analyses.h"
#include "passes/tf/export/graph_form.h"
#include "passes/tf/export/nodes.h"

// A tf.NoOp can connect every op with every other, so the search of a graph follows at most this
// many edges for each that the graph has.
enum { VISITS_PER_EDGE = 256 };

typedef struct Checker {
  Context *context;
  Accesses *accesses;
  Map accesses_by_node;
  Arena *scratch;
  Map reached_from;  // by node, in the search from one source
  OpVector reached;
  size_t path_count;
  int64_t visits_left;
} Checker;

static bool is_intermediate(const Op *node) { return op_is(node_op(node), OP_tf_NoOp); }

static AccessSet node_accesses(Checker *checker, const Op *node) {
  AccessSet *set = map_get(&checker->accesses_by_node, node);
  if (set) return *set;
  set = ARENA_NEW(checker->scratch, AccessSet);
  *set = op_accesses(checker->accesses, node_op(node));
  map_set(&checker->accesses_by_node, node, set);
  return *set;
}

static bool need_order(Checker *checker, Op *source, Op *target) {
  EffectOrder order = {0};
  OpVector predecessors = {0};
  effect_order_add(&order, source, node_accesses(checker, source), NULL);
  effect_order_add(&order, target, node_accesses(checker, target), &predecessors);
  bool is_needed = predecessors.count > 0;
  vector_free(&predecessors);
  effect_order_free(&order);
  return is_needed;
}

static void report_path(Checker *checker, Op *target) {
  OpVector path = {0};
  for (Op *node = target; node; node = map_get(&checker->reached_from, node))
    vector_push(&path, node);
  for (size_t i = 0; i < path.count; i++) {
    const Op *node = path.items[path.count - 1 - i];
    const char *role = node == target ? "target" : "intermediate";
    diagnose(checker->context, SEVERITY_WARNING, node->location,
             "unexpected control dependency path: path %zu, node %zu (%s)", checker->path_count, i,
             i ? role : "source");
  }
  checker->path_count++;
  checker->visits_left -= (int64_t)path.count;
  vector_free(&path);
}

static void reach_users(Checker *checker, Op *node) {
  FOR_EACH_USE(use, node_control(node)) {
    checker->visits_left--;
    if (!node_op(use->user) || map_has(&checker->reached_from, use->user)) continue;
    map_set(&checker->reached_from, use->user, node);
    vector_push(&checker->reached, use->user);
  }
}

static void check_paths_from(Checker *checker, Op *source) {
  map_clear(&checker->reached_from);
  checker->reached.count = 0;
  reach_users(checker, source);
  for (size_t i = 0; i < checker->reached.count && checker->visits_left >= 0; i++) {
    Op *node = checker->reached.items[i];
    if (is_intermediate(node))
      reach_users(checker, node);
    else if (!need_order(checker, source, node))
      report_path(checker, node);
  }
}

static void check_graph(Checker *checker, const Op *graph) {
  checker->path_count = 0;
  checker->visits_left = 0;
  FOR_EACH_OP(node, op_body(graph, 0)) {
    checker->visits_left += (int64_t)node->operand_count * VISITS_PER_EDGE;
  }
  for (Op *node = op_body(graph, 0)->first; node && checker->visits_left >= 0; node = node->next)
    if (node_op(node) && !is_intermediate(node)) check_paths_from(checker, node);
  if (checker->visits_left < 0)
    diagnose(checker->context, SEVERITY_WARNING, graph->location,
             "this graph has too many paths of control edges; the rest are not checked");
}

static bool run_check_control_dependencies(PassRun *run, Op *module) {
  FOR_EACH_OP(func, op_body(module, 0)) {
    if (!op_is(func, OP_func_func) || verify_exportable(run->context, func)) continue;
    // As in TensorFlow, the pipeline goes on: this pass only gives advice.
    op_error(run->context, module, "not suitable for checking control dependencies");
    return true;
  }
  Checker checker = {.context = run->context,
                     .accesses = analysed_accesses(run, module, ASSUME_AS_TENSORFLOW),
                     .scratch = &run->scratch};
  FOR_EACH_OP(func, op_body(module, 0)) {
    if (op_is(func, OP_func_func)) check_graph(&checker, op_body(func, 0)->first);
  }
  map_free(&checker.accesses_by_node);
  map_free(&checker.reached_from);
  vector_free(&checker.reached);
  return true;
}

const Pass tf_executor_check_control_dependencies_pass = {
    .name = "tf-executor-check-control-dependencies",
    .summary = "Warn of control edges that no effect needs",
    .anchor = OP_builtin_module,
    .run = run_check_control_dependencies,
};
