// The floats that the rule language has no literal for.
#include <math.h>

#include "passes/rules/helpers.h"

Term rule_infinity(Match *match, const Term *arguments) { return term_float(INFINITY); }

Term rule_not_a_number(Match *match, const Term *arguments) { return term_float(NAN); }
