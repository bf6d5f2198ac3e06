// --tf-remove-unused-arguments: takes from private functions the results that only hand an argument
// back, and then the arguments that nothing uses. All functions are judged before any call changes.
#include "ir/dialects/func/func.h"
#include "passes/analysis/call_graph.h"
#include "passes/pass.h"
#include "passes/rules/regions.h"

// How one function's signature shrinks.
typedef struct Trimming {
  bool *drops_argument, *drops_result;
  size_t *source;  // the argument that a dropped result was
} Trimming;

static bool is_return(const Op *op) {
  return op_is(op, OP_func_return) || op_is(op, OP_ml_program_return);
}

// The argument that every return gives as this result, or null.
static const Value *returned_argument(const OpVector *returns, const Block *entry, size_t index) {
  const Value *value = returns->count ? op_operand(returns->items[0], index) : NULL;
  for (size_t i = 1; i < returns->count; i++)
    if (op_operand(returns->items[i], index) != value) return NULL;
  return value && value->is_argument && value_block(value) == entry ? value : NULL;
}

static TypeSpan kept_types(Match *match, TypeSpan types, const bool *is_dropped) {
  const Type **kept = ARENA_ARRAY(match->scratch, const Type *, types.count);
  size_t count = 0;
  for (size_t i = 0; i < types.count; i++)
    if (!is_dropped[i]) kept[count++] = types.items[i];
  return (TypeSpan){kept, count};
}

static void trim_attr_list(Match *match, Op *op, const char *name, const bool *is_dropped,
                           size_t count) {
  const Attr *list = op_attr(op, name);
  if (!attr_is(list, ATTR_ARRAY) || list->count != count) return;
  const Attr **kept = ARENA_ARRAY(match->scratch, const Attr *, count);
  size_t kept_count = 0;
  for (size_t i = 0; i < count; i++)
    if (!is_dropped[i]) kept[kept_count++] = list->items[i];
  rewriter_set_attr(match->rewriter, op, name, func_attr_list(match->context, kept, kept_count));
}

static void trim_signature(Match *match, Op *func, const Trimming *trimming) {
  TypeSpan inputs = type_inputs(func_type(func)), results = type_results(func_type(func));
  trim_attr_list(match, func, "arg_attrs", trimming->drops_argument, inputs.count);
  trim_attr_list(match, func, "res_attrs", trimming->drops_result, results.count);
  func_set_type(match->context, func,
                type_function(match->context, kept_types(match, inputs, trimming->drops_argument),
                              kept_types(match, results, trimming->drops_result)));
}

static Trimming trim_function(Match *match, Op *func) {
  Block *entry = op_body(func, 0);
  size_t result_count = type_results(func_type(func)).count;
  Trimming trimming = {ARENA_ARRAY(match->scratch, bool, entry->argument_count),
                       ARENA_ARRAY(match->scratch, bool, result_count),
                       ARENA_ARRAY(match->scratch, size_t, result_count)};
  OpVector returns = {0};
  FOR_EACH_BLOCK(block, op_region(func, 0)) {
    if (is_return(block->last)) vector_push(&returns, block->last);
  }
  for (size_t i = 0; i < result_count; i++) {
    const Value *argument = returned_argument(&returns, entry, i);
    trimming.drops_result[i] = argument != NULL;
    trimming.source[i] = argument ? argument->index : 0;
  }
  for (size_t i = 0; i < returns.count; i++)
    drop_operands(match, returns.items[i], 0, trimming.drops_result);
  vector_free(&returns);
  for (size_t i = 0; i < entry->argument_count; i++)
    trimming.drops_argument[i] = value_is_unused(entry->arguments[i]);
  block_erase_arguments(entry, trimming.drops_argument);
  trim_signature(match, func, &trimming);
  return trimming;
}

// In unreachable code a call may be given its own result, which then stands for no value at all.
static void bypass(Rewriter *rewriter, Value *result, Value *argument) {
  if (argument == result)
    argument = rewriter_create_value(rewriter, OP_builtin_unrealized_conversion_cast, NO_VALUES,
                                     result->type, NULL);
  forward_result(rewriter, result, argument);
}

static void trim_call(Match *match, Op *call, const Trimming *trimming) {
  Segment arguments = call_arguments(call);
  rewriter_place_before(match->rewriter, call);
  for (size_t i = 0; i < call->result_count; i++)
    if (trimming->drops_result[i])
      bypass(match->rewriter, op_result(call, i),
             op_operand(call, arguments.start + trimming->source[i]));
  bool *drops_operand = ARENA_ARRAY(match->scratch, bool, call->operand_count);
  memcpy(drops_operand + arguments.start, trimming->drops_argument, arguments.count);
  trim_attr_list(match, call, "arg_attrs", trimming->drops_argument, arguments.count);
  trim_attr_list(match, call, "res_attrs", trimming->drops_result, call->result_count);
  drop_operands(match, call, 0, drops_operand);
  drop_results(match, call, trimming->drops_result);
}

static bool run_remove_unused_arguments(PassRun *run, Op *module) {
  Match match = {.context = run->context,
                 .scratch = &run->scratch,
                 .rewriter = &(Rewriter){.context = run->context}};
  CallGraph graph = call_graph_build(module, EDGES_OF_CALLS);
  call_graph_find_users(&graph, module);
  Trimming *trimmings = ARENA_ARRAY(&run->scratch, Trimming, graph.nodes.count);
  for (size_t i = 0; i < graph.nodes.count; i++)
    if (call_graph_knows_callers(&graph, graph.nodes.items[i]))
      trimmings[i] = trim_function(&match, graph.nodes.items[i]->func);
  FOR_EACH_OP_POSTORDER(op, module) {
    const CallNode *callee = call_graph_resolve(&graph, op, call_callee(op));
    if (callee && trimmings[callee->index].source) trim_call(&match, op, &trimmings[callee->index]);
  }
  call_graph_free(&graph);
  return true;
}

const Pass tf_remove_unused_arguments_pass = {
    .name = "tf-remove-unused-arguments",
    .summary = "Remove the arguments of private functions that are unused or only handed back",
    .anchor = OP_builtin_module,
    .run = run_remove_unused_arguments,
};
