// The helpers that arithmetic.rules declares.
#include <float.h>
#include <math.h>

#include "ir/eval/number.h"
#include "passes/rules/helpers.h"

static Term reaches_end_of_floats(const Attr *constant, double direction) {
  return term_bool(dense_is_float(constant) && constant->is_splat && dense_count(constant) &&
                   dense_float_at(constant, 0) * direction >=
                       real_largest(constant->type->element));
}

Term rule_is_lowest_float(Match *match, const Term *arguments) {
  return reaches_end_of_floats(arguments[0].attr, -1);
}

Term rule_is_highest_float(Match *match, const Term *arguments) {
  return reaches_end_of_floats(arguments[0].attr, 1);
}

Term rule_reaches_float_limit(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  int64_t stored = constant->is_splat ? 1 : dense_count(constant);
  for (int64_t i = 0; constant->type->element->dtype == DTYPE_F32 && i < stored; i++)
    if (fabs(dense_float_at(constant, i)) == FLT_MAX) return term_bool(true);
  return term_bool(false);
}
