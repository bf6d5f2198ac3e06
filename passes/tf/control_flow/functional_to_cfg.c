// --tf-functional-control-flow-to-cfg: If and While become blocks and branches around calls.
#include "ir/core/symbols.h"
#include "ir/dialects/control.h"
#include "passes/core/pass.h"
#include "passes/rewrite/builder.h"
#include "passes/tf/control_flow/calls.h"

typedef struct Lowering {
  Arena *scratch;
  Rewriter rewriter;
  Symbols symbols;
  Op *op;
} Lowering;

static const Op *function_of(Lowering *lowering, size_t body) {
  return symbols_resolve(&lowering->symbols, lowering->op, control_callee(lowering->op, body));
}

static Block *add_block(Lowering *lowering, Block *before, TypeSpan arguments) {
  return rewriter_add_block(&lowering->rewriter, op_parent_region(lowering->op), before, arguments);
}

// Moves what follows the op to a new block, whose arguments stand in for the op's results.
static Block *split_after(Lowering *lowering, TypeSpan arguments) {
  Op *op = lowering->op;
  Rewriter *rewriter = &lowering->rewriter;
  Block *rest = add_block(lowering, op->block->next, arguments);
  ValueSpan results = cast_values(rewriter, block_arguments(rest),
                                  op_result_types(op, lowering->scratch), lowering->scratch);
  for (size_t i = 0; i < results.count; i++)
    rewriter_replace_uses(rewriter, op_result(op, i), results.items[i]);
  while (op->next) rewriter_move(rewriter, op->next);
  return rest;
}

static ValueSpan cast_for(Lowering *lowering, ValueSpan values, const Block *target) {
  return cast_values(&lowering->rewriter, values,
                     values_types(block_arguments(target), lowering->scratch), lowering->scratch);
}

static void branch(Lowering *lowering, Block *target, ValueSpan values) {
  rewriter_create_jump(&lowering->rewriter, target, cast_for(lowering, values, target));
}

// Both targets take the same values.
static void branch_on(Lowering *lowering, Value *condition, Block *if_true, Block *if_false,
                      ValueSpan values) {
  Rewriter *rewriter = &lowering->rewriter;
  Value *flag = rewriter_build(rewriter, OP_tensor_extract,
                               VALUES(create_to_bool(rewriter, condition, NULL)), NULL)
                    ->results;
  values = cast_for(lowering, values, if_true);
  rewriter_create_conditional_jump(rewriter, flag, (Block *[]){if_true, if_false},
                                   (ValueSpan[]){values, values});
}

static ValueSpan call_in(Lowering *lowering, Block *block, const Op *callee, ValueSpan arguments) {
  rewriter_place_in(&lowering->rewriter, block, NULL);
  return op_result_values(
      call_with_casts(&lowering->rewriter, callee, arguments, lowering->scratch),
      lowering->scratch);
}

static void lower_if(Lowering *lowering, Op *op) {
  ValueSpan inputs = op_operands_in(op, tf_if_input(op), lowering->scratch);
  Block *merge = split_after(lowering, op_result_types(op, lowering->scratch));
  Block *then_block = add_block(lowering, merge, NO_TYPES),
        *else_block = add_block(lowering, merge, NO_TYPES);
  branch(lowering, merge, call_in(lowering, then_block, function_of(lowering, 0), inputs));
  branch(lowering, merge, call_in(lowering, else_block, function_of(lowering, 1), inputs));
  rewriter_place_before(&lowering->rewriter, op);
  branch_on(lowering, tf_if_cond(op), then_block, else_block, NO_VALUES);
}

static void lower_while(Lowering *lowering, Op *op) {
  const Op *cond = function_of(lowering, LOOP_CONDITION), *body = function_of(lowering, LOOP_BODY);
  Block *after = split_after(lowering, type_inputs(func_type(body)));
  Block *test = add_block(lowering, after, type_inputs(func_type(cond))),
        *trip = add_block(lowering, after, type_inputs(func_type(body)));
  branch_on(lowering, call_in(lowering, test, cond, block_arguments(test)).items[0], trip, after,
            block_arguments(test));
  branch(lowering, test, call_in(lowering, trip, body, block_arguments(trip)));
  rewriter_place_before(&lowering->rewriter, op);
  branch(lowering, test, op_operand_values(op, lowering->scratch));
}

// Backwards, so that each op moves to a new block only once.
static void lower_function(Lowering *lowering, const Op *func) {
  for (Block *block = op_region(func, 0)->last; block; block = block->prev) {
    for (Op *op = block->last, *prev; op; op = prev) {
      prev = op->prev;
      if (!op_is(op, OP_tf_If) && !op_is(op, OP_tf_While)) continue;
      lowering->op = op;
      lowering->rewriter.location = op->location;
      (op_is(op, OP_tf_If) ? lower_if : lower_while)(lowering, op);
      rewriter_erase(&lowering->rewriter, op);
      arena_reset(lowering->scratch);
    }
  }
}

// It reads only the types of other functions, but a table of them is too dear to build for each.
static bool run_functional_to_cfg(PassRun *run, Op *root) {
  Lowering lowering = {.scratch = &run->scratch, .rewriter.context = run->context};
  if (op_is(root, OP_func_func)) lower_function(&lowering, root);
  for (const Op *op = op_is(root, OP_builtin_module) ? op_body(root, 0)->first : NULL; op;
       op = op->next)
    if (op_is(op, OP_func_func)) lower_function(&lowering, op);
  symbols_free(&lowering.symbols);
  return true;
}

const Pass tf_functional_to_cfg_pass = {
    .name = "tf-functional-control-flow-to-cfg",
    .summary = "Turn If and While into branches between blocks",
    .run = run_functional_to_cfg,
};
