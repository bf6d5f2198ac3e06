// What the kernels of `tfl` ops share.
#pragma once

#include "ir/eval/kernels/kernel.h"

// Yields the tensor, after the op's fused activation if it has one.
void yield_activated(Evaluation *eval, Tensor *x);
// Runs the `tf` op on the current operands and attributes, and yields its result likewise.
void run_as(Evaluation *eval, Opcode opcode);
