// Replacing one call by the body of its callee. A dialect takes part by being `inlinable`.
#pragma once

#include "passes/rewrite/rewriter.h"

// What decides where the body of a function may go.
typedef struct BodySummary {
  size_t op_count, depth;
  bool is_movable, is_copyable;
} BodySummary;

BodySummary summarize_body(const Op *func);

// `moves` takes the body away from the callee, where otherwise it is copied.
bool can_inline(Context *context, const Op *call, const Op *callee, const BodySummary *body,
                bool moves);
// Erases the call, and appends the calls that came in its place to `new_calls`.
void inline_call(Rewriter *rewriter, Op *call, Op *callee, bool moves, OpVector *new_calls);
