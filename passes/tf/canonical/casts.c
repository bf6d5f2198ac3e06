// The helper that casts.rules declares.
#include "ir/eval/quantized_constant.h"
#include "passes/rules/helpers.h"

Term rule_quantized_integers(Match *match, const Term *arguments) {
  return term_attr(
      quantized_constant(match->context, arguments[0].attr, type_element(arguments[1].type)));
}
