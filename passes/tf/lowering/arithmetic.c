// Taking a _UnaryOpsComposition apart.
#include "passes/rules/helpers.h"

// Null unless it takes one tensor and gives one of the same type, with nothing to set.
static const OpDef *find_unary_op(Match *match, const Attr *name) {
  const OpDef *def = op_def_find(text_of(arena_format(match->scratch, "tf.%s", name->name->data)));
  bool is_unary =
      def && def->operand_count == 1 && def->result_count == 1 && !def->attr_count &&
      def->operands[0].constraint == def->results[0].constraint && def->traits & TRAIT_SAME_TYPE &&
      def->operands[0].constraint->dtypes & DTYPE_BIT(op_operand_type(match->root, 0)->dtype);
  return is_unary ? def : NULL;
}

Term rule_expand_composition(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  const Attr *names = op_attr(op, KEY_op_names);
  if (!names->count) return term_bool(false);
  for (size_t i = 0; i < names->count; i++)
    if (!find_unary_op(match, names->items[i])) return term_bool(false);
  Value *value = op_operand(op, 0);
  for (size_t i = 0; i < names->count; i++)
    value = rewriter_create_value(match->rewriter, find_unary_op(match, names->items[i])->opcode,
                                  VALUES(value), op_result_type(op, 0), NULL);
  rewriter_replace_with_op(match->rewriter, op, value_op(value));
  return term_bool(true);
}
