// The helper that layout.rules declares.
#include "passes/rules/helpers.h"

Term rule_sibling_results(Match *match, const Term *arguments) {
  return term_values(match, op_result_values(arguments[0].op, match->scratch));
}
