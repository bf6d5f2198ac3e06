#include "ir/core/walk.h"

#include "ir/support/map.h"

// The first op in `block` or a later block of `parent`. A null block means the end of `region`.
static Op *first_op_from(const Op *parent, const Region *region, const Block *block) {
  for (const Region *end = op_region(parent, parent->region_count);; block = region->first) {
    for (; block; block = block->next)
      if (block->first) return block->first;
    if (++region == end) return NULL;
  }
}

Op *op_first_nested(const Op *op) {
  return op->region_count ? first_op_from(op, op_region(op, 0), op_body(op, 0)) : NULL;
}

static Op *next_sibling(const Op *op) {
  return op->next ? op->next : first_op_from(op_parent(op), op->block->region, op->block->next);
}

Op *op_next_skipping(const Op *op, const Op *root) {
  for (; op != root; op = op_parent(op)) {
    Op *sibling = next_sibling(op);
    if (sibling) return sibling;
  }
  return NULL;
}

Op *op_first_postorder(const Op *root) {
  for (Op *nested; (nested = op_first_nested(root));) root = nested;
  return (Op *)root;
}

Op *op_next_postorder(const Op *op, const Op *root) {
  if (op == root) return NULL;
  op_prefetch_later(op);
  Op *sibling = next_sibling(op);
  return sibling ? op_first_postorder(sibling) : op_parent(op);
}

static void collect_captures_of(const Op *op, const Region *region, Map *seen,
                                ValueVector *captures) {
  FOR_EACH_OP_POSTORDER(user, op) {
    for (size_t i = 0; i < user->operand_count; i++) {
      Value *value = op_operand(user, i);
      if (!region_contains(region, value_block(value)) && map_add(seen, value))
        vector_push(captures, value);
    }
  }
}

void region_collect_captures(const Region *region, ValueVector *captures) {
  Map seen = {0};
  for (size_t i = 0; i < captures->count; i++) map_add(&seen, captures->items[i]);
  FOR_EACH_BLOCK(block, region) {
    FOR_EACH_OP(op, block) collect_captures_of(op, region, &seen, captures);
  }
  map_free(&seen);
}
