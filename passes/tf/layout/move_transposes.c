// --tf-move-transposes: moves transposes towards the beginning or the end of a function, through
// the ops that do not mind, and cancels those that meet.
#include "passes/core/pass.h"
#include "passes/rules/rule_library.h"
#include "passes/tf/layout/formats.h"

// How many transposes may pass one op. In a long chain each could otherwise pass every op.
enum { MOST_PASSAGES = 16 };

typedef struct Mover {
  Rewriter rewriter;
  Arena scratch;     // for one move
  OpVector waiting;  // never a transpose, since those are erased
  Map passages;      // a count for each op
  bool folds_into_ops, is_strict_math;
} Mover;

static void wait_for(Mover *mover, Op *op) {
  if (op && !op_is(op, OP_tf_Transpose)) vector_push(&mover->waiting, op);
}

static void count_passage(Mover *mover, const Op *op) {
  map_set_number(&mover->passages, op, map_get_number(&mover->passages, op) + 1);
}

static bool is_layout_agnostic(const Op *op) {
  return op_has_trait(op, TRAIT_LAYOUT_AGNOSTIC) && op->result_count == 1;
}

// The last of the users, if all are transposes in one order; otherwise null.
static Op *common_transposing_user(Mover *mover, const Value *value) {
  Op *found = NULL;
  FOR_EACH_USE(use, value) {
    if (use_index(use) || !transpose_order(use->user, &mover->scratch).count ||
        (found &&
         (value_constant(op_operand(found, 1)) != value_constant(op_operand(use->user, 1)) ||
          op_result_type(found, 0) != op_result_type(use->user, 0))))
      return NULL;
    found = use->user;
  }
  return found;
}

// Broadcasting aligns the last axes, which a transpose would not keep.
static bool operands_have_rank(const Op *op, size_t rank) {
  for (size_t i = 0; i < op->operand_count; i++) {
    int32_t own = op_operand_type(op, i)->rank;
    if (own == UNRANKED ? op->operand_count > 1 : (size_t)own != rank) return false;
  }
  return true;
}

// The constant, where all the ops of `block` can use it.
static Value *hoist_order(Rewriter *rewriter, Op *constant, Block *block) {
  rewriter_place_in(rewriter, block, block->first);
  if (constant->block != block) return op_result(rewriter_clone(rewriter, constant, NULL), 0);
  if (constant != block->first) rewriter_move(rewriter, constant);
  return op_result(constant, 0);
}

static void move_before(Mover *mover, Op *op) {
  Rewriter *rewriter = &mover->rewriter;
  Value *result = is_layout_agnostic(op) ? op_result(op, 0) : NULL;
  const Op *transpose = result ? common_transposing_user(mover, result) : NULL;
  IntSpan order = transpose_order(transpose, &mover->scratch);
  if (!transpose || !operands_have_rank(op, order.count)) return;
  count_passage(mover, op);
  Value *constant = hoist_order(rewriter, value_op(op_operand(transpose, 1)), op->block);
  rewriter_set_type(rewriter, result, op_result_type(transpose, 0));
  OpVector users = {0};
  FOR_EACH_USE(use, result) vector_push(&users, use->user);
  for (size_t i = 0; i < users.count; i++) rewriter_replace_with_op(rewriter, users.items[i], op);
  vector_free(&users);
  rewriter_place_before(rewriter, op);
  for (size_t i = 0; i < op->operand_count; i++) {
    Value *operand = op_operand(op, i);
    wait_for(mover, value_op(operand));
    const Type *type = permute_type(rewriter->context, operand->type, order, &mover->scratch);
    rewriter_set_operand(rewriter, op, i, create_transpose(rewriter, operand, constant, type));
  }
}

// Each of the next functions makes an op work on what the transpose of its first operand was given,
// if it can. `order` is that of the transpose.

static bool fold_into_format(Mover *mover, Op *op, IntSpan order) {
  if (!op_format_use(op) || !orders_equal(order, order_to_format(op_is_channels_last(op))))
    return false;
  op_switch_format(&mover->rewriter, op, false, &mover->scratch);
  return true;
}

static void restore_result_axes(Mover *mover, Op *op, IntSpan order) {
  rewriter_set_type(&mover->rewriter, op_result(op, 0),
                    permute_type(mover->rewriter.context, op_result_type(op, 0),
                                 order_inverse(order, &mover->scratch), &mover->scratch));
}

static void replace_constant_operand(Mover *mover, Op *op, const int64_t *numbers) {
  Rewriter *rewriter = &mover->rewriter;
  const Type *type = value_constant(op_operand(op, 1))->type;
  rewriter_place_before(rewriter, op);
  rewriter_set_operand(
      rewriter, op, 1,
      rewriter_create_constant(rewriter, OP_tf_Const,
                               dense_from_ints(rewriter->context, type, numbers), type));
}

// The second operand, if it is a constant of at most `limit` integers; otherwise empty.
static IntSpan constant_operand(Mover *mover, const Op *op, size_t limit) {
  const Attr *constant = value_constant(op_operand(op, 1));
  if (!dense_is_integer(constant) || (size_t)dense_count(constant) > limit) return NO_INTS;
  int64_t *numbers = ARENA_ARRAY(&mover->scratch, int64_t, dense_count(constant));
  for (int64_t i = 0; i < dense_count(constant); i++) numbers[i] = dense_int_at(constant, i);
  return (IntSpan){numbers, (size_t)dense_count(constant)};
}

static bool fold_into_pad(Mover *mover, Op *op, IntSpan order) {
  IntSpan paddings = constant_operand(mover, op, 2 * order.count);
  if (paddings.count != 2 * order.count) return false;
  IntSpan back = order_inverse(order, &mover->scratch);
  replace_constant_operand(mover, op, permute_ints(paddings, back, 2, &mover->scratch).items);
  restore_result_axes(mover, op, order);
  return true;
}

// Whether the transpose leaves the axes that are not reduced in their order.
static bool keeps_other_axes(IntSpan order, const bool *is_reduced) {
  int64_t last = -1;
  for (size_t i = 0; i < order.count; i++) {
    if (is_reduced[i]) continue;
    if (order.items[i] < last) return false;
    last = order.items[i];
  }
  return true;
}

// The elements may then be added in another order.
static bool fold_into_mean(Mover *mover, Op *op, IntSpan order) {
  if (mover->is_strict_math) return false;
  IntSpan axes = constant_operand(mover, op, order.count);
  int64_t rank = (int64_t)order.count, *moved = ARENA_ARRAY(&mover->scratch, int64_t, axes.count);
  bool *is_reduced = ARENA_ARRAY(&mover->scratch, bool, rank);
  for (size_t i = 0; i < axes.count; i++) {
    int64_t axis = axes.items[i] < 0 ? axes.items[i] + rank : axes.items[i];
    if (axis < 0 || axis >= rank) return false;
    is_reduced[axis] = true;
    moved[i] = order.items[axis];
  }
  if (!axes.count || (!tf_mean_keep_dims(op) && !keeps_other_axes(order, is_reduced))) return false;
  replace_constant_operand(mover, op, moved);
  if (tf_mean_keep_dims(op)) restore_result_axes(mover, op, order);
  return true;
}

static bool drops_axes(const Op *op) { return op_is(op, OP_tf_Mean) && !tf_mean_keep_dims(op); }

static bool fold_transpose(Mover *mover, Op *op, IntSpan order) {
  int32_t rank = op->result_count ? op_result_type(op, 0)->rank : 0;
  if (rank != UNRANKED && (size_t)rank != order.count && !drops_axes(op)) return false;
  if (is_layout_agnostic(op)) {
    restore_result_axes(mover, op, order);
    return true;
  }
  switch (mover->folds_into_ops ? op_code(op) : OP_UNKNOWN) {
    case OP_tf_FusedBatchNormV3:
    case OP_tf_MaxPool: return fold_into_format(mover, op, order);
    case OP_tf_Mean: return fold_into_mean(mover, op, order);
    case OP_tf_Pad: return fold_into_pad(mover, op, order);
    default: return false;
  }
}

// The last of the first `count` operands' ops, if all are transposes in one order; otherwise null.
static Op *common_transposed_operand(Mover *mover, const Op *op, size_t count) {
  Op *found = NULL;
  for (size_t i = 0; i < count; i++) {
    Op *source = value_op(op_operand(op, i));
    if (!transpose_order(source, &mover->scratch).count ||
        (found && value_constant(op_operand(found, 1)) != value_constant(op_operand(source, 1))))
      return NULL;
    found = source;
  }
  return found;
}

static void move_after(Mover *mover, Op *op) {
  Rewriter *rewriter = &mover->rewriter;
  size_t count = is_layout_agnostic(op) ? op->operand_count : op->operand_count > 0;
  const Op *last = op->result_count ? common_transposed_operand(mover, op, count) : NULL;
  if (!last) return;
  const Type *type = op_result_type(op, 0);
  if (!fold_transpose(mover, op, transpose_order(last, &mover->scratch))) return;
  count_passage(mover, op);
  if (!drops_axes(op)) {
    FOR_EACH_USE(use, op_result(op, 0)) wait_for(mover, use->user);
    rewriter_place_before(rewriter, op);
    rewriter_place_in(rewriter, op->block, op->next);
    transpose_for_users(rewriter, op_result(op, 0), op_operand(last, 1), type);
    if (value_has_one_use(op_result(last, 0)))
      rewriter_set_other_attrs(rewriter, op->next, last->attributes);
  }
  for (size_t i = 0; i < count; i++) {
    Op *transpose = value_op(op_operand(op, i));
    rewriter_set_operand(rewriter, op, i, op_operand(transpose, 0));
    if (op_results_are_unused(transpose)) rewriter_erase(rewriter, transpose);
  }
}

// What the transpose gives, if that is a value that exists already; otherwise null.
static Value *cancelled_value(Mover *mover, const Op *op) {
  IntSpan order = transpose_order(op, &mover->scratch);
  if (!order.count) return NULL;
  Value *input = op_operand(op, 0);
  bool is_in_place = true;
  for (size_t i = 0; i < order.count; i++) is_in_place &= order.items[i] == (int64_t)i;
  if (is_in_place) return input;
  const Op *earlier = value_op(input);
  return orders_equal(transpose_order(earlier, &mover->scratch),
                      order_inverse(order, &mover->scratch))
             ? op_operand(earlier, 0)
             : NULL;
}

// The cancelled transposes stay, unused, as in TensorFlow.
static void cancel_transposes(Mover *mover, Op *func) {
  FOR_EACH_NESTED_OP(op, func) {
    Value *value = cancelled_value(mover, op);
    if (value && value_accepts_type(mover->rewriter.context, op_result(op, 0), value->type))
      rewriter_replace_uses(&mover->rewriter, op_result(op, 0), value);
    arena_reset(&mover->scratch);
  }
}

static bool run_move_transposes(PassRun *run, Op *func) {
  Mover mover = {{run->context},
                 .folds_into_ops = option_bool(run->instance, "fold-transpose-in-ops"),
                 .is_strict_math = rule_library_settings(run->rules)->is_strict_math};
  bool goes_to_end = strcmp(option_text(run->instance, "direction"), "end") == 0;
  FOR_EACH_NESTED_OP(op, func) {
    if (!op_is(op, OP_tf_Transpose)) continue;
    if (goes_to_end)
      FOR_EACH_USE(use, op_result(op, 0)) wait_for(&mover, use->user);
    else
      wait_for(&mover, value_op(op_operand(op, 0)));
  }
  while (mover.waiting.count) {
    Op *op = vector_pop(&mover.waiting);
    if (map_get_number(&mover.passages, op) == MOST_PASSAGES) continue;
    (goes_to_end ? move_after : move_before)(&mover, op);
    arena_reset(&mover.scratch);
  }
  cancel_transposes(&mover, func);
  vector_free(&mover.waiting);
  map_free(&mover.passages);
  arena_free(&mover.scratch);
  return true;
}

const Pass tf_move_transposes_pass = {
    .name = "tf-move-transposes",
    .summary = "Move transposes through other ops, and cancel those that meet",
    .anchor = OP_func_func,
    .options =
        (const PassOption[]){
            {"direction", OPTION_TEXT, "begin", "Where in the function they go", "begin|end"},
            {"fold-transpose-in-ops", OPTION_BOOL, "true",
             "On the way to the end, also pass through pools, batch norms, Pad and Mean"},
            {0}},
    .run = run_move_transposes,
};
