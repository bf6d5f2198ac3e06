// Reading the attributes of HLO ops.
#include "ir/dialects/hlo/hlo.h"
#include "passes/rules/helpers.h"

Term rule_keyword(Match *match, const Term *arguments) {
  Text word = hlo_keyword(arguments[0].attr);
  return word.size ? term_attr(attr_string(match->context, word)) : term_unknown();
}

Term rule_field(Match *match, const Term *arguments) {
  IntVector axes = {0};
  Term list = hlo_read_field(arguments[0].attr, arguments[1].attr->name->data, &axes)
                  ? term_ints(match, INTS_IN(axes))
                  : term_unknown();
  vector_free(&axes);
  return list;
}
