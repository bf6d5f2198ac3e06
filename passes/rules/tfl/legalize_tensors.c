// The helper that legalize_tensors.rules declares.
#include "passes/rules/helpers.h"

Term rule_mirror_mode(Match *match, const Term *arguments) {
  const Name *mode = arguments[0].attr->name;
  if (!name_is(mode, "REFLECT") && !name_is(mode, "SYMMETRIC")) return term_unknown();
  const char *spelling = arena_format(match->scratch, "tfl<mirror_pad_attr %s>", mode->data);
  return term_attr(attr_opaque(match->context, text_of(spelling)));
}
