// Elements of constants, as plain numbers.
#include "passes/rules/helpers.h"

Term rule_repeated_number(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  if (!constant->is_splat) return term_unknown();
  const Type *element = constant->type->element;
  if (element->kind == TYPE_FLOAT)
    return term_attr(attr_float(match->context, element, dense_float_at(constant, 0)));
  // arith.constant, which will hold the number, has no signed or unsigned integers.
  DTypeSet signless = DTYPE_BIT(DTYPE_I1) | DTYPE_BIT(DTYPE_I8) | DTYPE_BIT(DTYPE_I16) |
                      DTYPE_BIT(DTYPE_I32) | DTYPE_BIT(DTYPE_I64) | DTYPE_BIT(DTYPE_INDEX);
  if (!(DTYPE_BIT(element->dtype) & signless)) return term_unknown();
  return term_attr(attr_integer(match->context, element, dense_int_at(constant, 0)));
}
