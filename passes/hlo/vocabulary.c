// Reading the attributes of HLO ops.
#include "passes/rules/helpers.h"

Term rule_keyword(Match *match, const Term *arguments) {
  Text word = enum_word(arguments[0].attr);
  return word.size ? term_attr(attr_string(match->context, word)) : term_unknown();
}

Term rule_field(Match *match, const Term *arguments) {
  Term field = term_from_attr(
      record_field(match->context, arguments[0].attr, name_text(arguments[1].attr->name)));
  TermList items;
  return term_items(match, field, &items) ? (Term){TERM_LIST, .list = items} : field;
}
