// --tf-remove-unused-arguments: takes from private functions the results that only hand an argument
// back, and then the arguments that nothing uses. All functions are judged before any call changes.
#include "ir/dialects/func/func.h"
#include "passes/analysis/call_graph.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/control_edits.h"

// How one function's signature shrinks.
typedef struct Trimming {
  bool *drops_argument, *drops_result;
  size_t *source;  // the argument that a dropped result was
} Trimming;

// The argument that every return gives as this result, or null.
static const Value *returned_argument(const OpVector *returns, const Block *entry, size_t index) {
  const Value *value = returns->count ? op_operand(returns->items[0], index) : NULL;
  for (size_t i = 1; i < returns->count; i++)
    if (op_operand(returns->items[i], index) != value) return NULL;
  return value && value->is_argument && value_block(value) == entry ? value : NULL;
}

static Trimming trim_function(Rewriter *rewriter, Arena *scratch, Op *func) {
  Block *entry = op_body(func, 0);
  size_t result_count = type_results(func_type(func)).count;
  Trimming trimming = {ARENA_ARRAY(scratch, bool, entry->argument_count),
                       ARENA_ARRAY(scratch, bool, result_count),
                       ARENA_ARRAY(scratch, size_t, result_count)};
  OpVector returns = {0};
  FOR_EACH_BLOCK(block, op_region(func, 0)) {
    if (op_has_trait(block->last, TRAIT_RETURNS)) vector_push(&returns, block->last);
  }
  for (size_t i = 0; i < result_count; i++) {
    const Value *argument = returned_argument(&returns, entry, i);
    trimming.drops_result[i] = argument != NULL;
    trimming.source[i] = argument ? argument->index : 0;
  }
  body_drop_results(rewriter, op_region(func, 0), trimming.drops_result);
  vector_free(&returns);
  for (size_t i = 0; i < entry->argument_count; i++)
    trimming.drops_argument[i] = value_is_unused(entry->arguments[i]);
  body_drop_arguments(rewriter, op_region(func, 0), trimming.drops_argument);
  return trimming;
}

// In unreachable code a call may be given its own result, which then stands for no value at all.
static void bypass(Rewriter *rewriter, Value *result, Value *argument) {
  if (argument == result)
    argument = rewriter_create_value(rewriter, OP_builtin_unrealized_conversion_cast, NO_VALUES,
                                     result->type, NULL);
  forward_result(rewriter, result, argument);
}

static void trim_call(Rewriter *rewriter, Op *call, const Trimming *trimming) {
  Segment arguments = control_inputs(call);
  rewriter_place_before(rewriter, call);
  for (size_t i = 0; i < call->result_count; i++)
    if (trimming->drops_result[i])
      bypass(rewriter, op_result(call, i), op_operand(call, arguments.start + trimming->source[i]));
  call_drop_inputs(rewriter, call, trimming->drops_argument);
  call_drop_outputs(rewriter, call, trimming->drops_result);
}

static bool run_remove_unused_arguments(PassRun *run, Op *module) {
  Rewriter rewriter = {.context = run->context};
  CallGraph *graph = analysed_calls(run, module, EDGES_OF_CALLS);
  Trimming *trimmings = ARENA_ARRAY(&run->scratch, Trimming, graph->nodes.count);
  for (size_t i = 0; i < graph->nodes.count; i++)
    if (call_graph_knows_callers(graph, graph->nodes.items[i]))
      trimmings[i] = trim_function(&rewriter, &run->scratch, graph->nodes.items[i]->func);
  FOR_EACH_OP_POSTORDER(op, module) {
    const CallNode *callee = call_graph_resolve(graph, op, call_callee(op));
    if (callee && trimmings[callee->index].source)
      trim_call(&rewriter, op, &trimmings[callee->index]);
  }
  return true;
}

const Pass tf_remove_unused_arguments_pass = {
    .name = "tf-remove-unused-arguments",
    .summary = "Remove the arguments of private functions that are unused or only handed back",
    .anchor = OP_builtin_module,
    .run = run_remove_unused_arguments,
};
