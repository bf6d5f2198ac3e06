// Which item a DynamicStitch leaves at each place.
#include "passes/rules/helpers.h"

Term rule_last_positions(Match *match, const Term *arguments) {
  IntSpan list = arguments[0].ints;
  Term *positions = ARENA_ARRAY(match->scratch, Term, list.count);
  size_t count = 0;
  for (size_t i = 0; i < list.count; i++) {
    if (list.items[i] < 0 || (size_t)list.items[i] >= list.count) return term_unknown();
    size_t place = (size_t)list.items[i];
    while (count <= place) positions[count++] = term_unknown();
    positions[place] = term_int((int64_t)i);
  }
  for (size_t i = 0; i < count; i++)
    if (positions[i].kind == TERM_UNKNOWN) return term_unknown();
  return (Term){TERM_LIST, .list = {positions, count}};
}
