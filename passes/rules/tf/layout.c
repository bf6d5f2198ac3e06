// Permutations of axes.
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

Term rule_share_launch(Match *match, const Term *arguments) {
  return term_bool(op_enclosing(arguments[0].op, OP_tf_device_launch) ==
                   op_enclosing(arguments[1].op, OP_tf_device_launch));
}
