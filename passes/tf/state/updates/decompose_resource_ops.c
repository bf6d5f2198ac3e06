// --tf-device-decompose-resource-ops and its form for clusters: the rules in
// this folder.
#include "ir/core/symbols.h"
#include "passes/rules/apply.h"

static const char group[] = "decompose-resource-ops";

static bool run_everywhere(PassRun *run, Op *func) { return apply_rule_group(run, func, group); }

// The outermost clusters, then the functions that they mention, however indirectly.
static void collect_device_code(Op *module, OpVector *scopes) {
  for (Op *op = op_first_nested(module); op;) {
    bool is_cluster = op_is(op, OP_tf_device_cluster);
    if (is_cluster) vector_push(scopes, op);
    op = is_cluster ? op_next_skipping(op, module) : op_next_preorder(op, module);
  }
  Symbols symbols = {0};
  Map seen = {0};
  AttrVector references = {0};
  for (size_t i = 0; i < scopes->count; i++) {
    references.count = 0;
    op_collect_nested_symbol_refs(scopes->items[i], &references);
    for (size_t j = 0; j < references.count; j++) {
      Op *func = symbols_resolve(&symbols, scopes->items[i], references.items[j]);
      if (func && op_is(func, OP_func_func) && map_add(&seen, func)) vector_push(scopes, func);
    }
  }
  vector_free(&references);
  map_free(&seen);
  symbols_free(&symbols);
}

static bool run_in_clusters(PassRun *run, Op *module) {
  OpVector scopes = {0};
  collect_device_code(module, &scopes);
  GreedyOptions options = {.is_top_down = true, .regions = REGIONS_KEPT, .keeps_constants = true};
  bool succeeded = true;
  // Clusters come first, since rewriting a function could erase one that it holds.
  for (size_t i = 0; succeeded && i < scopes.count; i++)
    succeeded = apply_rules(run, scopes.items[i], &(RuleSelection){RULE_GROUPS(group)}, &options) !=
                GREEDY_FAILED;
  vector_free(&scopes);
  return succeeded;
}

const Pass tf_decompose_resource_ops_pass = {
    .name = "tf-device-decompose-resource-ops",
    .summary = "Turn updates of variables into reads, arithmetic and assignments",
    .anchor = OP_func_func,
    .run = run_everywhere,
};

const Pass tf_decompose_resource_ops_in_cluster_pass = {
    .name = "tf-device-decompose-resource-ops-in-cluster",
    .summary = "Decompose updates of variables in clusters and in the functions that they reach",
    .anchor = OP_builtin_module,
    .run = run_in_clusters,
};
