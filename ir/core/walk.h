// Walks over nested ops, without recursion or callbacks.
#pragma once

#include "ir/core/block.h"

// The op after `op` and all that it holds, in text order; null once `root` is finished.
Op *op_next_skipping(const Op *op, const Op *root);
// The first op that `op` holds, or null.
Op *op_first_nested(const Op *op);

static inline Op *op_next_preorder(const Op *op, const Op *root) {
  op_prefetch_later(op);
  Op *nested = op->region_count ? op_first_nested(op) : NULL;
  if (nested) return nested;
  return op == root ? NULL : op->next ? op->next : op_next_skipping(op, root);
}

Op *op_first_postorder(const Op *root);
Op *op_next_postorder(const Op *op, const Op *root);

// In text order, without and with `root` itself. The body must not unlink or erase `op`.
#define FOR_EACH_NESTED_OP(op, root) \
  for (Op *op = op_first_nested(root); op; op = op_next_preorder(op, root))
#define FOR_EACH_OP_UNDER(op, root) for (Op *op = (Op *)(root); op; op = op_next_preorder(op, root))

// Each op after those that it holds, and `root` last. The body may erase `op` or insert before it.
#define FOR_EACH_OP_POSTORDER(op, root)               \
  for (Op *op = op_first_postorder(root), *op##_next; \
       op && (op##_next = op_next_postorder(op, root), true); op = op##_next)

// Nested ops and rewrites scatter a block's ops in memory. Adding them to a Trail in their order
// leaves each pointing ahead, which speeds up later walks. None may be erased in the meantime.
typedef struct Trail {
  Op *recent[PREFETCH_DISTANCE];
  size_t oldest;
} Trail;

static inline void op_point_at(Op *op, const Op *later) {
  op->ahead = (int32_t)((intptr_t)later - (intptr_t)op);
}

// The same without a Trail, for an op that is put after others that were just put there.
static inline void op_point_earlier_at(const Op *op) {
  Op *earlier = op->prev;
  for (size_t i = 1; earlier && i < PREFETCH_DISTANCE; i++) earlier = earlier->prev;
  if (earlier) op_point_at(earlier, op);
}

static inline void trail_add(Trail *trail, Op *op) {
  Op **slot = &trail->recent[trail->oldest];
  if (*slot) op_point_at(*slot, op);
  *slot = op;
  trail->oldest = trail->oldest + 1 < PREFETCH_DISTANCE ? trail->oldest + 1 : 0;
}

// Appends the values from outside that ops in `region` use, each once, in order of first use with
// inner ops before the op that holds them. Values already in `captures` are not repeated.
void region_collect_captures(const Region *region, ValueVector *captures);
