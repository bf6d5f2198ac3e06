// --sccp: replaces each value that is always the same constant by that constant.
#include "ir/core/effects.h"
#include "ir/dialects/control.h"
#include "passes/analysis/constant_flow.h"
#include "passes/core/pass.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/constant_pool.h"
#include "passes/rules/fold.h"

typedef struct Replacer {
  Rewriter rewriter;
  Map constants;
  ConstantPool pool;
  BlockVector blocks;
} Replacer;

static bool replace_if_constant(Replacer *replacer, Value *value) {
  Rewriter *rewriter = &replacer->rewriter;
  const KnownConstant *known = map_get(&replacer->constants, value);
  if (!known || !known->value) return false;
  if (!value_constant(value) && known->value->type &&
      !types_are_cast_compatible(rewriter->context, known->value->type, value->type))
    return false;
  Block *entry = constant_home(value_block(value))->first;
  rewriter_place_in(rewriter, entry, entry->first);
  rewriter->location = location_erased(rewriter->context, value_location(value));
  Value *constant = rewriter_materialize(rewriter, known->dialect, known->value, value->type);
  if (!constant) return false;
  rewriter_replace_uses(rewriter, value, constant);
  constant_pool_add(&replacer->pool, rewriter, value_op(constant));
  return true;
}

static void queue_regions(Replacer *replacer, const Op *op) {
  for (size_t i = 0; i < op->region_count; i++)
    for (Block *block = op_region(op, i)->last; block; block = block->prev)
      vector_push(&replacer->blocks, block);
}

// The condition of a loop may yield its arguments, but nothing in their place.
static void restore_forwarding(Rewriter *rewriter, const Block *block) {
  const Op *loop = block_parent(block);
  if (op_control(loop) != CONTROL_LOOP || !op_has_trait(loop, TRAIT_PASSES_CONSTANTS) ||
      block != op_body(loop, LOOP_CONDITION))
    return;
  for (size_t i = 1; i < block->last->operand_count && i <= block->argument_count; i++)
    rewriter_set_operand(rewriter, block->last, i, block->arguments[i - 1]);
}

static void replace_in_block(Replacer *replacer, const Block *block) {
  FOR_EACH_OP(op, block) {
    bool is_replaced = op->result_count > 0;
    for (size_t i = 0; i < op->result_count; i++)
      is_replaced &= replace_if_constant(replacer, op_result(op, i));
    if (is_replaced && op_is_removable(op))
      rewriter_erase(&replacer->rewriter, op);
    else
      queue_regions(replacer, op);
  }
  for (size_t i = 0; i < block->argument_count; i++)
    replace_if_constant(replacer, block->arguments[i]);
  restore_forwarding(&replacer->rewriter, block);
}

static bool fold_by_rules(void *data, Arena *scratch, const Op *op, const Attr *const *operands,
                          Folded *results) {
  const PassRun *run = data;
  return fold_op(run->context, run->rules, scratch, op, operands, results);
}

static bool run_sccp(PassRun *run, Op *root) {
  Replacer replacer = {.rewriter.context = run->context};
  find_constants(root, fold_by_rules, run, &run->scratch, &replacer.constants);
  queue_regions(&replacer, root);
  while (replacer.blocks.count) replace_in_block(&replacer, vector_pop(&replacer.blocks));
  map_free(&replacer.constants);
  constant_pool_free(&replacer.pool);
  vector_free(&replacer.blocks);
  return true;
}

const Pass sccp_pass = {
    .name = "sccp",
    .summary = "Propagate constants through branches, regions and calls",
    .run = run_sccp,
};
