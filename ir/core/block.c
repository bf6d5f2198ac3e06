#include "ir/core/block.h"

#include "ir/core/context.h"
#include "ir/core/walk.h"

enum { APPENDED_GAP = 1024 };

Block *block_create(Context *context) { return ARENA_NEW(&context->arena, Block); }

Value *block_add_argument(Context *context, Block *block, const Type *type, Location location) {
  if (block->argument_count == block->argument_capacity) {
    block->argument_capacity = block->argument_capacity ? block->argument_capacity * 2 : 2;
    Value **grown = ARENA_ARRAY(&context->arena, Value *, block->argument_capacity);
    for (size_t i = 0; i < block->argument_count; i++) grown[i] = block->arguments[i];
    block->arguments = grown;
  }
  BlockArgument *argument = arena_allocate(&context->arena, sizeof(BlockArgument));
  *argument = (BlockArgument){
      .value = {.type = type, .index = block->argument_count & INT32_MAX, .is_argument = true},
      .block = block,
      .location = location};
  return block->arguments[block->argument_count++] = &argument->value;
}

void block_erase_arguments(Block *block, const bool *is_erased) {
  uint32_t kept = 0;
  for (size_t i = 0; i < block->argument_count; i++) {
    if (is_erased[i]) continue;
    block->arguments[i]->index = kept & INT32_MAX;
    block->arguments[kept++] = block->arguments[i];
  }
  block->argument_count = kept;
}

// Appending numbers an op at once, which saves a walk of every parsed block. So does inserting it
// just before the end, as passes do that fill a block up to its terminator.
static void number_if_at_end(Op *op) {
  uint32_t order = op->prev ? op->prev->order : 1;
  bool is_at_end = !op->next || !op->next->next;
  op->order =
      is_at_end && order && order < UINT32_MAX - 2 * APPENDED_GAP ? order + APPENDED_GAP : 0;
  if (op->order && op->next) op->next->order = op->order + APPENDED_GAP;
}

void block_insert(Block *block, Op *before, Op *op) {
  op->block = block;
  op->next = before;
  op->prev = before ? before->prev : block->last;
  number_if_at_end(op);
  *(op->prev ? &op->prev->next : &block->first) = op;
  *(before ? &before->prev : &block->last) = op;
}

void op_unlink(Op *op) {
  *(op->prev ? &op->prev->next : &op->block->first) = op->next;
  *(op->next ? &op->next->prev : &op->block->last) = op->prev;
  op->prev = op->next = NULL;
  op->block = NULL;
}

void op_move(Op *op, Block *block, Op *before) {
  if (op == before) return;
  op_unlink(op);
  block_insert(block, before, op);
}

void region_insert(Region *region, Block *before, Block *block) {
  block->region = region;
  block->next = before;
  block->prev = before ? before->prev : region->last;
  *(block->prev ? &block->prev->next : &region->first) = block;
  *(before ? &before->prev : &region->last) = block;
}

void block_unlink(Block *block) {
  *(block->prev ? &block->prev->next : &block->region->first) = block->next;
  *(block->next ? &block->next->prev : &block->region->last) = block->prev;
  block->prev = block->next = NULL;
  block->region = NULL;
}

void region_take_blocks(Region *region, Region *donor) {
  FOR_EACH_BLOCK(block, donor) region_insert(region, NULL, block);
  donor->first = donor->last = NULL;
}

size_t block_op_count(const Block *block) {
  size_t count = 0;
  FOR_EACH_OP(op, block) count++;
  return count;
}

Op *block_wrapped_op(const Block *block) {
  Op *op = block->first;
  const Op *yield = block->last;
  if (!op || op->next != yield || op->result_count != yield->operand_count) return NULL;
  for (size_t i = 0; i < op->result_count; i++)
    if (op_operand(yield, i) != op_result(op, i)) return NULL;
  return op;
}

Op *op_enclosing(const Op *op, Opcode opcode) {
  Op *parent = op_parent(op);
  while (parent && op_code(parent) != opcode) parent = op_parent(parent);
  return parent;
}

bool op_contains(const Op *outer, const Op *inner) {
  while (inner && inner != outer) inner = op_parent(inner);
  return inner != NULL;
}

bool region_contains(const Region *region, const Block *block) {
  while (block && block->region != region)
    block = block_parent(block) ? block_parent(block)->block : NULL;
  return block != NULL;
}

Op *op_ancestor_in(const Op *op, const Region *region) {
  while (op && op_parent_region(op) != region) op = op_parent(op);
  return (Op *)op;
}

// Spreads numbers over a stretch around `op`, widening it until they fit with gaps that grow with
// its length. That keeps repeated insertion at one place from renumbering the whole block.
void op_number_around(Op *op) {
  Op *first = op, *last = op;
  uint64_t count = 1;
  for (;;) {
    for (; first->prev && !first->prev->order; count++) first = first->prev;
    for (; last->next && !last->next->order; count++) op_prefetch_later(last = last->next);
    uint64_t low = first->prev ? first->prev->order : 0;
    uint64_t stride = ((last->next ? last->next->order : UINT32_MAX) - low) / (count + 1);
    if (stride > count / 64 || (!first->prev && !last->next)) {
      for (Op *at = first; at != last->next; at = at->next) {
        op_prefetch_later(at);
        at->order = (uint32_t)(low += stride);
      }
      return;
    }
    for (uint64_t steps = count; steps; steps--) {
      count += (first->prev != NULL) + (last->next != NULL);
      if (first->prev) first = first->prev;
      if (last->next) last = last->next;
    }
  }
}

void block_number(const Block *block, OpVector *ops) {
  uint32_t order = 0;
  Trail trail = {0};
  FOR_EACH_OP(op, block) {
    trail_add(&trail, op);
    // A block of millions of ops runs out of room for gaps.
    op->order = order += order < UINT32_MAX / 2 ? APPENDED_GAP : 1;
    if (ops) vector_push(ops, op);
  }
}
