// The rewriter's changes to blocks and regions. As in MLIR, they queue no op.
#include "passes/rewrite/rewriter.h"

Block *rewriter_add_block(Rewriter *rewriter, Region *region, Block *before, TypeSpan arguments) {
  Block *block = block_create(rewriter->context);
  region_insert(region, before, block);
  for (size_t i = 0; i < arguments.count; i++)
    block_add_argument(rewriter->context, block, arguments.items[i], rewriter->location);
  rewriter_place_in(rewriter, block, NULL);
  rewriter->context->change_count++;
  return block;
}

Value *rewriter_add_argument(Rewriter *rewriter, Block *block, const Type *type,
                             Location location) {
  rewriter->context->change_count++;
  return block_add_argument(rewriter->context, block, type, location);
}

void rewriter_erase_arguments(Rewriter *rewriter, Block *block, const bool *is_erased) {
  size_t count = block->argument_count;
  block_erase_arguments(block, is_erased);
  rewriter->context->change_count += block->argument_count < count;
}

void rewriter_move_block(Rewriter *rewriter, Block *block, Region *region, Block *before) {
  block_unlink(block);
  region_insert(region, before, block);
  rewriter->context->change_count++;
}

void rewriter_take_blocks(Rewriter *rewriter, Region *region, Region *donor) {
  region_take_blocks(region, donor);
  rewriter->context->change_count++;
}

Block *rewriter_split_before(Rewriter *rewriter, Op *op) {
  Block *tail = op->block, *head = rewriter_add_block(rewriter, tail->region, tail, NO_TYPES);
  for (size_t i = 0; i < tail->argument_count; i++) {
    Value *argument = tail->arguments[i];
    rewriter_replace_uses(
        rewriter, argument,
        rewriter_add_argument(rewriter, head, argument->type, value_location(argument)));
  }
  tail->argument_count = 0;
  // Twice, because each replacement reverses the order of the predecessors.
  Value label = {0};
  value_replace_uses(&tail->label, &label);
  value_replace_uses(&label, &head->label);
  while (tail->first != op) rewriter_move(rewriter, tail->first);
  return head;
}

void rewriter_redirect(Rewriter *rewriter, Block *block, Block *replacement) {
  value_replace_uses(&block->label, &replacement->label);
  rewriter->context->change_count++;
}
