// Blocks and regions: the lists that ops and blocks live in.
#pragma once

#include "ir/core/op.h"

struct Block {
  Value label;  // its uses are the branches that lead here; `label.mark` is the block's scratch
  Block *prev, *next;
  Region *region;
  Op *first, *last;
  Value **arguments;
  uint32_t argument_count, argument_capacity;
  uint32_t preorder;  // from the last search of its region, if that reached it; see dominance.c
};

// The body may unlink or erase the current item, but not the next.
#define FOR_EACH_OP(op, block)              \
  for (Op *op = (block)->first, *op##_next; \
       op && (op_prefetch_later(op), op##_next = op->next, true); op = op##_next)
#define FOR_EACH_BLOCK(block, region)                                                              \
  for (Block *block = (region)->first, *block##_next; block && (block##_next = block->next, true); \
       block = block##_next)

// A new block, in no region.
Block *block_create(Context *context);
Value *block_add_argument(Context *context, Block *block, const Type *type, Location location);
// Removes the arguments whose flag is set, which must be unused.
void block_erase_arguments(Block *block, const bool *is_erased);
static inline ValueSpan block_arguments(const Block *block) {
  return (ValueSpan){block->arguments, block->argument_count};
}

// A null `before` means at the end.
void block_insert(Block *block, Op *before, Op *op);
void op_unlink(Op *op);
void op_move(Op *op, Block *block, Op *before);
void region_insert(Region *region, Block *before, Block *block);
void block_unlink(Block *block);
// Moves all blocks of `donor` to the end of `region`.
void region_take_blocks(Region *region, Region *donor);

static inline bool region_has_one_block(const Region *region) {
  return region->first && region->first == region->last;
}
// The entry block of a region of the op; null if that region is empty.
static inline Block *op_body(const Op *op, size_t region) { return op_region(op, region)->first; }
size_t block_op_count(const Block *block);
// For a walk that is about to go through the op, such as a small function. A block's arguments and
// first ops mostly lie just after it.
static inline void op_prefetch_contents(const Op *op) {
  op_prefetch(op->properties);
  if (op->region_count) memory_prefetch(op_body(op, 0), 2 * USUAL_DISTANCE);
}
// The op, if the block holds just one besides a terminator that passes on its results; else null.
Op *block_wrapped_op(const Block *block);

static inline Op *block_parent(const Block *block) {
  return block->region ? block->region->parent : NULL;
}
static inline Op *op_parent(const Op *op) { return op->block ? block_parent(op->block) : NULL; }
static inline Region *op_parent_region(const Op *op) {
  return op->block ? op->block->region : NULL;
}

// The nearest op with this opcode that holds `op`, or null.
Op *op_enclosing(const Op *op, Opcode opcode);
// Whether `inner` is `outer` or is nested in it.
bool op_contains(const Op *outer, const Op *inner);
bool region_contains(const Region *region, const Block *block);
// `op` or the op that holds it, whichever is directly in `region`; null if neither is.
Op *op_ancestor_in(const Op *op, const Region *region);

// Gives the op an `order`.
void op_number_around(Op *op);
// Gives every op of the block one, and appends them to `ops` unless that is null.
void block_number(const Block *block, OpVector *ops);
// For two ops of one block. Constant time, amortised.
static inline bool op_is_before(Op *a, Op *b) {
  if (!a->order) op_number_around(a);
  if (!b->order) op_number_around(b);
  return a->order < b->order;
}
