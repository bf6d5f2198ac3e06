// What the rules of arithmetic ask about constants.
#include <float.h>
#include <math.h>

#include "passes/rules/helpers.h"

static bool is_real_zero(Match *match, const Value *value) {
  const Attr *constant = match_constant(match, value);
  if (dense_is_float(constant)) return constant->is_splat && dense_float_at(constant, 0) == 0;
  return dense_is_integer(constant) && constant->is_splat && dense_int_at(constant, 0) == 0;
}

Term rule_only_nonzero(Match *match, const Term *arguments) {
  ValueSpan terms = arguments[0].values;
  Value *nonzero = NULL;
  for (size_t i = 0; i < terms.count; i++) {
    if (is_real_zero(match, terms.items[i])) continue;
    if (nonzero) return term_unknown();
    nonzero = terms.items[i];
  }
  return term_value(nonzero || !terms.count ? nonzero : terms.items[0]);
}

// The stored floats of a real or complex constant.
typedef struct Parts {
  const Type *type;
  const char *bytes;
  size_t count, per_element;
} Parts;

static bool read_parts(const Attr *constant, Parts *parts) {
  const Type *element = constant->type->element;
  parts->type = type_real_part(element);
  parts->bytes = dense_bytes(constant);
  parts->per_element = element->kind == TYPE_COMPLEX ? 2 : 1;
  parts->count = constant->count * parts->per_element;
  return parts->type->kind == TYPE_FLOAT;
}

static double part_at(const Parts *parts, size_t index) {
  return element_load_float(parts->type, parts->bytes + index * element_size(parts->type));
}

Term rule_has_no_zero(Match *match, const Term *arguments) {
  Parts parts;
  if (!read_parts(arguments[0].attr, &parts)) return term_unknown();
  for (size_t i = 0; i < parts.count; i += parts.per_element)
    if (part_at(&parts, i) == 0 && part_at(&parts, i + parts.per_element - 1) == 0)
      return term_bool(false);
  return term_bool(true);
}

Term rule_has_subnormal(Match *match, const Term *arguments) {
  Parts parts;
  if (!read_parts(arguments[0].attr, &parts)) return term_unknown();
  // An f16 is widened before use, which makes it normal.
  double smallest = parts.type->dtype == DTYPE_F64 ? DBL_MIN : FLT_MIN;
  for (size_t i = 0; i < parts.count; i++)
    if (part_at(&parts, i) != 0 && fabs(part_at(&parts, i)) < smallest) return term_bool(true);
  return term_bool(false);
}

Term rule_has_exact_reciprocal(Match *match, const Term *arguments) {
  Parts parts;
  if (!read_parts(arguments[0].attr, &parts)) return term_unknown();
  for (size_t i = 0; i < parts.count; i++) {
    int exponent;
    double size = fabs(part_at(&parts, i));
    if (frexp(size, &exponent) != 0.5 || size < FLT_MIN || 1 / size < FLT_MIN)
      return term_bool(false);
  }
  return term_bool(true);
}
