// Making, searching and joining lists.
#include "ir/support/sort.h"
#include "passes/rules/helpers.h"

enum { LONGEST_RANGE = 1 << 20 };

Term rule_only_if(Match *match, const Term *arguments) {
  return arguments[0].integer ? term_bool(true) : term_unknown();
}

Term rule_range(Match *match, const Term *arguments) {
  int64_t count = arguments[0].integer;
  if (count < 0 || count > LONGEST_RANGE) return term_unknown();
  Term *items = ARENA_ARRAY(match->scratch, Term, (size_t)count);
  for (int64_t i = 0; i < count; i++) items[i] = term_int(i);
  return (Term){TERM_LIST, .list = {items, (size_t)count}};
}

Term rule_product(Match *match, const Term *arguments) {
  IntSpan dims = arguments[0].ints;
  int64_t product = 1;
  for (size_t i = 0; i < dims.count; i++) {
    if (dims.items[i] < 0) return term_int(DYNAMIC);
    if (!checked_multiply(product, dims.items[i], &product)) return term_unknown();
  }
  return term_int(product);
}

Term rule_position(Match *match, const Term *arguments) {
  IntSpan list = arguments[0].ints;
  for (size_t i = 0; i < list.count; i++)
    if (list.items[i] == arguments[1].integer) return term_int((int64_t)i);
  return term_unknown();
}

Term rule_are_distinct(Match *match, const Term *arguments) {
  IntSpan list = arguments[0].ints;
  if (list.count < 2) return term_bool(true);
  int64_t *sorted = arena_copy(match->scratch, list.items, list.count * sizeof(int64_t));
  sort_ints(sorted, list.count);
  for (size_t i = 1; i < list.count; i++)
    if (sorted[i - 1] == sorted[i]) return term_bool(false);
  return term_bool(true);
}

Term rule_join(Match *match, const Term *arguments) {
  TermList lists, list;
  VECTOR(Term) items = {0};
  bool are_lists = term_items(match, arguments[0], &lists);
  for (size_t i = 0; are_lists && i < lists.count; i++) {
    are_lists = term_items(match, lists.items[i], &list);
    for (size_t j = 0; j < list.count; j++) vector_push(&items, list.items[j]);
  }
  Term joined = are_lists ? term_list(match, items.items, items.count) : term_unknown();
  vector_free(&items);
  return joined;
}

Term rule_results(Match *match, const Term *arguments) {
  return term_values(match, arguments[0].values);
}

Term rule_reshaped(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  Term size = rule_product(match, arguments + 1);
  if (size.kind != TERM_INT || size.integer != dense_count(constant)) return term_unknown();
  return term_attr(
      dense_reshape(match->context, constant,
                    type_tensor(match->context, arguments[1].ints, constant->type->element)));
}
