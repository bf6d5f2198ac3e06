// Edits of one op that many rewrites need. An op cannot change its number of results, so an edit of
// those makes a new op in its place, with its regions, and returns that.
#pragma once

#include "passes/rewrite/rewriter.h"

// Whether each value could stand in for a result of `op`, after a cast if need be.
bool values_fit_results(Context *context, const Op *op, ValueSpan values);
// Gives `value` to the users of `result`, through a tf.Cast if one of them needs it.
void forward_result(Rewriter *rewriter, Value *result, Value *value);
// Moves all but the terminator to the insertion point.
void hoist_body(Rewriter *rewriter, Block *block);

// `is_dropped` has a flag for each operand in `range`. Segment sizes are kept up to date.
void drop_operands(Rewriter *rewriter, Op *op, Segment range, const bool *is_dropped);
static inline Segment operands_from(const Op *op, uint32_t first) {
  return (Segment){first, op->operand_count - first};
}
// At the end of the operands that `group` stands for.
void append_operands(Rewriter *rewriter, Op *op, ValueRef group, ValueSpan values);

// The flagged results must be unused.
Op *drop_results(Rewriter *rewriter, Op *op, const bool *is_dropped);
Op *insert_results(Rewriter *rewriter, Op *op, size_t position, TypeSpan added);

// Moves the ops, in this order, into the one block of a new op at the insertion point. That op has
// the results that are used outside it, and takes over those uses. `extra_results` follow them.
Op *wrap_ops(Rewriter *rewriter, OpVector ops, Opcode wrapper, const Attr *attrs,
             TypeSpan extra_results);
