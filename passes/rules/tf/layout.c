// Lists of axes and dimensions.
#include "passes/rules/helpers.h"

Term rule_is_iota(Match *match, const Term *arguments) {
  IntSpan list = arguments[0].ints;
  for (size_t i = 0; i < list.count; i++)
    if (list.items[i] != (int64_t)i) return term_bool(false);
  return term_bool(true);
}

Term rule_permute(Match *match, const Term *arguments) {
  IntSpan list = arguments[0].ints, positions = arguments[1].ints;
  int64_t *items = ARENA_ARRAY(match->scratch, int64_t, positions.count);
  for (size_t i = 0; i < positions.count; i++) {
    if ((uint64_t)positions.items[i] >= list.count) return term_unknown();
    items[i] = list.items[positions.items[i]];
  }
  return term_ints(match, (IntSpan){items, positions.count});
}

static size_t skip_units(IntSpan dims, size_t axis) {
  while (axis < dims.count && dims.items[axis] == 1) axis++;
  return axis;
}

Term rule_regrouped(Match *match, const Term *arguments) {
  IntSpan small = arguments[0].ints, from = arguments[1].ints, to = arguments[2].ints;
  if (small.count > from.count) return term_unknown();
  int64_t *dims = ARENA_ARRAY(match->scratch, int64_t, to.count);
  size_t missing = from.count - small.count, source = skip_units(from, 0);
  for (size_t i = 0; i < to.count; i++) {
    dims[i] = 1;
    if (to.items[i] == 1) continue;
    if (source == from.count || from.items[source] != to.items[i]) return term_unknown();
    if (source >= missing) dims[i] = small.items[source - missing];
    source = skip_units(from, source + 1);
  }
  return source == from.count ? term_ints(match, (IntSpan){dims, to.count}) : term_unknown();
}
