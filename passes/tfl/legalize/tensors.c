// The helper that tensors.rules declares.
#include "passes/rules/helpers.h"

Term rule_mirror_mode(Match *match, const Term *arguments) {
  return term_attr(attr_enum(match->context, &attr_defs[ATTR_DEF_tfl_mirror_pad_attr],
                             name_text(arguments[0].attr->name)));
}
