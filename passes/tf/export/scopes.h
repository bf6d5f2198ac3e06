// Putting an op into a launch or a cluster, and taking ops out again.
#pragma once

#include "passes/rewrite/rewriter.h"

// The new op has all the results of `op`, used or not, and takes over their uses.
void wrap_in_scope(Rewriter *rewriter, Op *op, Opcode scope, const Attr *attrs);
// Moves the ops of the scope in front of it, and erases it. Reports results that do not fit.
bool inline_scope(Rewriter *rewriter, Op *scope);
