// --tfl-legalize-tf-while: tf.While becomes a tfl.while whose regions call its functions.
#include "ir/core/symbols.h"
#include "ir/dialects/func/func.h"
#include "passes/core/pass.h"
#include "passes/tfl/control_flow/calling_regions.h"

// TensorFlow takes any tensor for a condition, but the runtime only a boolean.
static bool can_legalize(const Op *condition, const Op *body) {
  if (!op_is(condition, OP_func_func) || !op_is(body, OP_func_func)) return false;
  TypeSpan answers = type_results(func_type(condition));
  return answers.count == 1 && answers.items[0]->dtype == DTYPE_I1 && answers.items[0]->rank <= 0;
}

static void legalize_loop(PassRun *run, Symbols *symbols, Op *loop) {
  Context *context = run->context;
  Op *callees[] = {symbols_resolve(symbols, loop, tf_while_cond(loop)),
                   symbols_resolve(symbols, loop, tf_while_body(loop))};
  if (!can_legalize(callees[0], callees[1])) return;
  Rewriter rewriter = {.context = context};
  rewriter_place_before(&rewriter, loop);
  const Op *legal = rewriter_create_with_regions(
      &rewriter, OP_tfl_while, op_operand_values(loop, &run->scratch),
      op_result_types(loop, &run->scratch),
      DICTIONARY(context, {KEY_is_stateless, tf_while_is_stateless_attr(loop)}), COUNT_OF(callees));
  for (size_t i = 0; i < COUNT_OF(callees); i++) {
    fill_with_call(&rewriter, op_region(legal, i), type_inputs(func_type(callees[i])), NO_VALUES,
                   callees[i], &run->scratch);
    // So that the inliner may erase it.
    rewriter_set_visibility(&rewriter, callees[i], "private");
  }
  rewriter_replace_with_op(&rewriter, loop, legal);
}

static bool run_legalize_tf_while(PassRun *run, Op *module) {
  Symbols symbols = {0};
  FOR_EACH_OP_POSTORDER(op, module)
    if (op_is(op, OP_tf_While)) legalize_loop(run, &symbols, op);
  symbols_free(&symbols);
  return true;
}

const Pass tfl_legalize_tf_while_pass = {
    .name = "tfl-legalize-tf-while",
    .summary = "Replace tf.While by a tfl.while that calls the same functions",
    .anchor = OP_builtin_module,
    .run = run_legalize_tf_while,
};
