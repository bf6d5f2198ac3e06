#include "passes/rules/regions.h"

#include "passes/rules/helpers.h"

bool values_fit_results(Context *context, const Op *op, ValueSpan values) {
  if (values.count != op->result_count) return false;
  for (size_t i = 0; i < values.count; i++) {
    const Type *given = values.items[i]->type, *wanted = op_result_type(op, i);
    if (value_op(values.items[i]) == op ||
        (given != wanted &&
         !(type_is_tensor(given) && types_are_cast_compatible(context, given, wanted))))
      return false;
  }
  return true;
}

void forward_result(Rewriter *rewriter, Value *result, Value *value) {
  if (!value_accepts_type(rewriter->context, result, value->type))
    value = rewriter_cast(rewriter, value, result->type);
  rewriter_replace_uses(rewriter, result, value);
}

void hoist_body(Rewriter *rewriter, Block *block) {
  while (block->first != block->last) rewriter_move(rewriter, block->first);
}

void drop_operands(Match *match, Op *op, size_t first, const bool *is_dropped) {
  Value **kept = ARENA_ARRAY(match->scratch, Value *, op->operand_count);
  size_t count = 0;
  for (size_t i = 0; i < op->operand_count; i++)
    if (i < first || !is_dropped[i - first]) kept[count++] = op_operand(op, i);
  rewriter_set_operands(match->rewriter, op, (ValueSpan){kept, count});
}

void drop_results(Match *match, Op *op, const bool *is_dropped) {
  Value **kept = ARENA_ARRAY(match->scratch, Value *, op->result_count);
  size_t count = 0;
  for (size_t i = 0; i < op->result_count; i++)
    if (!is_dropped[i]) kept[count++] = op_result(op, i);
  Op *smaller = rewriter_create_with_regions(match->rewriter, op_code(op),
                                             op_operand_values(op, match->scratch),
                                             values_types((ValueSpan){kept, count}, match->scratch),
                                             op_all_attrs(match->context, op), op->region_count);
  for (size_t i = 0; i < op->region_count; i++)
    region_take_blocks(op_region(smaller, i), op_region(op, i));
  for (size_t i = 0; i < count; i++)
    rewriter_replace_uses(match->rewriter, kept[i], op_result(smaller, i));
  rewriter_erase(match->rewriter, op);
}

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
