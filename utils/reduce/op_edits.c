// Edits that remove whole ops, regions and blocks.
#include "ir/core/symbols.h"
#include "ir/core/walk.h"
#include "ir/dialects/func/func.h"
#include "utils/reduce/edits.h"
#include "utils/reduce/surgery.h"

// Returns whether the op is to be removed.
typedef bool OpEdit(Surgery *surgery, Op *op, Selection *selection);

static void remove_where(Context *context, Op *module, Selection *selection, OpEdit *edit) {
  Surgery surgery = surgery_begin(context, module);
  for (Op *op = op_first_nested(module); op;) {
    bool is_removed = edit(&surgery, op, selection);
    if (is_removed) surgery_remove(&surgery, op);
    op = is_removed ? op_next_skipping(op, module) : op_next_preorder(op, module);
  }
  surgery_end(&surgery);
}

static bool picks_unused_symbol(Surgery *surgery, Op *op, Selection *selection) {
  return symbol_name(op) && !surgery_is_referenced(surgery, op) && selects_next(selection);
}

void drop_unused_symbols(Context *context, Op *module, Selection *selection) {
  remove_where(context, module, selection, picks_unused_symbol);
}

static bool picks_function_body(Surgery *surgery, Op *op, Selection *selection) {
  if (!op_is(op, OP_func_func) || func_is_external(op) || !surgery_is_referenced(surgery, op) ||
      !selects_next(selection))
    return false;
  block_insert(op->block, op,
               func_create(surgery->context, op->location, name_text(symbol_name(op)),
                           func_type(op), "private"));
  return true;
}

void drop_function_bodies(Context *context, Op *module, Selection *selection) {
  remove_where(context, module, selection, picks_function_body);
}

static bool is_droppable(const Op *op) {
  return !op_has_trait(op, TRAIT_TERMINATOR) && !symbol_name(op);
}

static bool picks_op(Surgery *surgery, Op *op, Selection *selection) {
  return is_droppable(op) && selects_next(selection);
}

void drop_ops(Context *context, Op *module, Selection *selection) {
  remove_where(context, module, selection, picks_op);
}

// Keeps a chain connected, where dropping the op would cut it.
static bool picks_bypass(Surgery *surgery, Op *op, Selection *selection) {
  for (size_t i = 0; is_droppable(op) && op->result_count && i < op->operand_count; i++) {
    if (op_operand_type(op, i) != op_result_type(op, 0) || !selects_next(selection)) continue;
    value_replace_uses(op_result(op, 0), op_operand(op, i));
    return true;
  }
  return false;
}

void bypass_ops(Context *context, Op *module, Selection *selection) {
  remove_where(context, module, selection, picks_bypass);
}

// Moves the ops of the block in front of `op`, and uses what the block yields as its results.
static void hoist_block(Surgery *surgery, Op *op, Block *block) {
  Op *function = op_enclosing(op, OP_func_func);
  for (size_t i = 0; i < block->argument_count; i++) {
    if (i < op->operand_count && op_operand_type(op, i) == block->arguments[i]->type)
      value_replace_uses(block->arguments[i], op_operand(op, i));
    surgery_stand_in(surgery, function, block->arguments[i]);
  }
  FOR_EACH_OP(inner, block) {
    if (!op_has_trait(inner, TRAIT_TERMINATOR)) op_move(inner, op->block, op);
  }
  const Op *yield = block->last;
  for (size_t i = 0; yield && i < yield->operand_count && i < op->result_count; i++)
    if (op_operand_type(yield, i) == op_result_type(op, i))
      value_replace_uses(op_result(op, i), op_operand(yield, i));
}

// An island cannot be outside a graph, nor its ops outside an island, so they go together.
static void unwrap_islands(Surgery *surgery, Block *graph) {
  FOR_EACH_OP(node, graph) {
    if (op_has_trait(node, TRAIT_TERMINATOR)) continue;
    if (op_is(node, OP_tf_executor_island)) hoist_block(surgery, node, op_body(node, 0));
    surgery_remove(surgery, node);
  }
}

void unwrap_regions(Context *context, Op *module, Selection *selection) {
  Surgery surgery = surgery_begin(context, module);
  for (Op *op = op_first_nested(module), *next; op; op = next) {
    Block *chosen = NULL;
    bool can_unwrap = !op_is(op, OP_func_func) && !op_is(op, OP_tf_executor_island);
    for (size_t i = 0; can_unwrap && i < op->region_count; i++)
      if (region_has_one_block(op_region(op, i)) && selects_next(selection))
        chosen = op_body(op, i);
    next = chosen ? op_next_skipping(op, module) : op_next_preorder(op, module);
    if (!chosen) continue;
    if (op_is(op, OP_tf_executor_graph)) unwrap_islands(&surgery, chosen);
    hoist_block(&surgery, op, chosen);
    surgery_remove(&surgery, op);
  }
  surgery_end(&surgery);
}

// Runs the blocks together in the order of the text, and keeps the last return.
static void flatten_function(Surgery *surgery, Op *function) {
  Block *entry = op_body(function, 0);
  Op *kept = NULL;
  FOR_EACH_BLOCK(block, op_region(function, 0)) {
    if (op_is(block->last, OP_func_return)) kept = block->last;
  }
  if (!kept) return;
  FOR_EACH_BLOCK(block, op_region(function, 0)) {
    if (block->last != kept) surgery_remove(surgery, block->last);
    if (block == entry) continue;
    for (size_t i = 0; i < block->argument_count; i++)
      surgery_stand_in(surgery, function, block->arguments[i]);
    FOR_EACH_OP(op, block) op_move(op, entry, NULL);
    block_unlink(block);
  }
  op_move(kept, entry, NULL);
}

void flatten_blocks(Context *context, Op *module, Selection *selection) {
  Surgery surgery = surgery_begin(context, module);
  FOR_EACH_NESTED_OP(op, module) {
    if (op_is(op, OP_func_func) && !func_is_external(op) && op_body(op, 0)->next &&
        selects_next(selection))
      flatten_function(&surgery, op);
  }
  surgery_end(&surgery);
}
