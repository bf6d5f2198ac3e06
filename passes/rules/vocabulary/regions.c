// The helpers that regions.rules declares.
#include "passes/rules/helpers.h"

Term rule_is_hollow(Match *match, const Term *arguments) {
  const Op *op = arguments[0].op;
  const Block *body = op->region_count == 1 ? op_body(op, 0) : NULL;
  return body && body->first ? term_bool(body->first == body->last) : term_unknown();
}

Term rule_yielded(Match *match, const Term *arguments) {
  const Op *op = arguments[0].op;
  if (!term_holds(rule_is_hollow(match, arguments)) || op_body(op, 0)->argument_count)
    return term_unknown();
  return term_values(match, op_operand_values(op_body(op, 0)->last, match->scratch));
}

Term rule_result_count(Match *match, const Term *arguments) {
  return term_int(arguments[0].op->result_count);
}

Term rule_share_block(Match *match, const Term *arguments) {
  return term_bool(arguments[0].op->block == arguments[1].op->block);
}
