// The helper that einsum.rules declares.
#include "ir/dialects/tf/einsum_equation.h"
#include "passes/rules/helpers.h"

static Term labels_of(Match *match, Subscripts subscripts, const Type *type) {
  bool is_empty = !subscripts.has_ellipsis && !subscripts_named_count(subscripts);
  if (is_empty || !subscripts_are_letters(subscripts) || !type_is_ranked(type) ||
      !subscripts_fit_rank(subscripts, type->rank))
    return term_unknown();
  Term *labels = ARENA_ARRAY(match->scratch, Term, (size_t)type->rank);
  for (int64_t axis = 0; axis < type->rank; axis++)
    labels[axis] = term_int(subscripts_label(subscripts, type->rank, axis));
  return (Term){TERM_LIST, .list = {labels, (size_t)type->rank}};
}

Term rule_einsum_labels(Match *match, const Term *arguments) {
  const Op *op = arguments[0].op;
  size_t count = op->operand_count;
  Equation equation;
  if (!op_is(op, OP_tf_Einsum) || !equation_read(tf_einsum_equation(op), &equation) ||
      equation.input_count != count)
    return term_unknown();
  Term *labels = ARENA_ARRAY(match->scratch, Term, count + 1);
  for (size_t i = 0; i < count; i++)
    labels[i] = labels_of(match, equation.inputs[i], op_operand_type(op, i));
  labels[count] = labels_of(match, equation.output, op_result_type(op, 0));
  return (Term){TERM_LIST, .list = {labels, count + 1}};
}
