// Every floating-point format that MLIR has, as bit patterns.
#pragma once

#include "ir/support/bignum.h"

typedef enum FloatKind {
  FLOAT_F16,
  FLOAT_BF16,
  FLOAT_F32,
  FLOAT_F64,
  FLOAT_F8E4M3FN,
  FLOAT_F8E5M2,
  FLOAT_TF32,
  FLOAT_F80,
  FLOAT_F128,
  FLOAT_F8E4M3,
  FLOAT_F8E3M4,
  FLOAT_F8E5M2FNUZ,
  FLOAT_F8E4M3FNUZ,
  FLOAT_F8E4M3B11FNUZ,
  FLOAT_F8E8M0FNU,
  FLOAT_F6E2M3FN,
  FLOAT_F6E3M2FN,
  FLOAT_F4E2M1FN,
  FLOAT_KIND_COUNT
} FloatKind;

// How a format spells what is not a finite number.
typedef enum FloatSpecials {
  SPECIALS_IEEE,
  SPECIALS_NAN_IS_ALL_ONES,
  SPECIALS_NAN_IS_NEGATIVE_ZERO,
  SPECIALS_NONE
} FloatSpecials;

typedef struct FloatFormat {
  const char *name;
  unsigned width, exponent_bits;
  unsigned precision;  // significand bits, the leading one included
  int bias;
  FloatSpecials specials;
} FloatFormat;

extern const FloatFormat float_formats[FLOAT_KIND_COUNT];

// A finite value is significand * 2^exponent.
typedef struct FloatParts {
  enum { FLOAT_FINITE, FLOAT_INFINITE, FLOAT_NAN } category;
  bool is_negative;
  int exponent;
  Uint128 significand;
} FloatParts;

FloatParts float_decode(FloatKind kind, Uint128 bits);
// Rounds to nearest, ties to even. A NaN comes out quiet and without its payload.
Uint128 float_encode(FloatKind kind, FloatParts parts);

Uint128 float_from_double(FloatKind kind, double value);
double float_to_double(FloatKind kind, Uint128 bits);

// Appends the spelling that MLIR gives these bits. Returns false if that is hex, not decimal.
bool float_print(Buffer *out, FloatKind kind, Uint128 bits);
// The double nearest to `digits[.digits][e[+-]digits]`, whatever the locale.
double float_parse_decimal(Text literal);
