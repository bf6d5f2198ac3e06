// The helper that reductions.rules declares.
#include "passes/rules/helpers.h"

Term rule_reducer(Match *match, const Term *arguments) {
  if (!op_is(arguments[0].op, OP_mhlo_reduce)) return term_unknown();
  const Block *body = op_body(arguments[0].op, 0);
  const Op *op = body->first, *end = body->last;
  ValueSpan pair = block_arguments(body);
  if (pair.count != 2 || !op || op->next != end || op->operand_count != 2 ||
      op->result_count != 1 || !op_is(end, OP_mhlo_return) || end->operand_count != 1 ||
      op_operand(end, 0) != op->results)
    return term_unknown();
  size_t first = op_operand(op, 0) == pair.items[0] ? 0 : 1;
  if (op_operand(op, 0) != pair.items[first] || op_operand(op, 1) != pair.items[1 - first])
    return term_unknown();
  return term_attr(attr_string(match->context, text_of(op->def->name)));
}
