// Seeded values for arguments and variables. A seed gives the same values on every machine.
#pragma once

#include "ir/eval/tensor.h"

typedef struct Random {
  uint64_t state;
} Random;

uint64_t random_next(Random *random);
static inline int64_t random_below(Random *random, int64_t bound) {
  return (int64_t)(random_next(random) % (uint64_t)bound);
}

typedef enum InputStyle {
  INPUTS_POSITIVE,  // floats from 0.5 to 2 and integers from 0 to 3, which most ops accept
  INPUTS_MODERATE,  // floats from -2 to 2 and integers from -3 to 5
  INPUTS_SPECIAL,   // also NaN, infinities, signed zeros and extremes, and empty tensors
} InputStyle;

typedef struct Inputs {
  Context *context;
  Random random;
  InputStyle style;
  int64_t size, rank;  // stand in for what a type leaves unknown
} Inputs;

Inputs inputs_create(Context *context, uint64_t seed, InputStyle style);
// A new tensor or variable. Null if the type is not one that can be made up, or is too large.
Tensor *inputs_next(Inputs *inputs, const Type *type);
