// Number literals, and the elements that they stand for.
#include "parser/syntax.h"

// Converting takes time quadratic in the length.
enum { MOST_INTEGER_DIGITS = 40000, DIGITS_IN_A_WORD = 16 };

static const char *skip_digits(const char *at) {
  while (is_digit(*at)) at++;
  return at;
}

// number ::= ['-'] ('0x' hex-digits | digits ['.' [digits] [('e' | 'E') ['+' | '-'] digits]])
bool parse_number(Parser *parser, Number *number) {
  *number = (Number){.position = parser->cursor};
  number->is_negative = accept_char(parser, '-');
  const char *start = parser->cursor, *end = skip_digits(start);
  if (end == start) return expected(parser, "constant integer or floating point value");
  if (start[0] == '0' && start[1] == 'x' && hex_digit_value(start[2]) >= 0) {
    number->is_hex = true;
    for (end = start += 2; hex_digit_value(*end) >= 0;) end++;
  } else if (*end == '.') {
    number->is_float = true;
    end = skip_digits(end + 1);
    const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');
    if ((*end | 0x20) == 'e' && is_digit(*exponent)) end = skip_digits(exponent);
  }
  number->digits = text_between(start, end);
  skip_to(parser, end);
  return true;
}

// Returns how many bits the magnitude needs, and stores what fits of it.
static size_t store_magnitude(const Number *number, void *bytes, size_t size) {
  if (number->digits.size > MOST_INTEGER_DIGITS) return SIZE_MAX;
  if (number->digits.size <= DIGITS_IN_A_WORD && size <= sizeof(uint64_t)) {
    uint64_t word = 0;
    for (size_t i = 0; i < number->digits.size; i++)
      word = word * (number->is_hex ? 16 : 10) + (uint64_t)hex_digit_value(number->digits.data[i]);
    memcpy(bytes, &word, size);
    return word ? 64 - (size_t)__builtin_clzll(word) : 0;
  }
  Bignum magnitude;
  magnitude.count = magnitude.capacity = 0;
  magnitude.spilled = NULL;
  for (size_t i = 0; i < number->digits.size; i++)
    bignum_multiply_add(&magnitude, number->is_hex ? 16 : 10,
                        (uint32_t)hex_digit_value(number->digits.data[i]));
  size_t bits = bignum_bit_length(&magnitude);
  bignum_store(&magnitude, bytes, size);
  bignum_free(&magnitude);
  return bits;
}

static bool store_integer(Parser *parser, const Number *number, const Type *type, uint8_t *bytes) {
  if (number->is_float)
    return syntax_error(parser, number->position,
                        "expected integer elements, but parsed floating-point");
  if (number->digits.size > MOST_INTEGER_DIGITS)
    return syntax_error(parser, number->position, "integer has more than the limit of %d digits",
                        MOST_INTEGER_DIGITS);
  size_t size = element_size(type), bits = store_magnitude(number, bytes, size);
  if (bits == 0) return true;
  if (number->is_negative && type->signedness == UNSIGNED)
    return syntax_error(parser, number->position,
                        "negative integer literal not valid for unsigned integer type");
  bool fits = bits <= type->width;
  if (fits && number->is_negative) {
    for (size_t i = 0, carry = 1; i < size; i++, carry >>= 8)
      bytes[i] = (uint8_t)(carry += (uint8_t)~bytes[i]);
    bytes[size - 1] &= (uint8_t)(0xFF >> (8 * size - type->width));
    fits = bytes[size - 1] >> ((type->width - 1) % 8);
  } else if (type->signedness == SIGNED || type->kind == TYPE_INDEX) {
    fits = bits < type->width;
  }
  return fits ||
         syntax_error(parser, number->position, "integer constant out of range for type '%s'",
                      type_text(parser->context, type));
}

static bool store_float(Parser *parser, const Number *number, const Type *type, void *element) {
  if (number->is_float) {
    // Through a double, as in MLIR, whatever the type.
    double value = float_parse_decimal(number->digits);
    element_store_float(type, element, number->is_negative ? -value : value);
    return true;
  }
  if (!number->is_hex) {
    syntax_error(parser, number->position,
                 "unexpected decimal integer literal for a floating point value");
    return note_at(parser->context, (Location){.position = number->position},
                   "add a trailing dot to make the literal a float");
  }
  if (number->is_negative)
    return syntax_error(parser, number->position,
                        "hexadecimal float literal should not have a leading minus");
  return store_magnitude(number, element, element_size(type)) <= type->width ||
         syntax_error(parser, number->position, "hexadecimal float constant out of range for type");
}

bool store_number(Parser *parser, const Number *number, const Type *type, void *element) {
  return type->kind == TYPE_FLOAT ? store_float(parser, number, type, element)
                                  : store_integer(parser, number, type, element);
}

// Most integers are a few plain digits, as in a location's line and column.
static bool accept_small_integer(Parser *parser, int64_t *value) {
  const char *at = parser->cursor;
  for (*value = 0; is_digit(*at) && at - parser->cursor < DIGITS_IN_A_WORD; at++)
    *value = *value * 10 + (*at - '0');
  if (at == parser->cursor || is_identifier_part(*at)) return false;
  skip_to(parser, at);
  return true;
}

bool parse_int64(Parser *parser, int64_t *value) {
  if (accept_small_integer(parser, value)) return true;
  Number number;
  if (!is_digit(peek(parser)) && peek(parser) != '-')
    return syntax_error(parser, parser->cursor, "expected integer value");
  return parse_number(parser, &number) &&
         store_integer(parser, &number, type_scalar(parser->context, DTYPE_INDEX),
                       (uint8_t *)value);
}
