// --tf-xla-rewrite: a tf_device.cluster_func becomes a tf.XlaLaunch. That takes its resources last,
// so the arguments of the function move likewise.
#include "ir/core/clone.h"
#include "ir/dialects/func/func.h"
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/rewriter.h"

// For each argument of the launch, its position in the function as it was.
typedef struct ArgumentOrder {
  size_t *sources;
  size_t count, resource_count;
  bool is_unchanged;
} ArgumentOrder;

static ArgumentOrder resources_last(TypeSpan types, Arena *arena) {
  ArgumentOrder order = {ARENA_ARRAY(arena, size_t, types.count), .is_unchanged = true};
  for (size_t i = 0; i < types.count; i++) {
    if (types.items[i]->dtype == DTYPE_RESOURCE) continue;
    order.is_unchanged &= order.count == i;
    order.sources[order.count++] = i;
  }
  order.resource_count = types.count - order.count;
  for (size_t i = 0; i < types.count; i++)
    if (types.items[i]->dtype == DTYPE_RESOURCE) order.sources[order.count++] = i;
  return order;
}

static void reorder_arguments(Rewriter *rewriter, Op *func, ArgumentOrder order, Arena *arena) {
  Block *body = op_body(func, 0);
  const Attr **attrs = ARENA_ARRAY(arena, const Attr *, order.count);
  bool *is_erased = ARENA_ARRAY(arena, bool, 2 * order.count);
  for (size_t i = 0; i < order.count; i++) {
    Value *old = body->arguments[order.sources[i]];
    attrs[i] = func_argument_attrs(func, order.sources[i]);
    rewriter_replace_uses(rewriter, old,
                          rewriter_add_argument(rewriter, body, old->type, value_location(old)));
    is_erased[i] = true;
  }
  rewriter_erase_arguments(rewriter, body, is_erased);
  rewriter_set_function_type(rewriter, func, values_types(block_arguments(body), arena),
                             type_results(func_type(func)));
  rewriter_set_attr(rewriter, func, KEY_arg_attrs,
                    func_attr_list(rewriter->context, attrs, order.count));
}

static bool is_cluster_of(CallGraph *graph, const Op *user, const CallNode *callee) {
  return op_is(user, OP_tf_device_cluster_func) && call_graph_is_call_of(graph, user, callee);
}

// Its other users, and those outside the module, expect the arguments where they are.
static bool must_keep_signature(CallGraph *graph, const CallNode *callee) {
  for (size_t i = 0; i < callee->users.count; i++)
    if (!is_cluster_of(graph, callee->users.items[i], callee)) return true;
  return op_is_exported(callee->func) || op_attr(callee->func, KEY_tf_entry_function);
}

// Without the attributes that tie a function to the outside.
static Op *private_copy(Rewriter *rewriter, Symbols *symbols, Op *func) {
  Map mapping = {0};
  rewriter_place_in(rewriter, func->block, func->next);
  Op *copy = rewriter_insert_symbol(rewriter, symbols, op_clone(rewriter->context, func, &mapping));
  map_free(&mapping);
  rewriter_set_visibility(rewriter, copy, "private");
  rewriter_set_other_attrs(rewriter, copy, NULL);
  rewriter_set_attr(rewriter, copy, KEY_arg_attrs, NULL);
  rewriter_set_attr(rewriter, copy, KEY_res_attrs, NULL);
  return copy;
}

// What the clusters of one function launch in its place.
typedef struct Target {
  Op *func;
  ArgumentOrder order;
} Target;

static Target *prepare_target(PassRun *run, CallGraph *graph, const CallNode *callee) {
  Rewriter rewriter = {.context = run->context};
  Target *target = ARENA_NEW(&run->scratch, Target);
  *target =
      (Target){callee->func, resources_last(type_inputs(func_type(callee->func)), &run->scratch)};
  if (!target->order.is_unchanged && must_keep_signature(graph, callee))
    target->func = private_copy(&rewriter, &graph->symbols, callee->func);
  return target;
}

static void replace_by_launch(PassRun *run, Op *cluster, const Target *target) {
  Context *context = run->context;
  Rewriter rewriter = {.context = context};
  ArgumentOrder order = target->order;
  Value **operands = ARENA_ARRAY(&run->scratch, Value *, order.count);
  for (size_t i = 0; i < order.count; i++) operands[i] = op_operand(cluster, order.sources[i]);
  const Attr *sizes = attr_dense_i32_array(
      context,
      INTS(0, (int64_t)(order.count - order.resource_count), (int64_t)order.resource_count));
  const Attr *own =
      DICTIONARY(context, {KEY_function, attr_symbol_ref(context, symbol_name(target->func))},
                 {KEY_operandSegmentSizes, sizes});
  rewriter_place_before(&rewriter, cluster);
  const Op *launch =
      rewriter_create(&rewriter, OP_tf_XlaLaunch, (ValueSpan){operands, order.count},
                      op_result_types(cluster, &run->scratch),
                      dictionary_merge(context, op_placement_attrs(context, cluster), own));
  rewriter_replace_with_op(&rewriter, cluster, launch);
}

// By the function that they name. Copies are made here, while all functions are as they were.
static bool find_targets(PassRun *run, CallGraph *graph, Op *module, Map *targets) {
  FOR_EACH_NESTED_OP(op, module) {
    if (!op_is(op, OP_tf_device_cluster_func)) continue;
    const CallNode *callee = call_graph_resolve(graph, op, call_callee(op));
    if (!callee || func_is_external(callee->func) || !is_cluster_of(graph, op, callee))
      return op_error(run->context, op,
                      "must name a function with a body, and with as many arguments and results");
    if (!map_has(targets, callee)) map_set(targets, callee, prepare_target(run, graph, callee));
  }
  return true;
}

static void rewrite_clusters(PassRun *run, CallGraph *graph, Op *module, const Map *targets) {
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, OP_tf_device_cluster_func))
      replace_by_launch(run, op, map_get(targets, call_graph_resolve(graph, op, call_callee(op))));
  }
  Rewriter rewriter = {.context = run->context};
  for (size_t i = 0; i < graph->nodes.count; i++) {
    const Target *target = map_get(targets, graph->nodes.items[i]);
    if (target && !target->order.is_unchanged)
      reorder_arguments(&rewriter, target->func, target->order, &run->scratch);
  }
}

static bool run_xla_rewrite(PassRun *run, Op *module) {
  CallGraph *graph = analysed_calls(run, module, EDGES_OF_REFERENCES);
  Map targets = {0};
  bool succeeded = find_targets(run, graph, module, &targets);
  if (succeeded) rewrite_clusters(run, graph, module, &targets);
  map_free(&targets);
  return succeeded;
}

const Pass tf_xla_rewrite_pass = {
    .name = "tf-xla-rewrite",
    .summary = "Replace each tf_device.cluster_func by a tf.XlaLaunch",
    .anchor = OP_builtin_module,
    .run = run_xla_rewrite,
};
