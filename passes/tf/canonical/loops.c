// Rewrites of tf.WhileRegion and tfl.while. The condition yields a boolean, and may follow that
// with the values that the body and the results get in place of the condition's own arguments.
#include "passes/rewrite/control_edits.h"
#include "passes/rules/helpers.h"

typedef struct Loop {
  Op *op;
  Block *condition, *body;
  bool forwards;
} Loop;

static bool read_loop(Op *op, Loop *loop) {
  if (op_control(op) != CONTROL_LOOP || !control_is_regular(NULL, op)) return false;
  Block *condition = op_body(op, LOOP_CONDITION);
  *loop = (Loop){op, condition, op_body(op, LOOP_BODY), condition_forwards(condition->last)};
  return true;
}

Term rule_cast_loop_operands(Match *match, const Term *arguments) {
  Loop loop;
  if (!read_loop(arguments[0].op, &loop)) return term_bool(false);
  bool changed = false;
  for (size_t i = 0; i < loop.op->operand_count; i++) {
    Value *operand = op_operand(loop.op, i);
    const Type *type = loop.body->arguments[i]->type;
    if (type != loop.condition->arguments[i]->type || type == operand->type ||
        !types_are_cast_compatible(match->context, operand->type, type))
      continue;
    rewriter_set_operand(match->rewriter, loop.op, i,
                         rewriter_cast(match->rewriter, operand, type));
    changed = true;
  }
  return term_bool(changed);
}

static const Value *without_identities(const Value *value) {
  for (const Op *op; (op = value_op(value));) {
    if (!op_is(op, OP_tf_Identity) &&
        !(op_is(op, OP_tf_IdentityN) && value->index < op->operand_count))
      break;
    if (op_operand_type(op, value->index)->dtype != value->type->dtype) break;  // reads a reference
    value = op_operand(op, value->index);
  }
  return value;
}

static bool hands_on(const Loop *loop, const Block *block, size_t index) {
  const Value *yielded =
      without_identities(op_operand(block->last, index + (block == loop->condition)));
  return yielded == block->arguments[index] || yielded == op_operand(loop->op, index);
}

// A tfl.while keeps carrying a resource, as its functions cannot capture one.
static bool is_invariant(const Loop *loop, size_t index) {
  if (op_is(loop->op, OP_tfl_while) && op_operand_type(loop->op, index)->dtype == DTYPE_RESOURCE)
    return false;
  return hands_on(loop, loop->body, index) &&
         (!loop->forwards || hands_on(loop, loop->condition, index));
}

// A tf.WhileRegion has its operands cast instead.
static bool can_stand_in(Context *context, const Loop *loop, const Value *carrier,
                         const Value *initial) {
  return carrier->type == initial->type ||
         (op_is(loop->op, OP_tfl_while) && value_accepts_type(context, carrier, initial->type));
}

// A condition that forwards an argument must go on doing so, for as long as the argument is there.
static bool is_real_use(const Use *use, const void *data) {
  const Loop *loop = data;
  size_t index = use_index(use);
  return use->user != loop->condition->last || !index ||
         use->value != loop->condition->arguments[index - 1];
}

static bool has_real_use(const Loop *loop, const Value *carrier) {
  FOR_EACH_USE(use, carrier) {
    if (is_real_use(use, loop)) return true;
  }
  return false;
}

static void replace_carrier(Rewriter *rewriter, const Loop *loop, Value *carrier, Value *initial) {
  if (loop->forwards && value_block(carrier) == loop->condition)
    rewriter_replace_some_uses(rewriter, carrier, initial, is_real_use, loop);
  else
    rewriter_replace_uses(rewriter, carrier, initial);
}

Term rule_drop_loop_invariants(Match *match, const Term *arguments) {
  Loop loop;
  if (!read_loop(arguments[0].op, &loop)) return term_bool(false);
  bool *is_unused = ARENA_ARRAY(match->scratch, bool, loop.op->operand_count);
  bool changed = false, drops = false;
  for (size_t i = 0; i < loop.op->operand_count; i++) {
    Value *initial = op_operand(loop.op, i);
    Value *carriers[] = {loop.body->arguments[i], loop.condition->arguments[i],
                         op_result(loop.op, i)};
    bool is_fixed = is_invariant(&loop, i);
    is_unused[i] = true;
    for (size_t j = 0; j < COUNT_OF(carriers); j++) {
      if (!has_real_use(&loop, carriers[j])) continue;
      if (is_fixed && can_stand_in(match->context, &loop, carriers[j], initial)) {
        replace_carrier(match->rewriter, &loop, carriers[j], initial);
        changed = true;
      } else {
        is_unused[i] = false;
      }
    }
    drops |= is_unused[i];
  }
  if (!drops) return term_bool(changed);
  loop_drop_variables(match->rewriter, NULL, loop.op, is_unused);
  return term_bool(true);
}
