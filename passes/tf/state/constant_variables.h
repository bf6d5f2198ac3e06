// Variables whose value is known and never changes.
#pragma once

#include "passes/rewrite/rewriter.h"

// Whether the op only looks at its variable, in a way that a constant can stand in for.
bool op_can_read_constant(const Op *op);
// Replaces such an op by what it gives on `constant`, which must be visible there.
void read_constant(Rewriter *rewriter, Op *op, Value *constant);
