// The helpers that vocabulary.rules declares and documents.
#include "ir/eval/fold.h"
#include "passes/rules/helpers.h"

// A fold may make up to this many elements, or twice as many as it reads.
enum { FEW_ELEMENTS = 1 << 16 };

static int64_t stored_count(const Attr *dense) { return dense->is_splat ? 1 : dense_count(dense); }

Term rule_narrowed(Match *match, const Term *arguments) {
  Context *context = match->context;
  const Attr *wide = arguments[0].attr;
  if (!dense_is_integer(wide)) return term_unknown();
  int32_t *values = ARENA_ARRAY(match->scratch, int32_t, (size_t)stored_count(wide));
  for (int64_t i = 0; i < stored_count(wide); i++) {
    int64_t value = dense_int_at(wide, i);
    if (value < INT32_MIN || value > INT32_MAX) return term_unknown();
    values[i] = (int32_t)value;
  }
  const Type *type = type_with_element(context, wide->type, type_scalar(context, DTYPE_I32));
  return term_attr((wide->is_splat ? dense_splat : dense_from_bytes)(context, type, values));
}

Term rule_evaluated(Match *match, const Term *arguments) {
  const Op *op = arguments[0].op;
  const Attr **operands = ARENA_ARRAY(match->scratch, const Attr *, op->operand_count), *result;
  int64_t read_count = 0;
  for (size_t i = 0; i < op->operand_count; i++) {
    if (!(operands[i] = match_constant(match, op_operand(op, i)))) return term_unknown();
    if (attr_is(operands[i], ATTR_DENSE)) read_count += stored_count(operands[i]);
  }
  if (op->result_count != 1 || !eval_constants(match->context, op, operands, &result))
    return term_unknown();
  bool is_modest = stored_count(result) <= FEW_ELEMENTS || stored_count(result) <= 2 * read_count;
  return term_attr(is_modest ? result : NULL);
}
