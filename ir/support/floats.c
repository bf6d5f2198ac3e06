#include "ir/support/floats.h"

#include <float.h>
#include <math.h>

const FloatFormat float_formats[FLOAT_KIND_COUNT] = {
    [FLOAT_F16] = {"f16", 16, 5, 11, 15, SPECIALS_IEEE},
    [FLOAT_BF16] = {"bf16", 16, 8, 8, 127, SPECIALS_IEEE},
    [FLOAT_F32] = {"f32", 32, 8, 24, 127, SPECIALS_IEEE},
    [FLOAT_F64] = {"f64", 64, 11, 53, 1023, SPECIALS_IEEE},
    [FLOAT_F8E4M3FN] = {"f8E4M3FN", 8, 4, 4, 7, SPECIALS_NAN_IS_ALL_ONES},
    [FLOAT_F8E5M2] = {"f8E5M2", 8, 5, 3, 15, SPECIALS_IEEE},
    [FLOAT_TF32] = {"tf32", 19, 8, 11, 127, SPECIALS_IEEE},
    [FLOAT_F80] = {"f80", 80, 15, 64, 16383, SPECIALS_IEEE},
    [FLOAT_F128] = {"f128", 128, 15, 113, 16383, SPECIALS_IEEE},
    [FLOAT_F8E4M3] = {"f8E4M3", 8, 4, 4, 7, SPECIALS_IEEE},
    [FLOAT_F8E3M4] = {"f8E3M4", 8, 3, 5, 3, SPECIALS_IEEE},
    [FLOAT_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 5, 3, 16, SPECIALS_NAN_IS_NEGATIVE_ZERO},
    [FLOAT_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, 4, 8, SPECIALS_NAN_IS_NEGATIVE_ZERO},
    [FLOAT_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, 4, 11, SPECIALS_NAN_IS_NEGATIVE_ZERO},
    [FLOAT_F8E8M0FNU] = {"f8E8M0FNU", 8, 8, 1, 127, SPECIALS_NAN_IS_ALL_ONES},
    [FLOAT_F6E2M3FN] = {"f6E2M3FN", 6, 2, 4, 1, SPECIALS_NONE},
    [FLOAT_F6E3M2FN] = {"f6E3M2FN", 6, 3, 3, 3, SPECIALS_NONE},
    [FLOAT_F4E2M1FN] = {"f4E2M1FN", 4, 2, 2, 1, SPECIALS_NONE},
};

static Uint128 bit(unsigned index) { return (Uint128)1 << index; }

static int bit_length(Uint128 number) {
  if (number >> 64) return 128 - __builtin_clzll((uint64_t)(number >> 64));
  return number ? 64 - __builtin_clzll((uint64_t)number) : 0;
}

// f80 alone stores its leading significand bit. These two convert to and from the layout that the
// other formats share.
static Uint128 hide_leading_bit(Uint128 bits) {
  return (bits >> 64 << 63) | (bits & (bit(63) - 1));
}
static Uint128 show_leading_bit(Uint128 bits) {
  return (bits >> 63 << 64) | ((bits >> 63 & 0x7FFF) ? bit(63) : 0) | (bits & (bit(63) - 1));
}

// f8E8M0FNU is a bare exponent: no sign, no zero and no subnormals.
static bool is_bare_exponent(const FloatFormat *format) { return format->precision == 1; }

static Uint128 sign_bit(const FloatFormat *format) {
  return bit(format->exponent_bits + format->precision - 1);
}

static Uint128 infinity_bits(const FloatFormat *format) {
  return sign_bit(format) - bit(format->precision - 1);
}

static Uint128 largest_finite_bits(const FloatFormat *format) {
  if (format->specials == SPECIALS_IEEE) return infinity_bits(format) - 1;
  return sign_bit(format) - (format->specials == SPECIALS_NAN_IS_ALL_ONES ? 2 : 1);
}

FloatParts float_decode(FloatKind kind, Uint128 bits) {
  const FloatFormat *format = &float_formats[kind];
  if (kind == FLOAT_F80) bits = hide_leading_bit(bits);
  unsigned fraction_bits = format->precision - 1;
  Uint128 magnitude = bits & (sign_bit(format) - 1);
  FloatParts parts = {.is_negative = (bits & sign_bit(format)) != 0};
  if (format->specials == SPECIALS_IEEE && magnitude == infinity_bits(format)) {
    parts.category = FLOAT_INFINITE;
  } else if (magnitude > largest_finite_bits(format) ||
             (format->specials == SPECIALS_NAN_IS_NEGATIVE_ZERO && bits == sign_bit(format))) {
    parts.category = FLOAT_NAN;
  } else {
    int field = (int)(magnitude >> fraction_bits);
    bool is_normal = field != 0 || is_bare_exponent(format);
    parts.significand =
        (magnitude & (bit(fraction_bits) - 1)) | (is_normal ? bit(fraction_bits) : 0);
    parts.exponent = (is_normal ? field : 1) - format->bias - (int)fraction_bits;
  }
  return parts;
}

static Uint128 shift_right_to_even(Uint128 number, int shift) {
  if (shift <= 0) return number << -shift;
  if (shift > 127) return 0;
  Uint128 kept = number >> shift, lost = number & (bit((unsigned)shift) - 1);
  Uint128 half = bit((unsigned)shift - 1);
  return kept + (lost > half || (lost == half && (kept & 1)));
}

// Beyond `largest_finite_bits` when the value overflows.
static Uint128 finite_magnitude(const FloatFormat *format, FloatParts parts) {
  if (!parts.significand) return 0;
  int fraction_bits = (int)format->precision - 1, lowest_field = is_bare_exponent(format) ? 0 : 1;
  int field = parts.exponent + bit_length(parts.significand) - 1 + format->bias;
  if (field < lowest_field) field = lowest_field;
  if (field >= 1 << format->exponent_bits) return sign_bit(format);
  Uint128 rounded =
      shift_right_to_even(parts.significand, field - format->bias - fraction_bits - parts.exponent);
  // The leading bit, and any carry out of rounding, add themselves to the exponent field.
  Uint128 sum = ((Uint128)field << fraction_bits) + rounded, leading = bit((unsigned)fraction_bits);
  return sum > leading ? sum - leading : 0;
}

static Uint128 special_magnitude(const FloatFormat *format, bool is_nan) {
  if (format->specials == SPECIALS_IEEE)
    return infinity_bits(format) | (is_nan ? bit(format->precision - 2) : 0);
  return sign_bit(format) - (format->specials != SPECIALS_NAN_IS_NEGATIVE_ZERO);
}

Uint128 float_encode(FloatKind kind, FloatParts parts) {
  const FloatFormat *format = &float_formats[kind];
  Uint128 bits =
      parts.category == FLOAT_FINITE ? finite_magnitude(format, parts) : sign_bit(format);
  if (bits > largest_finite_bits(format))
    bits = special_magnitude(format, parts.category == FLOAT_NAN);
  bool has_sign =
      !is_bare_exponent(format) && (bits || format->specials != SPECIALS_NAN_IS_NEGATIVE_ZERO);
  if (parts.is_negative && has_sign) bits |= sign_bit(format);
  return kind == FLOAT_F80 ? show_leading_bit(bits) : bits;
}

Uint128 float_from_double(FloatKind kind, double value) {
  if (kind == FLOAT_F32 && fabs(value) >= FLT_MIN && fabs(value) <= FLT_MAX) {
    float single = (float)value;
    uint32_t single_bits;
    memcpy(&single_bits, &single, sizeof single_bits);
    return single_bits;
  }
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return kind == FLOAT_F64 ? bits : float_encode(kind, float_decode(FLOAT_F64, bits));
}

double float_to_double(FloatKind kind, Uint128 bits) {
  if (kind == FLOAT_F32) {
    float single;
    memcpy(&single, &bits, sizeof single);
    return single;
  }
  if (kind != FLOAT_F64) bits = float_encode(FLOAT_F64, float_decode(kind, bits));
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}
