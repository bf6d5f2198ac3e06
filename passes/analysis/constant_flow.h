// Which values are the same constant on every path that can run, across branches, regions and
// calls.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/map.h"

typedef struct KnownConstant {
  const Attr *value;       // null if there is none
  const Dialect *dialect;  // of the op that first produced it
} KnownConstant;

// What one result folds to: a value that already exists, or else a constant.
typedef struct Folded {
  Value *value;
  const Attr *constant;
} Folded;

// Folds an op without changing it, taking `operands[i]` (null if unknown) for its constants.
typedef bool Folder(void *data, Arena *scratch, const Op *op, const Attr *const *operands,
                    Folded *results);

// Fills `constants`, which takes values to KnownConstants in `arena`.
void find_constants(Op *root, Folder *fold, void *data, Arena *arena, Map *constants);
