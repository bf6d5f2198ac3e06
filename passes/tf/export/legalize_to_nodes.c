// --tf-legalize-to-nodes: replaces the ops that only MLIR has by those that TensorFlow runs, and
// marks the functions that TensorFlow takes for stateful.
#include "ir/dialects/func/func.h"
#include "ir/formats/graphdef/registry.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/edits.h"
#include "passes/rewrite/outline.h"
#include "passes/tf/export/graph_form.h"
#include "passes/tf/graphs/graph_pruning.h"

#define IS_STATEFUL "tf.signature.is_stateful"

// A graph among other ops becomes a function. That would run its stateful nodes, fetched or not.
static void outline_graph(PassRun *run, Symbols *symbols, Op *graph) {
  Rewriter rewriter = {.context = run->context};
  graph_prune(run->context, graph);
  rewriter_place_before(&rewriter, graph);
  Op *scope = wrap_ops(&rewriter, (OpVector){&graph, 1}, OP_tf_device_cluster, NULL, NO_TYPES);
  ValueVector captures = {0};
  region_collect_captures(op_region(scope, 0), &captures);
  const Op *func = outline_region(
      &rewriter, symbols, op_region(scope, 0),
      &(Outlining){.name = text_of("graph"), .captures = VALUES_IN(captures), .goes_last = true});
  rewriter_place_before(&rewriter, scope);
  const Attr *callee = attr_symbol_ref(run->context, symbol_name(func));
  rewriter_replace_with_op(
      &rewriter, scope,
      rewriter_create(&rewriter, OP_func_call, VALUES_IN(captures), type_results(func_type(func)),
                      DICTIONARY(run->context, {KEY_callee, callee})));
  vector_free(&captures);
}

static void outline_inner_graphs(PassRun *run, Op *module) {
  OpVector graphs = {0};
  FOR_EACH_OP_POSTORDER(op, module) {
    if (!op_is(op, OP_tf_executor_graph) || !op_enclosing(op, OP_func_func)) continue;
    if (only_graph(op_enclosing(op, OP_func_func)) != op) vector_push(&graphs, op);
  }
  Symbols symbols = {0};
  for (size_t i = 0; i < graphs.count; i++) outline_graph(run, &symbols, graphs.items[i]);
  symbols_free(&symbols);
  vector_free(&graphs);
}

static bool is_stateful_node(const Op *op) {
  if (!op_in_dialect(op, DIALECT_tf) || op_is(op, OP_tf_LegacyCall)) return false;
  if (op->def->control && op_bool_attr(op, KEY_is_stateless)) return false;
  const NodeSpec *spec = node_spec_find(text_of(op_def_mnemonic(op->def)));
  return spec ? spec->is_stateful : !op_is_effect_free(op);
}

static bool is_stateful_function(const CallNode *node) {
  for (size_t i = 0; i < node->callees.count; i++)
    if (op_attr(node->callees.items[i]->func, IS_STATEFUL)) return true;
  FOR_EACH_NESTED_OP(op, node->func) {
    if (is_stateful_node(op)) return true;
  }
  return op_attr(node->func, IS_STATEFUL) != NULL;
}

static void mark_stateful_functions(Rewriter *rewriter, const CallGraph *calls) {
  for (size_t i = 0; i < calls->components.count; i++) {
    CallComponent component = calls->components.items[i];
    bool is_stateful = false;
    for (size_t j = 0; j < component.count; j++)
      is_stateful |= is_stateful_function(component.nodes[j]);
    for (size_t j = 0; is_stateful && j < component.count; j++)
      rewriter_set_attr(rewriter, component.nodes[j]->func, IS_STATEFUL,
                        attr_unit(rewriter->context));
  }
}

// Any other op stays as it is, for the writer to report.
static bool has_tensorflow_types(const Op *op) {
  const TypeConstraint *tensor = op_defs[OP_tf_Const].results[0].constraint;
  for (size_t i = 0; i < op->operand_count; i++)
    if (!type_satisfies(op_operand_type(op, i), tensor)) return false;
  for (size_t i = 0; i < op->result_count; i++)
    if (!type_satisfies(op_result_type(op, i), tensor)) return false;
  return true;
}

static void replace(PassRun *run, Op *op, Opcode opcode, const Attr *attrs) {
  if (!has_tensorflow_types(op)) return;
  Rewriter rewriter = {.context = run->context, .keeps_edges_itself = true};
  rewriter_place_before(&rewriter, op);
  attrs = dictionary_merge(run->context, op_placement_attrs(run->context, op), attrs);
  rewriter_replace_with_op(&rewriter, op,
                           rewriter_create(&rewriter, opcode, op_operand_values(op, &run->scratch),
                                           op_result_types(op, &run->scratch), attrs));
}

static void replace_call(PassRun *run, CallGraph *calls, Op *call) {
  const Attr *callee = func_call_callee(call), *empty = attr_string(run->context, text_of(""));
  bool is_stateful = op_attr(call_graph_resolve(calls, call, callee)->func, IS_STATEFUL);
  replace(run, call, is_stateful ? OP_tf_StatefulPartitionedCall : OP_tf_PartitionedCall,
          DICTIONARY(run->context, {KEY_f, callee}, {KEY_config, empty}, {KEY_config_proto, empty},
                     {KEY_executor_type, empty}));
}

// TensorFlow's own cast would lose what it knows of a handle.
static bool only_changes_shape(Context *context, const Op *op) {
  return (op_is(op, OP_tf_Cast) || op_is(op, OP_tensor_cast)) &&
         type_meet(context, op_operand_type(op, 0), op_result_type(op, 0), true);
}

static bool takes_bias(const Op *op) {
  return op_is(op, OP_tf_MatMul) || op_is(op, OP_tf_Conv2D) || op_is(op, OP_tf_Conv3D) ||
         op_is(op, OP_tf_DepthwiseConv2dNative) || op_is(op, OP_tf_BatchMatMulV2);
}

// TensorFlow's optimizer takes an addend of higher rank for a bias, and loses the axes that it
// adds.
static void widen_before_adding(Context *context, Op *add) {
  Rewriter rewriter = {.context = context};
  for (size_t i = 0; i < 2; i++) {
    const Type *addend = op_operand_type(add, 1 - i), *own = op_operand_type(add, i);
    const Op *source = value_op(op_operand(add, i));
    if (!takes_bias(source) || own->rank == UNRANKED ||
        op_is(op_parent(add), OP_tf_executor_island))
      continue;
    rewriter_place_before(&rewriter, add);
    for (int32_t rank = own->rank; rank < addend->rank; rank++) {
      const Type *scalar = type_tensor(context, NO_INTS, type_scalar(context, DTYPE_I32));
      Value *axis = rewriter_create_constant(&rewriter, OP_tf_Const,
                                             dense_splat_of_int(context, scalar, 0), scalar);
      rewriter_set_operand(
          &rewriter, add, i,
          rewriter_build(&rewriter, OP_tf_ExpandDims, VALUES(op_operand(add, i), axis), NULL)
              ->results);
    }
  }
}

static bool run_legalize_to_nodes(PassRun *run, Op *module) {
  outline_inner_graphs(run, module);
  CallGraph *calls = analysed_calls(run, module, EDGES_OF_REFERENCES);
  mark_stateful_functions(&(Rewriter){.context = run->context}, calls);
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, OP_func_call))
      replace_call(run, calls, op);
    else if (op_is(op, OP_arith_constant))
      replace(run, op, OP_tf_Const, DICTIONARY(run->context, {KEY_value, constant_op_value(op)}));
    else if (op_is(op, OP_tf_AddV2) || op_is(op, OP_tf_Add))
      widen_before_adding(run->context, op);
    else if (only_changes_shape(run->context, op))
      replace(run, op, OP_tf_Identity, NULL);
  }
  return true;
}

const Pass tf_legalize_to_nodes_pass = {
    .name = "tf-legalize-to-nodes",
    .summary = "Turn calls, constants, casts of shapes and inner graphs into TensorFlow's own ops",
    .anchor = OP_builtin_module,
    .run = run_legalize_to_nodes,
};
