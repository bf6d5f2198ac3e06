// Unsigned integers of any size, with just what number conversion needs.
// A zeroed Bignum is 0. It must not be copied, because small values live inside it.
#pragma once

#include "ir/support/buffer.h"

__extension__ typedef unsigned __int128 Uint128;

typedef struct Bignum {
  size_t count, capacity;  // of limbs; the most significant one is never 0
  uint32_t *spilled;
  uint32_t inside[40];
} Bignum;

void bignum_free(Bignum *number);
// Bytes are little-endian. Storing drops what does not fit.
void bignum_load(Bignum *number, const void *bytes, size_t size);
void bignum_store(Bignum *number, void *bytes, size_t size);
size_t bignum_bit_length(Bignum *number);

void bignum_multiply_add(Bignum *number, uint32_t factor, uint32_t addend);
void bignum_multiply_by_power(Bignum *number, uint32_t base, size_t exponent);
// Truncates, and returns whether anything was lost.
bool bignum_divide_by_power(Bignum *number, uint32_t base, size_t exponent);

// Appends the decimal digits and leaves the number 0.
void bignum_drain_decimal(Bignum *number, Buffer *out);
