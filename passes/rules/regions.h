// What the rewrites of ops with regions share. Each region is one block that ends in a terminator.
#pragma once

#include "passes/rewrite/term.h"

// Whether each value could stand in for a result of `op`, after a cast if need be.
bool values_fit_results(Context *context, const Op *op, ValueSpan values);
// Gives `value` to the users of `result`, through a tf.Cast if one of them needs it.
void forward_result(Rewriter *rewriter, Value *result, Value *value);

// Moves all but the terminator to the insertion point.
void hoist_body(Rewriter *rewriter, Block *block);

// `is_dropped` has a flag for each operand from `first` on.
void drop_operands(Match *match, Op *op, size_t first, const bool *is_dropped);
// Replaces the op by one with the same regions but without the flagged results, which are unused.
void drop_results(Match *match, Op *op, const bool *is_dropped);
