// Looking through the ops on either side of a ConcatV2 or an Unpack.
#include "ir/core/effects.h"
#include "passes/rewrite/edits.h"
#include "passes/rules/helpers.h"

// An op that reads a reference must stay where it is, so it counts as an op of another kind.
static bool is_stranger(ValueSpan values, size_t index) {
  const Op *first = value_op(values.items[0]), *op = value_op(values.items[index]);
  return !first || !op || op->def != first->def || op_takes_reference(op);
}

Term rule_count_strangers(Match *match, const Term *arguments) {
  int64_t count = 0;
  for (size_t i = 0; i < arguments[0].values.count; i++)
    count += is_stranger(arguments[0].values, i);
  return term_int(count);
}

// Without a `stand_in`, a stranger stands for itself.
static Term inner_operands(Match *match, ValueSpan values, int64_t index, const Term *stand_in) {
  Term *items = ARENA_ARRAY(match->scratch, Term, values.count);
  for (size_t i = 0; i < values.count; i++) {
    const Op *op = value_op(values.items[i]);
    if (is_stranger(values, i))
      items[i] = stand_in ? *stand_in : term_value(values.items[i]);
    else if ((uint64_t)index < op->operand_count)
      items[i] = term_value(op_operand(op, (size_t)index));
    else
      return term_unknown();
  }
  return (Term){TERM_LIST, .list = {items, values.count}};
}

Term rule_operands_or_selves(Match *match, const Term *arguments) {
  return inner_operands(match, arguments[0].values, arguments[1].integer, NULL);
}

Term rule_operands_or(Match *match, const Term *arguments) {
  return inner_operands(match, arguments[0].values, arguments[1].integer, &arguments[2]);
}

// The element-wise op of one operand that all the users are, or null.
static const OpDef *common_unary_user(const Op *op) {
  const OpDef *common = NULL;
  for (size_t i = 0; i < op->result_count; i++) {
    FOR_EACH_USE(use, op_result(op, i)) {
      if (!op_has_trait(use->user, TRAIT_CWISE_UNARY) || (common && use->user->def != common))
        return NULL;
      common = use->user->def;
    }
  }
  return common;
}

Term rule_hoist_users_of_unpack(Match *match, const Term *arguments) {
  Rewriter *rewriter = match->rewriter;
  Op *unpack = arguments[0].op;
  const OpDef *unary = op_is(unpack, OP_tf_Unpack) ? common_unary_user(unpack) : NULL;
  if (!unary || tf_unpack_value(unpack)->type->dtype != op_result_type(unpack, 0)->dtype)
    return term_bool(false);
  const Attr *placement = op_placement_attrs(match->context, unpack);
  Value *whole = rewriter_create_value(rewriter, unary->opcode, VALUES(tf_unpack_value(unpack)),
                                       tf_unpack_value(unpack)->type, placement);
  Op *parts = rewriter_create(rewriter, OP_tf_Unpack, VALUES(whole),
                              op_result_types(unpack, match->scratch),
                              dictionary_set(match->context, placement, KEY_axis,
                                             op_attr_or_default(match->context, unpack, KEY_axis)));
  for (size_t i = 0; i < unpack->result_count; i++) {
    for (const Use *use; (use = op_result(unpack, i)->first_use);) {
      Op *user = use->user;
      forward_result(rewriter, user->results, op_result(parts, i));
      rewriter_erase(rewriter, user);
    }
  }
  rewriter_erase(rewriter, unpack);
  return term_bool(true);
}
