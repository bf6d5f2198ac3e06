// Which values are the same constant on every path that can run, across branches, regions and
// calls.
#pragma once

#include "ir/support/map.h"
#include "passes/pass.h"

typedef struct KnownConstant {
  const Attr *value;       // null if there is none
  const Dialect *dialect;  // of the op that first produced it
} KnownConstant;

// Fills `constants`, which takes values to KnownConstants in the run's scratch arena.
void find_constants(PassRun *run, Op *root, Map *constants);
