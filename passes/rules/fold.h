// Folding without rewriting, for analyses such as constant propagation and shape inference.
#pragma once

#include "passes/analysis/constant_flow.h"
#include "passes/rules/rule_library.h"

// Tries the op's fold rules and then its kernel, taking `operands[i]` (null if unknown) for the
// constant of each operand. Changes nothing. Temporary memory comes from `scratch`.
bool fold_op(Context *context, RuleLibrary *library, Arena *scratch, const Op *op,
             const Attr *const *operands, Folded *results);
