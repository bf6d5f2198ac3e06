// The helpers that tensors.rules declares.
#include "ir/dialects/tfl/tfl.h"
#include "passes/rules/helpers.h"

Term rule_mirror_mode(Match *match, const Term *arguments) {
  return term_attr(attr_enum(match->context, &attr_defs[ATTR_DEF_tfl_mirror_pad_attr],
                             name_text(arguments[0].attr->name)));
}

Term rule_ellipsis_length(Match *match, const Term *arguments) {
  const Op *slice = arguments[0].op;
  int64_t rank = op_operand_type(slice, 0)->rank;
  int64_t count = type_element_count(op_operand_type(slice, 1));
  return rank < 0 || count < 0 ? term_unknown() : term_int(tfl_ellipsis_length(slice, rank, count));
}

Term rule_runtime_reads_masks_alike(Match *match, const Term *arguments) {
  const Op *slice = arguments[0].op;
  return term_bool(tfl_reads_masks_alike(slice, op_operand_type(slice, 0)->rank,
                                         type_element_count(op_operand_type(slice, 1))));
}
