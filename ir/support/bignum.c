#include "ir/support/bignum.h"

#include <stdlib.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Numbers and dense constants are stored in host order, which must be little-endian."
#endif

static uint32_t *limbs_of(Bignum *number) {
  return number->spilled ? number->spilled : number->inside;
}

static void push_limb(Bignum *number, uint32_t limb) {
  if (number->count >= COUNT_OF(number->inside) && number->count >= number->capacity) {
    bool was_inside = !number->spilled;
    number->capacity = number->count * 2;
    number->spilled = memory_resize(number->spilled, number->capacity, sizeof(uint32_t));
    if (was_inside) memcpy(number->spilled, number->inside, sizeof number->inside);
  }
  limbs_of(number)[number->count++] = limb;
}

static void trim(Bignum *number) {
  while (number->count && !limbs_of(number)[number->count - 1]) number->count--;
}

void bignum_free(Bignum *number) {
  free(number->spilled);
  number->spilled = NULL;
  number->count = number->capacity = 0;
}

void bignum_load(Bignum *number, const void *bytes, size_t size) {
  number->count = 0;
  for (size_t i = 0; i < size; i += 4) {
    uint32_t limb = 0;
    memcpy(&limb, (const char *)bytes + i, size - i < 4 ? size - i : 4);
    push_limb(number, limb);
  }
  trim(number);
}

void bignum_store(Bignum *number, void *bytes, size_t size) {
  memset(bytes, 0, size);
  memcpy(bytes, limbs_of(number), number->count * 4 < size ? number->count * 4 : size);
}

size_t bignum_bit_length(Bignum *number) {
  if (!number->count) return 0;
  return number->count * 32 - (size_t)__builtin_clz(limbs_of(number)[number->count - 1]);
}

void bignum_multiply_add(Bignum *number, uint32_t factor, uint32_t addend) {
  uint32_t *limbs = limbs_of(number);
  uint64_t carry = addend;
  for (size_t i = 0; i < number->count; i++, carry >>= 32) {
    carry += (uint64_t)limbs[i] * factor;
    limbs[i] = (uint32_t)carry;
  }
  if (carry) push_limb(number, (uint32_t)carry);
}

static uint32_t divide(Bignum *number, uint32_t divisor) {
  uint32_t *limbs = limbs_of(number);
  uint64_t remainder = 0;
  for (size_t i = number->count; i-- > 0; remainder %= divisor) {
    remainder = remainder << 32 | limbs[i];
    limbs[i] = (uint32_t)(remainder / divisor);
  }
  trim(number);
  return (uint32_t)remainder;
}

// As much of base^exponent as fits a limb; the exponent keeps the rest.
static uint32_t take_power(uint32_t base, size_t *exponent) {
  uint32_t power = 1;
  for (uint32_t limit = UINT32_MAX / base; *exponent && power <= limit; --*exponent) power *= base;
  return power;
}

void bignum_multiply_by_power(Bignum *number, uint32_t base, size_t exponent) {
  while (exponent) bignum_multiply_add(number, take_power(base, &exponent), 0);
}

bool bignum_divide_by_power(Bignum *number, uint32_t base, size_t exponent) {
  bool is_inexact = false;
  while (exponent) is_inexact |= divide(number, take_power(base, &exponent)) != 0;
  return is_inexact;
}

void bignum_drain_decimal(Bignum *number, Buffer *out) {
  size_t room = number->count * 10 + 9;
  char *begin = buffer_reserve(out, room), *end = begin + room, *first = end;
  do {
    uint32_t group = divide(number, 1000000000);
    for (int i = 0; i < 9; i++, group /= 10) *--first = (char)('0' + group % 10);
  } while (number->count);
  while (first < end - 1 && *first == '0') first++;
  memmove(begin, first, (size_t)(end - first));
  out->size += (size_t)(end - first);
}
