// Adding and dropping the values that calls, branches and loops carry, at every place that carries
// them. A body is a region or a function's region alike (see ir/dialects/control.h); a function's
// type and attribute lists follow. Added values go last, and what is dropped must be unused.
#pragma once

#include "ir/dialects/control.h"
#include "passes/rewrite/edits.h"

// One body, whatever runs it. The caller answers for the ops that do.

// Returns the new arguments, valid until the next are added.
ValueSpan body_add_arguments(Rewriter *rewriter, Region *body, TypeSpan types);
void body_drop_arguments(Rewriter *rewriter, Region *body, const bool *is_dropped);
// The values must be visible at every exit.
void body_add_results(Rewriter *rewriter, Region *body, ValueSpan values);
void body_drop_results(Rewriter *rewriter, Region *body, const bool *is_dropped);
// Makes a function's type that of its arguments and of what it returns.
void function_update_type(Rewriter *rewriter, Op *func);

// The op alone, for a function that several call.

void control_set_callee(Rewriter *rewriter, Op *op, size_t body, const Name *function);
void call_add_inputs(Rewriter *rewriter, Op *op, ValueSpan values);
void call_drop_inputs(Rewriter *rewriter, Op *op, const bool *is_dropped);
Op *call_add_outputs(Rewriter *rewriter, Op *op, TypeSpan types);
Op *call_drop_outputs(Rewriter *rewriter, Op *op, const bool *is_dropped);

// An op that `control_is_regular`, together with its bodies, which nothing else may run. `symbols`
// may be null if they are regions.

// These four are for a call, a branch or a scope; the first two only if it takes inputs.
void control_add_inputs(Rewriter *rewriter, Symbols *symbols, Op *op, ValueSpan values);
void control_drop_inputs(Rewriter *rewriter, Symbols *symbols, Op *op, const bool *is_dropped);
// `values` has a list for each body.
Op *control_add_outputs(Rewriter *rewriter, Symbols *symbols, Op *op, const ValueSpan *values);
Op *control_drop_outputs(Rewriter *rewriter, Symbols *symbols, Op *op, const bool *is_dropped);

// The body hands each new variable on unchanged, until the caller sets its exit's operand.
Op *loop_add_variables(Rewriter *rewriter, Symbols *symbols, Op *loop, ValueSpan initial);
// Exits may still use their arguments.
Op *loop_drop_variables(Rewriter *rewriter, Symbols *symbols, Op *loop, const bool *is_dropped);
