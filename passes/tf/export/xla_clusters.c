// The clusters of `jit_compile`: checking a module for them, forming them around the outermost
// calls that are to be compiled, and dissolving them again.
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "passes/core/analyses.h"
#include "passes/tf/export/scopes.h"

static bool is_entry_function(const Op *func) {
  return op_attr(func, KEY_tf_entry_function) || op_attr(func, SAVED_MODEL_INITIALIZER_TYPE);
}

// For each function, whether it mentions an entry function, directly or through others.
static bool *find_callers_of_entries(const CallGraph *graph, Arena *arena) {
  bool *calls_entry = ARENA_ARRAY(arena, bool, graph->nodes.count);
  for (size_t i = 0; i < graph->components.count; i++) {
    CallComponent component = graph->components.items[i];
    bool found = false;
    for (size_t j = 0; j < component.count; j++) {
      const CallNode *node = component.nodes[j];
      for (size_t k = 0; k < node->callees.count; k++)
        found |= calls_entry[node->callees.items[k]->index] ||
                 is_entry_function(node->callees.items[k]->func);
    }
    for (size_t j = 0; j < component.count; j++) calls_entry[component.nodes[j]->index] = found;
  }
  return calls_entry;
}

static bool run_validate_inputs(PassRun *run, Op *module) {
  const CallGraph *graph = analysed_calls(run, module, EDGES_OF_REFERENCES);
  const bool *calls_entry = find_callers_of_entries(graph, &run->scratch);
  for (size_t i = 0; i < graph->nodes.count; i++) {
    const Op *func = graph->nodes.items[i]->func;
    if (!is_entry_function(func)) continue;
    if (calls_entry[i])
      return error_at(run->context, func->location,
                      "compiling with XLA expects no nested calls of entry functions as they "
                      "prevent graph traversal in some passes from working correctly");
    if (op_attr(func, KEY__xla_compile_device_type))
      return error_at(run->context, func->location,
                      "compiling with XLA does not support top-level compilation marker");
  }
  return true;
}

typedef struct Former {
  Rewriter rewriter;
  CallGraph *graph;
  Map reached;
  OpVector unvisited, compiled_calls;
  AttrVector references;
} Former;

static bool is_partitioned_call(const Op *op) {
  return op_is(op, OP_tf_PartitionedCall) || op_is(op, OP_tf_StatefulPartitionedCall);
}

static void reach(Former *former, Op *func) {
  if (map_add(&former->reached, func)) vector_push(&former->unvisited, func);
}

static void reach_callees(Former *former, const Op *op) {
  op_collect_symbol_refs(op, &former->references);
  while (former->references.count) {
    const CallNode *callee = call_graph_resolve(former->graph, op, vector_pop(&former->references));
    if (!callee) continue;
    reach(former, callee->func);
    // Such a call runs beside its caller, which inlining would end.
    if (is_partitioned_call(op) && callee == call_graph_resolve(former->graph, op, call_callee(op)))
      rewriter_set_attr(&former->rewriter, callee->func, KEY_tf__noinline,
                        attr_bool(former->rewriter.context, true));
  }
}

static void visit(Former *former, const Op *func) {
  for (Op *op = op_first_nested(func); op;) {
    bool is_cluster = op_is(op, OP_tf_device_cluster);
    if (is_partitioned_call(op) && op_attr(op, KEY__xla_compile_device_type))
      vector_push(&former->compiled_calls, op);
    else if (op_mentions_symbol(op) && !op_is(op, OP_tf_device_cluster_func))
      reach_callees(former, op);
    op = is_cluster ? op_next_skipping(op, func) : op_next_preorder(op, func);
  }
}

static void form_cluster(Rewriter *rewriter, Op *call) {
  Context *context = rewriter->context;
  const Attr *callee = attr_string(context, name_text(call_callee(call)->name));
  const Attr *own = DICTIONARY(context, {KEY__cluster_outlined_function_name, callee},
                               {KEY_allow_soft_placement, attr_bool(context, true)});
  wrap_in_scope(rewriter, call, OP_tf_device_cluster,
                dictionary_merge(context, op_placement_attrs(context, call), own));
}

static bool run_cluster_formation(PassRun *run, Op *module) {
  Former former = {.rewriter.context = run->context,
                   .graph = analysed_calls(run, module, EDGES_OF_REFERENCES)};
  FOR_EACH_OP(func, op_body(module, 0)) {
    if (op_is(func, OP_func_func) && is_entry_function(func)) reach(&former, func);
  }
  while (former.unvisited.count) visit(&former, vector_pop(&former.unvisited));
  while (former.compiled_calls.count)
    form_cluster(&former.rewriter, vector_pop(&former.compiled_calls));
  map_free(&former.reached);
  vector_free(&former.unvisited);
  vector_free(&former.compiled_calls);
  vector_free(&former.references);
  return true;
}

static bool run_inline_device_ops(PassRun *run, Op *module) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, OP_tf_device_cluster) && !inline_scope(&rewriter, op)) return false;
  }
  return true;
}

const Pass tf_xla_validate_inputs_pass = {
    .name = "tf-xla-validate-inputs",
    .summary = "Check that no entry function calls another, or is itself marked to be compiled",
    .anchor = OP_builtin_module,
    .run = run_validate_inputs,
};

const Pass tf_xla_cluster_formation_pass = {
    .name = "tf-xla-cluster-formation",
    .summary = "Wrap the outermost calls that are marked to be compiled in a tf_device.cluster",
    .anchor = OP_builtin_module,
    .run = run_cluster_formation,
};

const Pass tf_xla_inline_device_ops_pass = {
    .name = "tf-xla-inline-device-ops",
    .summary = "Replace each tf_device.cluster by its ops",
    .anchor = OP_builtin_module,
    .run = run_inline_device_ops,
};
