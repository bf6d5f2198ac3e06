// The helpers that arithmetic.rules declares.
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
