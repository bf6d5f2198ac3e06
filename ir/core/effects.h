// What an op does besides computing its results.
#pragma once

#include "ir/core/op.h"

// A set of the kinds of Effect, over all resources.
typedef enum EffectSet {
  HAS_NO_EFFECT = 0,
  MAY_READ = 1 << EFFECT_READS,
  MAY_WRITE = 1 << EFFECT_WRITES,
  MAY_ALLOCATE = 1 << EFFECT_ALLOCATES,
  MAY_FREE = 1 << EFFECT_FREES,
  MAY_DO_ANYTHING = MAY_READ | MAY_WRITE | MAY_ALLOCATE | MAY_FREE,
} EffectSet;

// Whether an effect of the op's definition holds for this op, given its attributes.
bool effect_applies(const Op *op, const Effect *effect);
// An op reads each reference variable that it takes, even if its definition calls it pure.
bool op_takes_reference(const Op *op);
EffectSet op_effects(const Op *op);
static inline bool op_is_effect_free(const Op *op) { return op_effects(op) == HAS_NO_EFFECT; }

// Also takes the word of an `is_stateless` attribute.
bool op_is_stateless(const Op *op);

// Whether nothing would be lost with the op if its results were unused.
bool op_is_removable(const Op *op);
static inline bool op_is_dead(const Op *op) {
  return op_results_are_unused(op) && op_is_removable(op);
}
