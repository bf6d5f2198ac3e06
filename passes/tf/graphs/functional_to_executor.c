// --tf-functional-to-executor-conversion: wraps the body of a function in a graph of one island.
#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/core/pass.h"
#include "passes/rewrite/islands.h"

static bool needs_wrapping(const Op *func) {
  if (!region_has_one_block(op_region(func, 0))) return false;
  const Block *body = op_body(func, 0);
  bool is_wrapped = op_is(body->first, OP_tf_executor_graph) && body->first->next == body->last;
  return !is_wrapped && op_is(body->last, OP_func_return);
}

static bool run_functional_to_executor(PassRun *run, Op *func) {
  if (!needs_wrapping(func)) return true;
  Block *body = op_body(func, 0);
  Op *exit = body->last;
  ValueSpan returned = op_operand_values(exit, &run->scratch);
  Rewriter rewriter = {
      .context = run->context, .block = body, .before = exit, .location = func->location};
  Op *graph = rewriter_create_with_regions(&rewriter, OP_tf_executor_graph, NO_VALUES,
                                           values_types(returned, &run->scratch), NULL, 1);
  rewriter_add_block(&rewriter, op_region(graph, 0), NULL, NO_TYPES);
  Op *island = island_create(&rewriter, NO_VALUES, returned);
  while (body->first != graph) rewriter_move(&rewriter, body->first);

  // With no value to fetch, the island's control keeps it alive.
  ValueSpan fetched = op_result_values(island, &run->scratch);
  if (returned.count) fetched.count--;
  rewriter_place_in(&rewriter, op_body(graph, 0), NULL);
  rewriter_create(&rewriter, OP_tf_executor_fetch, fetched, NO_TYPES, NULL);
  rewriter_set_operands(&rewriter, exit, op_result_values(graph, &run->scratch));
  return true;
}

const Pass tf_functional_to_executor_pass = {
    .name = "tf-functional-to-executor-conversion",
    .summary = "Wrap the body of each function in a graph of one island",
    .anchor = OP_func_func,
    .run = run_functional_to_executor,
};
