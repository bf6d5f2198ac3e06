// Affine expressions. They exist only while a map is read: MLIR simplifies each as it is built,
// and the attribute keeps the text of the outcome.
#pragma once

#include "ir/support/arena.h"
#include "ir/support/buffer.h"

typedef enum AffineKind {
  AFFINE_ADD,
  AFFINE_MUL,
  AFFINE_MOD,
  AFFINE_FLOORDIV,
  AFFINE_CEILDIV,
  AFFINE_CONSTANT,
  AFFINE_DIMENSION,
  AFFINE_SYMBOL,
} AffineKind;

typedef struct Affine {
  AffineKind kind;
  bool has_dimension;
  int64_t value;     // of a constant, or the position of a dimension or symbol
  uint64_t divisor;  // the largest that is known to divide it; 0 for zero
  const struct Affine *left, *right;
} Affine;

const Affine *affine_leaf(Arena *arena, AffineKind kind, int64_t value);
const Affine *affine_binary(Arena *arena, AffineKind kind, const Affine *left, const Affine *right);
const Affine *affine_negate(Arena *arena, const Affine *operand);
void affine_write(const Affine *expression, Buffer *out);
