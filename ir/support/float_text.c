// Floats to and from decimal text.
//
// MLIR's digits are not correctly rounded: it truncates the exact value to a few digits more than
// it needs and rounds those half up, so f16 0.1 is 9.997550e-02. printf cannot reproduce that.
#include <stdlib.h>

#include "ir/support/floats.h"

enum { SHORT_FORM_DIGITS = 6, MOST_PADDING_ZEROS = 3 };

// digits * 10^exponent, with no trailing zero.
typedef struct Decimal {
  char digits[48];
  int count, exponent;
} Decimal;

static void round_half_up(Decimal *decimal, int precision) {
  if (decimal->count > precision) {
    bool carries = decimal->digits[precision] >= '5';
    decimal->exponent += decimal->count - precision;
    decimal->count = precision;
    for (int i = precision - 1; carries && i >= 0; i--) {
      carries = decimal->digits[i] == '9';
      decimal->digits[i] = (char)(carries ? '0' : decimal->digits[i] + 1);
    }
    if (carries) {
      decimal->digits[0] = '1';
      decimal->exponent++;
    }
  }
  for (; decimal->count > 1 && decimal->digits[decimal->count - 1] == '0'; decimal->count--)
    decimal->exponent++;
}

static const double exact_powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                             1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                             1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// Both factors are exact doubles, so one operation rounds correctly.
static bool try_exact_product(Text digits, int64_t exponent, double *value) {
  if (digits.size > 15 || llabs(exponent) >= (int64_t)COUNT_OF(exact_powers_of_ten)) return false;
  int64_t whole = 0;
  for (size_t i = 0; i < digits.size; i++) whole = whole * 10 + (digits.data[i] - '0');
  double power = exact_powers_of_ten[llabs(exponent)];
  *value = exponent < 0 ? (double)whole / power : (double)whole * power;
  return true;
}

static int digits_to_drop(size_t bit_length, int precision) {
  // 196/59 is just over log2(10).
  int spare_bits = (int)bit_length - (precision * 196 + 58) / 59;
  return spare_bits > 0 ? spare_bits * 59 / 196 : 0;
}

// These two write the leading digits of the value without its point, and return how many more there
// were. The first serves for every size.
static int write_wide_digits(FloatParts parts, int precision, Buffer *digits) {
  Bignum exact = {0};
  bignum_load(&exact, &parts.significand, sizeof parts.significand);
  bignum_multiply_by_power(&exact, parts.exponent < 0 ? 5 : 2, (size_t)abs(parts.exponent));
  int dropped = digits_to_drop(bignum_bit_length(&exact), precision);
  bignum_divide_by_power(&exact, 10, (size_t)dropped);
  bignum_drain_decimal(&exact, digits);
  bignum_free(&exact);
  return dropped;
}

static Uint128 power_of(Uint128 base, int exponent) {
  Uint128 power = 1;
  for (; exponent; exponent >>= 1, base *= base)
    if (exponent & 1) power *= base;
  return power;
}

// 24 bits times 5^44 still fit in 128, which covers the weights of most models.
static bool is_narrow(FloatParts parts, int precision) {
  return parts.significand >> 24 == 0 && abs(parts.exponent) <= 44 && precision <= 17;
}

static int write_narrow_digits(FloatParts parts, int precision, Buffer *digits) {
  Uint128 exact = parts.significand * power_of(parts.exponent < 0 ? 5 : 2, abs(parts.exponent));
  uint64_t high = (uint64_t)(exact >> 64);
  int bit_length = high ? 128 - __builtin_clzll(high) : 64 - __builtin_clzll((uint64_t)exact);
  int dropped = digits_to_drop((size_t)bit_length, precision);
  buffer_append_unsigned(digits, (uint64_t)(exact / power_of(10, dropped)));
  return dropped;
}

static Decimal to_decimal(FloatParts parts, int precision) {
  if (!parts.significand) return (Decimal){.digits = "0", .count = 1};
  uint64_t low = (uint64_t)parts.significand;
  int zeros =
      low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(parts.significand >> 64));
  parts.significand >>= zeros;
  parts.exponent += zeros;
  char room[128];
  Buffer digits = {.data = room, .capacity = sizeof room};
  int dropped = is_narrow(parts, precision) ? write_narrow_digits(parts, precision, &digits)
                                            : write_wide_digits(parts, precision, &digits);
  Decimal decimal = {.count = (int)digits.size,
                     .exponent = (parts.exponent < 0 ? parts.exponent : 0) + dropped};
  memcpy(decimal.digits, room, digits.size);
  round_half_up(&decimal, precision);
  return decimal;
}

// Consumes `number`. The result has at most 124 bits, the lowest of which records any loss.
static FloatParts decimal_to_binary(Bignum *number, int exponent) {
  int scale = 0;
  bool is_inexact = false;
  if (exponent >= 0) {
    bignum_multiply_by_power(number, 10, (size_t)exponent);
  } else {
    scale = 124 - exponent * 196 / 59 + 1;
    bignum_multiply_by_power(number, 2, (size_t)scale);
    is_inexact = bignum_divide_by_power(number, 10, (size_t)-exponent);
  }
  int excess = (int)bignum_bit_length(number) - 124;
  if (excess < 0) excess = 0;
  is_inexact |= bignum_divide_by_power(number, 2, (size_t)excess);
  FloatParts parts = {.exponent = excess - scale};
  bignum_store(number, &parts.significand, sizeof parts.significand);
  parts.significand |= is_inexact;
  bignum_free(number);
  return parts;
}

// Rounding twice goes wrong only if the first result lies just between two floats.
static bool rounds_safely_to_f32(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return (bits & 0x1FFFFFFF) != 0x10000000;
}

static bool reads_back(const Decimal *decimal, bool is_negative, FloatKind kind, Uint128 bits) {
  double value;
  if (try_exact_product((Text){decimal->digits, (size_t)decimal->count}, decimal->exponent,
                        &value) &&
      (kind == FLOAT_F64 || (kind == FLOAT_F32 && rounds_safely_to_f32(value))))
    return float_from_double(kind, is_negative ? -value : value) == bits;
  Bignum number = {0};
  for (int i = 0; i < decimal->count; i++)
    bignum_multiply_add(&number, 10, (uint32_t)(decimal->digits[i] - '0'));
  FloatParts parts = decimal_to_binary(&number, decimal->exponent);
  parts.is_negative = is_negative;
  return float_encode(kind, parts) == bits;
}

static void print_scientific(Buffer *out, const Decimal *decimal, bool is_short_form) {
  int exponent = decimal->exponent + decimal->count - 1, decimals = decimal->count - 1;
  buffer_append_char(out, decimal->digits[0]);
  buffer_append_char(out, '.');
  buffer_append(out, decimal->digits + 1, (size_t)decimals);
  buffer_append_repeated(out, '0',
                         (size_t)(is_short_form ? SHORT_FORM_DIGITS - decimals : !decimals));
  buffer_append_char(out, is_short_form ? 'e' : 'E');
  buffer_append_char(out, exponent < 0 ? '-' : '+');
  if (is_short_form && abs(exponent) < 10) buffer_append_char(out, '0');
  buffer_append_signed(out, abs(exponent));
}

static void print_fraction(Buffer *out, const Decimal *decimal) {
  int whole = decimal->count + decimal->exponent;
  if (whole > 0) {
    buffer_append(out, decimal->digits, (size_t)whole);
    buffer_append_char(out, '.');
    buffer_append(out, decimal->digits + whole, (size_t)(decimal->count - whole));
  } else {
    buffer_append_string(out, "0.");
    buffer_append_repeated(out, '0', (size_t)-whole);
    buffer_append(out, decimal->digits, (size_t)decimal->count);
  }
}

static bool print_bits(Buffer *out, Uint128 bits) {
  unsigned long long high = (uint64_t)(bits >> 64), low = (uint64_t)bits;
  if (high)
    buffer_format(out, "0x%llX%016llX", high, low);
  else
    buffer_format(out, "0x%llX", low);
  return false;
}

// Decimal literals are read through a double, so only hex keeps what a double cannot hold.
static bool fits_double(FloatKind kind, Uint128 bits) {
  return float_formats[kind].width <= 64 ||
         float_from_double(kind, float_to_double(kind, bits)) == bits;
}

bool float_print(Buffer *out, FloatKind kind, Uint128 bits) {
  FloatParts parts = float_decode(kind, bits);
  if (parts.category != FLOAT_FINITE || !fits_double(kind, bits)) return print_bits(out, bits);

  Decimal decimal = to_decimal(parts, SHORT_FORM_DIGITS);
  bool is_short_form = reads_back(&decimal, parts.is_negative, kind, bits);
  bool is_scientific = true;
  if (!is_short_form) {
    int precision = 2 + (int)float_formats[kind].precision * 59 / 196;
    decimal = to_decimal(parts, precision);
    int whole = decimal.count + decimal.exponent;
    is_scientific = decimal.exponent >= 0
                        ? decimal.exponent > MOST_PADDING_ZEROS || whole > precision
                        : 1 - whole > MOST_PADDING_ZEROS;
    // Without a point it would read back as an integer.
    if (!is_scientific && decimal.exponent >= 0) return print_bits(out, bits);
  }
  if (parts.is_negative) buffer_append_char(out, '-');
  if (is_scientific)
    print_scientific(out, &decimal, is_short_form);
  else
    print_fraction(out, &decimal);
  return true;
}

// Saturates far outside the range of a double.
static int64_t parse_exponent(Text text) {
  int64_t magnitude = 0;
  for (size_t i = 0; i < text.size; i++)
    if (is_digit(text.data[i]) && magnitude < INT32_MAX)
      magnitude = magnitude * 10 + (text.data[i] - '0');
  return text_starts_with(text, "-") ? -magnitude : magnitude;
}

double float_parse_decimal(Text literal) {
  // Digits past the 770th can only break a tie, so one more stands in for them all.
  enum { DECISIVE_DIGITS = 770 };
  char digits[DECISIVE_DIGITS + 32];
  size_t count = 0, i = 0;
  int64_t exponent = 0;
  for (bool is_fraction = false; i < literal.size && (literal.data[i] | 0x20) != 'e'; i++) {
    char c = literal.data[i];
    if (c == '.') {
      is_fraction = true;
      continue;
    }
    exponent -= is_fraction;
    if (count > DECISIVE_DIGITS) {
      exponent++;
      if (c != '0') digits[DECISIVE_DIGITS] = '1';
    } else if (count || c != '0') {
      digits[count++] = c;
    }
  }
  if (i < literal.size) exponent += parse_exponent(text_after(literal, i + 1));
  double value = 0;
  if (!count || try_exact_product((Text){digits, count}, exponent, &value)) return value;
  // With the point gone, strtod reads the same in every locale.
  snprintf(digits + count, sizeof digits - count, "e%lld", (long long)exponent);
  return strtod(digits, NULL);
}
