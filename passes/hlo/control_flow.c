// Moving the regions of an HLO op into a TensorFlow op.
#include "passes/rules/helpers.h"

static bool is_plain_tensor(const Type *type) {
  return type_is_tensor(type) && type->dtype != DTYPE_OTHER;
}

// Whether the block returns `count` plain tensors, of these types.
static bool returns(const Block *block, TypeSpan types) {
  const Op *end = block->last;
  if (!op_is(end, OP_mhlo_return) || end->operand_count != types.count) return false;
  for (size_t i = 0; i < types.count; i++)
    if (op_operand_type(end, i) != types.items[i] || !is_plain_tensor(types.items[i])) return false;
  return true;
}

static bool have_types(ValueSpan values, TypeSpan types) {
  for (size_t i = 0; values.count == types.count && i < types.count; i++)
    if (values.items[i]->type != types.items[i]) return false;
  return values.count == types.count;
}

// TensorFlow has no tuples or tokens, and the verifier of HLO lets much pass that its own would
// not.
static bool fits_tensorflow(Match *match, const Op *op) {
  TypeSpan results = op_result_types(op, match->scratch);
  const Type *flag = type_tensor(match->context, NO_INTS, type_scalar(match->context, DTYPE_I1));
  bool is_loop = op_is(op, OP_mhlo_while);
  TypeSpan arguments = is_loop ? results : (TypeSpan){0}, predicate = {&flag, 1};
  return have_types(op_operand_values(op, match->scratch), is_loop ? results : predicate) &&
         have_types(block_arguments(op_body(op, 0)), arguments) &&
         have_types(block_arguments(op_body(op, 1)), arguments) &&
         returns(op_body(op, 0), is_loop ? predicate : results) && returns(op_body(op, 1), results);
}

Term rule_adopt_regions(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  Context *context = match->context;
  Rewriter *rewriter = match->rewriter;
  bool is_loop = op_is(op, OP_mhlo_while);
  if ((!is_loop && !op_is(op, OP_mhlo_if)) || !fits_tensorflow(match, op)) return term_bool(false);
  const Attr *attrs = DICTIONARY(context, {KEY_is_stateless, attr_bool(context, false)},
                                 {KEY_parallel_iterations, is_loop ? attr_i64(context, 10) : NULL});
  Op *adopter = rewriter_create_with_regions(rewriter, is_loop ? OP_tf_WhileRegion : OP_tf_IfRegion,
                                             op_operand_values(op, match->scratch),
                                             op_result_types(op, match->scratch), attrs, 2);
  for (size_t i = 0; i < 2; i++) {
    rewriter_take_blocks(rewriter, op_region(adopter, i), op_region(op, i));
    Op *end = op_body(adopter, i)->last;
    rewriter_place_before(rewriter, end);
    rewriter_create(rewriter, OP_tf_Yield, op_operand_values(end, match->scratch), (TypeSpan){0},
                    NULL);
    rewriter_erase(rewriter, end);
  }
  rewriter_replace_with_op(rewriter, op, adopter);
  return term_bool(true);
}
