// Folding without rewriting, for analyses such as constant propagation and shape inference.
#pragma once

#include "passes/rewrite/rule_library.h"

// What one result folds to: a value that already exists, or else a constant.
typedef struct Folded {
  Value *value;
  const Attr *constant;
} Folded;

// Tries the op's fold rules and then its kernel, taking `operands[i]` (null if unknown) for the
// constant of each operand. Changes nothing. Temporary memory comes from `scratch`.
bool fold_op(Context *context, RuleLibrary *library, Arena *scratch, const Op *op,
             const Attr *const *operands, Folded *results);
