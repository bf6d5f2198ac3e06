// Arithmetic and comparison of two elements.
#include <math.h>

#include "ir/eval/kernels/scalar.h"

static bool is_unsigned(const Type *element) { return element->signedness == UNSIGNED; }

static bool integer_is_less(const Type *element, int64_t x, int64_t y) {
  return is_unsigned(element) ? (uint64_t)x < (uint64_t)y : x < y;
}

static uint64_t integer_power(Evaluation *eval, uint64_t base, int64_t exponent) {
  REQUIRE(eval, exponent >= 0, "an integer is raised to a negative power");
  uint64_t power = 1;
  for (; exponent; exponent >>= 1, base *= base)
    if (exponent & 1) power *= base;
  return power;
}

static uint64_t integer_divide(Evaluation *eval, Opcode opcode, const Type *element, int64_t x,
                               int64_t y) {
  REQUIRE(eval, y != 0, "an integer is divided by zero");
  bool wants_remainder =
      opcode == OP_tf_Mod || opcode == OP_tf_TruncateMod || opcode == OP_tf_FloorMod;
  if (is_unsigned(element))
    return wants_remainder ? (uint64_t)x % (uint64_t)y : (uint64_t)x / (uint64_t)y;
  if (y == -1) return wants_remainder ? 0 : -(uint64_t)x;
  bool floors = opcode == OP_tf_FloorDiv || opcode == OP_tf_FloorMod;
  bool steps_down = floors && x % y != 0 && (x < 0) != (y < 0);
  return (uint64_t)(wants_remainder ? x % y + (steps_down ? y : 0) : x / y - steps_down);
}

// TensorFlow clamps the distance to the width of the type.
static int shift_distance(const Type *element, int64_t y) {
  if (integer_is_less(element, y, 0)) return 0;
  return integer_is_less(element, y, element->width) ? (int)y : (int)element->width - 1;
}

// Unsigned arithmetic wraps where signed arithmetic would be undefined.
static uint64_t integer_binary(Evaluation *eval, Opcode opcode, const Type *element, int64_t x,
                               int64_t y) {
  uint64_t a = (uint64_t)x, b = (uint64_t)y;
  switch (opcode) {
    case OP_tf_Add:
    case OP_tf_AddV2: return a + b;
    case OP_tf_Sub: return a - b;
    case OP_tf_Mul: return a * b;
    case OP_tf_Pow: return integer_power(eval, a, y);
    case OP_tf_Div:
    case OP_tf_RealDiv:
    case OP_tf_TruncateDiv:
    case OP_tf_FloorDiv:
    case OP_tf_Mod:
    case OP_tf_TruncateMod:
    case OP_tf_FloorMod: return integer_divide(eval, opcode, element, x, y);
    case OP_tf_Maximum: return integer_is_less(element, x, y) ? b : a;
    case OP_tf_Minimum: return integer_is_less(element, y, x) ? b : a;
    case OP_tf_LogicalAnd:
    case OP_tf_BitwiseAnd: return a & b;
    case OP_tf_LogicalOr:
    case OP_tf_BitwiseOr: return a | b;
    case OP_tf_BitwiseXor: return a ^ b;
    case OP_tf_LeftShift: return a << shift_distance(element, y);
    case OP_tf_RightShift:
      return integer_is_less(element, x, 0) ? ~(~a >> shift_distance(element, y))
                                            : a >> shift_distance(element, y);
    default: reject_element(eval, element);
  }
}

static double floor_remainder(double x, double y) {
  double remainder = fmod(x, y);
  return remainder != 0 && (y < 0) != (remainder < 0) ? remainder + y : remainder;
}

static double real_binary(Evaluation *eval, Opcode opcode, const Type *element, double x,
                          double y) {
  switch (opcode) {
    case OP_tf_Add:
    case OP_tf_AddV2: return x + y;
    case OP_tf_Sub: return x - y;
    case OP_tf_Mul: return x * y;
    case OP_tf_Div:
    case OP_tf_RealDiv: return x / y;
    case OP_tf_MulNoNan: return y == 0 ? 0 : x * y;
    case OP_tf_DivNoNan: return y == 0 ? 0 : x / y;
    case OP_tf_FloorDiv: return floor(real_round(element, x / y));
    case OP_tf_TruncateDiv: return trunc(real_round(element, x / y));
    case OP_tf_Mod:
    case OP_tf_TruncateMod: return fmod(x, y);
    case OP_tf_FloorMod: return floor_remainder(x, y);
    case OP_tf_Pow: return pow(x, y);
    case OP_tf_Atan2: return atan2(x, y);
    case OP_tf_Maximum: return isnan(x) || x >= y ? x : y;
    case OP_tf_Minimum: return isnan(x) || x <= y ? x : y;
    case OP_tf_Xdivy: return x == 0 ? 0 : x / y;
    case OP_tf_Xlogy: return x == 0 ? 0 : x * real_round(element, log(y));
    case OP_tf_Xlog1py: return x == 0 ? 0 : x * real_round(element, log1p(y));
    default: reject_element(eval, element);
  }
}

// The four products are rounded one by one.
static Complex complex_multiply(const Type *part, Complex x, Complex y) {
  double a = creal(x), b = cimag(x), c = creal(y), d = cimag(y);
  return complex_of(real_round(part, a * c) - real_round(part, b * d),
                    real_round(part, a * d) + real_round(part, b * c));
}

static Complex complex_product(Evaluation *eval, Opcode opcode, const Type *element, Complex x,
                               Complex y) {
  const Type *part = element->element;
  switch (opcode) {
    case OP_tf_Mul: return complex_multiply(part, x, y);
    case OP_tf_Div:
    case OP_tf_RealDiv: return x / y;
    case OP_tf_MulNoNan: return y == 0 ? 0 : complex_multiply(part, x, y);
    case OP_tf_DivNoNan: return y == 0 ? 0 : x / y;
    case OP_tf_Pow: return cpow(x, y);
    case OP_tf_Xdivy: return x == 0 ? 0 : x / y;
    case OP_tf_Xlogy: return x == 0 ? 0 : x * clog(y);
    case OP_tf_Xlog1py: return x == 0 ? 0 : x * clog(1 + y);
    default: reject_element(eval, element);
  }
}

Complex require_finite(Evaluation *eval, const Type *element, Complex x) {
  Complex stored = number_round(element, (Number){.pair = x}).pair;
  if (!isfinite(creal(stored)) || !isfinite(cimag(stored)))
    evaluation_give_up(eval, "complex arithmetic meets NaN or infinity");
  return x;
}

static Complex complex_binary(Evaluation *eval, Opcode opcode, const Type *element, Complex x,
                              Complex y) {
  if (opcode == OP_tf_Add || opcode == OP_tf_AddV2) return x + y;
  if (opcode == OP_tf_Sub) return x - y;
  require_finite(eval, element, x);
  require_finite(eval, element, y);
  return require_finite(eval, element, complex_product(eval, opcode, element, x, y));
}

Number scalar_binary(Evaluation *eval, Opcode opcode, const Type *element, Number x, Number y) {
  switch (element_domain(element)) {
    case DOMAIN_INTEGER:
      return (Number){.integer =
                          (int64_t)integer_binary(eval, opcode, element, x.integer, y.integer)};
    case DOMAIN_REAL: return (Number){.real = real_binary(eval, opcode, element, x.real, y.real)};
    case DOMAIN_COMPLEX:
      return (Number){.pair = complex_binary(eval, opcode, element, x.pair, y.pair)};
    default: reject_element(eval, element);
  }
}

// Strings are interned, so they compare as the integers that their pointers are.
static bool is_equal(const Type *element, Number x, Number y) {
  if (element_domain(element) == DOMAIN_COMPLEX) return x.pair == y.pair;
  return element_domain(element) == DOMAIN_REAL ? x.real == y.real : x.integer == y.integer;
}

static bool is_less(const Type *element, Number x, Number y) {
  return element_domain(element) == DOMAIN_REAL ? x.real < y.real
                                                : integer_is_less(element, x.integer, y.integer);
}

bool scalar_compare(Opcode opcode, const Type *element, Number x, Number y) {
  switch (opcode) {
    case OP_tf_Equal: return is_equal(element, x, y);
    case OP_tf_NotEqual: return !is_equal(element, x, y);
    case OP_tf_Less: return is_less(element, x, y);
    case OP_tf_Greater: return is_less(element, y, x);
    case OP_tf_LessEqual: return is_less(element, x, y) || is_equal(element, x, y);
    default: return is_less(element, y, x) || is_equal(element, x, y);
  }
}

bool scalar_is_zero(const Type *element, Number x) {
  return is_equal(element, x, (Number){.pair = 0});
}
