// Computing the ops of the arith dialect. Integers wrap, and have no sign but what the op reads in.
#include <math.h>

#include "passes/rules/helpers.h"

static bool is_small_number(const Attr *constant) {
  if (constant->kind != ATTR_INTEGER && constant->kind != ATTR_FLOAT &&
      !dense_is_integer(constant) && !dense_is_float(constant))
    return false;
  return type_element(constant->type)->width <= 64;
}

static const void *element_at(const Attr *constant, size_t index) {
  return constant->kind == ATTR_DENSE ? dense_at(constant, (int64_t)index) : constant->bytes;
}

typedef struct Integer {
  uint64_t bits;
  int64_t value;  // the same, with the highest bit as the sign
} Integer;

static Integer load_integer(const Type *element, const void *stored) {
  uint64_t sign = (uint64_t)1 << (element->width - 1);
  uint64_t bits = (uint64_t)element_load_int(element, stored) & (sign | (sign - 1));
  return (Integer){bits, (int64_t)((bits ^ sign) - sign)};
}

static bool divide(Opcode opcode, Integer a, Integer b, uint64_t *result) {
  bool overflows = b.value == -1 && a.value < 0 && a.bits == -(uint64_t)a.value;
  if (!b.bits || overflows) return false;
  int64_t quotient = a.value / b.value, remainder = a.value % b.value;
  bool is_negative = (a.value < 0) != (b.value < 0);
  switch (opcode) {
    case OP_arith_divsi: *result = (uint64_t)quotient; return true;
    case OP_arith_remsi: *result = (uint64_t)remainder; return true;
    case OP_arith_ceildivsi:
      *result = (uint64_t)quotient + (remainder && !is_negative);
      return true;
    case OP_arith_floordivsi:
      *result = (uint64_t)quotient - (remainder && is_negative);
      return true;
    case OP_arith_divui: *result = a.bits / b.bits; return true;
    case OP_arith_remui: *result = a.bits % b.bits; return true;
    case OP_arith_ceildivui: *result = a.bits / b.bits + (a.bits % b.bits != 0); return true;
    default: return false;
  }
}

static bool compute_integer(Opcode opcode, uint32_t width, Integer a, Integer b, uint64_t *result) {
  switch (opcode) {
    case OP_arith_addi: *result = a.bits + b.bits; return true;
    case OP_arith_subi: *result = a.bits - b.bits; return true;
    case OP_arith_muli: *result = a.bits * b.bits; return true;
    case OP_arith_andi: *result = a.bits & b.bits; return true;
    case OP_arith_ori: *result = a.bits | b.bits; return true;
    case OP_arith_xori: *result = a.bits ^ b.bits; return true;
    case OP_arith_maxsi: *result = a.value > b.value ? a.bits : b.bits; return true;
    case OP_arith_minsi: *result = a.value < b.value ? a.bits : b.bits; return true;
    case OP_arith_maxui: *result = a.bits > b.bits ? a.bits : b.bits; return true;
    case OP_arith_minui: *result = a.bits < b.bits ? a.bits : b.bits; return true;
    case OP_arith_shli: *result = a.bits << b.bits % 64; return b.bits < width;
    case OP_arith_shrui: *result = a.bits >> b.bits % 64; return b.bits < width;
    case OP_arith_shrsi: *result = (uint64_t)(a.value >> b.bits % 64); return b.bits < width;
    default: return divide(opcode, a, b, result);
  }
}

static double compute_float(Opcode opcode, double a, double b) {
  switch (opcode) {
    case OP_arith_addf: return a + b;
    case OP_arith_subf: return a - b;
    case OP_arith_mulf: return a * b;
    case OP_arith_divf: return a / b;
    default: return NAN;
  }
}

static bool compute(Opcode opcode, const Type *element, const void *a, const void *b, void *out) {
  if (element->kind == TYPE_FLOAT) {
    double result =
        compute_float(opcode, element_load_float(element, a), element_load_float(element, b));
    element_store_float(element, out, result);
    return !isnan(result);
  }
  uint64_t result;
  if (!element->width || !compute_integer(opcode, element->width, load_integer(element, a),
                                          load_integer(element, b), &result))
    return false;
  element_store_int(element, out, (int64_t)result);
  return true;
}

Term rule_computed(Match *match, const Term *arguments) {
  const Attr *a = arguments[1].attr, *b = arguments[2].attr;
  if (!is_small_number(a) || a->kind != b->kind || a->type != b->type) return term_unknown();
  const Type *element = type_element(a->type);
  bool is_dense = a->kind == ATTR_DENSE, is_single = !is_dense || (a->is_splat && b->is_splat);
  size_t count = is_single ? 1 : (size_t)dense_count(a), size = element_size(element);
  char *results = ARENA_ARRAY(match->scratch, char, (count + 1) * size);
  for (size_t i = 0; i < count; i++)
    if (!compute(op_code(arguments[0].op), element, element_at(a, i), element_at(b, i),
                 results + i * size))
      return term_unknown();
  if (!is_dense) return term_attr(attr_from_element(match->context, element, results));
  return term_attr(is_single ? dense_splat(match->context, a->type, results)
                             : dense_from_bytes(match->context, a->type, results));
}

Term rule_is_number(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  if (!is_small_number(constant) || (constant->kind == ATTR_DENSE && !constant->is_splat))
    return term_bool(false);
  const Type *element = type_element(constant->type);
  double wanted = arguments[1].real;
  if (element->kind != TYPE_FLOAT)
    return term_bool((double)element_load_int(element, element_at(constant, 0)) == wanted);
  double value = element_load_float(element, element_at(constant, 0));
  return term_bool(value == wanted && !signbit(value) == !signbit(wanted));
}

Term rule_zero_of(Match *match, const Term *arguments) {
  const Type *type = arguments[0].type;
  if (type_is_shaped(type)) return rule_splat(match, (Term[]){arguments[0], term_int(0)});
  return term_attr(type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX
                       ? attr_integer(match->context, type, 0)
                       : NULL);
}
