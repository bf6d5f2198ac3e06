// Matching the axes of two shapes that differ only in axes of one element.
#include "passes/rules/helpers.h"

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
