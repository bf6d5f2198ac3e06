// Reading an Einsum's equation as lists of labels.
#include "passes/rules/helpers.h"

// An ellipsis stands for the axes that no letter names.
static Term read_labels(Match *match, Text text, const Type *type) {
  const char *ellipsis = text_find(text, "...");
  int64_t unnamed = type->rank - (int64_t)text.size + (ellipsis ? 3 : 0);
  if (!text.size || !type_is_ranked(type) || unnamed < 0 || (unnamed && !ellipsis))
    return term_unknown();
  int64_t *labels = ARENA_ARRAY(match->scratch, int64_t, (size_t)type->rank), *next = labels;
  for (size_t i = 0; i < text.size; i++) {
    if (text.data + i == ellipsis) {
      for (int64_t label = -unnamed; label < 0; label++) *next++ = label;
      i += 2;
    } else if (is_letter(text.data[i])) {
      *next++ = (unsigned char)text.data[i];
    } else {
      return term_unknown();
    }
  }
  return term_ints(match, (IntSpan){labels, (size_t)type->rank});
}

Term rule_einsum_labels(Match *match, const Term *arguments) {
  const Op *op = arguments[0].op;
  const Attr *attr = op_attr(op, "equation");
  if (!op_is(op, OP_tf_Einsum)) return term_unknown();
  Text equation = {attr->name->data, attr->name->size};
  const char *arrow = text_find(equation, "->");
  if (!arrow) return term_unknown();
  Text inputs = text_between(equation.data, arrow), output = text_after(equation, inputs.size + 2);
  size_t count = op->operand_count;
  Term *labels = ARENA_ARRAY(match->scratch, Term, count + 1);
  for (size_t i = 0; i < count; i++)
    labels[i] = read_labels(match, i + 1 < count ? text_split(&inputs, ',') : inputs,
                            op_operand_type(op, i));
  labels[count] = read_labels(match, output, op_result_type(op, 0));
  return (Term){TERM_LIST, .list = {labels, count + 1}};
}
