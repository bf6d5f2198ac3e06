// Whether an op that broadcasts can do with a smaller operand.
#include "passes/rules/helpers.h"

static bool ints_equal(IntSpan a, IntSpan b) {
  return a.count == b.count && (!a.count || !memcmp(a.items, b.items, a.count * sizeof(int64_t)));
}

// The last axes of each operand, which take no part in broadcasting.
static int32_t fixed_rank(const Op *op) { return op_is(op, OP_tf_BatchMatMulV2) ? 2 : 0; }

static bool read_batch(const Op *op, const Type *type, IntSpan *batch) {
  if (!type_has_static_shape(type) || type->rank < fixed_rank(op)) return false;
  *batch = (IntSpan){type->dims, (size_t)(type->rank - fixed_rank(op))};
  return true;
}

static bool keeps_fixed_axes(const Op *op, const Type *before, const Type *after) {
  for (int32_t i = 1; i <= fixed_rank(op); i++)
    if (before->rank < i || before->dims[before->rank - i] != after->dims[after->rank - i])
      return false;
  return true;
}

static bool keeps_result_shape(const Op *op, size_t index, const Type *smaller) {
  IntVector shape = {0};
  IntSpan batch;
  bool fits = op->result_count == 1;
  for (size_t i = 0; fits && i < op->operand_count; i++)
    fits = read_batch(op, i == index ? smaller : op_operand_type(op, i), &batch) &&
           shape_broadcast_with(&shape, batch);
  fits = fits && read_batch(op, op_result_type(op, 0), &batch) &&
         ints_equal(batch, INTS_IN(shape)) &&
         keeps_fixed_axes(op, op_operand_type(op, index), smaller);
  vector_free(&shape);
  return fits;
}

// The operand is a result of an op that repeats its own first operand.
static bool bypass(Rewriter *rewriter, Op *op, size_t index) {
  Value *smaller = op_operand(value_op(op_operand(op, index)), 0);
  if (smaller->type->dtype != op_operand_type(op, index)->dtype ||
      !keeps_result_shape(op, index, smaller->type))
    return false;
  rewriter_set_operand(rewriter, op, index, smaller);
  return true;
}

Term rule_bypass_tile(Match *match, const Term *arguments) {
  const Op *tile = arguments[0].op;
  if (!op_is(tile, OP_tf_Tile)) return term_bool(false);
  OpVector users = {0};
  FOR_EACH_USE(use, tile->results) {
    if (op_has_trait(use->user, TRAIT_BROADCASTS)) vector_push(&users, use->user);
  }
  bool changed = false;
  for (size_t i = 0; i < users.count; i++)
    for (size_t j = 0; j < users.items[i]->operand_count; j++)
      changed |= op_operand(users.items[i], j) == tile->results &&
                 bypass(match->rewriter, users.items[i], j);
  vector_free(&users);
  return term_bool(changed);
}

Term rule_bypass_broadcasts(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  bool changed = false;
  for (size_t i = 0; i < op->operand_count; i++)
    changed |=
        op_is(value_op(op_operand(op, i)), OP_tf_BroadcastTo) && bypass(match->rewriter, op, i);
  return term_bool(changed);
}
