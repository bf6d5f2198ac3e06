// Calling the functions of If, Case and While, whose types need only be cast compatible.
#pragma once

#include "ir/dialects/func/func.h"
#include "passes/rewrite/rewriter.h"

// Each value cast to its type, in `arena`.
ValueSpan cast_values(Rewriter *rewriter, ValueSpan values, TypeSpan types, Arena *arena);
// A `func.call`, with casts for the arguments that need them.
Op *call_with_casts(Rewriter *rewriter, const Op *callee, ValueSpan arguments, Arena *arena);
// A tf.ToBool of the value.
Value *create_to_bool(Rewriter *rewriter, Value *condition, const Attr *attrs);
