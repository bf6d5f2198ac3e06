// Reading the operands, types and attributes of HLO ops.
#include "ir/dialects/hlo/hlo.h"
#include "passes/rules/helpers.h"

Term rule_is_from(Match *match, const Term *arguments) {
  const Op *op = value_op(arguments[0].value);
  return term_bool(op && name_is(arguments[1].attr->name, op->def->name));
}

Term rule_operands(Match *match, const Term *arguments) {
  return term_values(match, op_operand_values(arguments[0].op, match->scratch));
}

Term rule_is_unsigned(Match *match, const Term *arguments) {
  const Type *element = type_element(arguments[0].type);
  return term_bool(element->kind == TYPE_INTEGER && element->signedness == UNSIGNED);
}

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
