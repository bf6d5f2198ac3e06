// Making splats and ranges.
#include <math.h>

#include "passes/rules/helpers.h"

// A longer range is cheaper to compute at run time than to store.
enum { LONGEST_RANGE = 1 << 24 };

Term rule_spread(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  const Type *type = arguments[1].type;
  if (!constant->is_splat || type_element_count(type) == DYNAMIC ||
      type->element != constant->type->element)
    return term_unknown();
  Context *context = match->context;
  const Attr *splat = dense_splat(context, type, dense_bytes(constant));
  if (splat->is_splat) return term_attr(splat);
  // An empty result still prints with its element, as one that is written so does.
  Attr empty = *splat;
  empty.metadata =
      dense_splat(context, type_tensor(context, NO_INTS, type->element), dense_bytes(constant));
  return term_attr(attr_intern(context, &empty));
}

static double rounded(const Type *element, double value) {
  char stored[sizeof(double)];
  element_store_float(element, stored, value);
  return element_load_float(element, stored);
}

// As the kernel counts, in the element's own precision. Negative if it would fail.
static double float_range_length(const Type *element, double start, double limit, double step) {
  if (step == 0 || (step > 0 ? start > limit : start < limit)) return -1;
  return ceil(fabs(rounded(element, rounded(element, limit - start) / step)));
}

static double integer_range_length(int64_t start, int64_t limit, int64_t step) {
  int64_t distance;
  if (step == 0 || (step > 0 ? start > limit : start < limit) ||
      !checked_subtract(limit, start, &distance) || distance == INT64_MIN)
    return -1;
  int64_t whole_steps = distance / step;
  return (double)whole_steps + (distance % step != 0);
}

static double range_length(const Attr *start, const Attr *limit, const Attr *step) {
  const Type *element = start->type->element;
  if (element->width > 64 || element->dtype == DTYPE_UI64) return -1;
  if (dense_is_float(start))
    return float_range_length(element, dense_float_at(start, 0), dense_float_at(limit, 0),
                              dense_float_at(step, 0));
  if (!dense_is_integer(start)) return -1;
  return integer_range_length(dense_int_at(start, 0), dense_int_at(limit, 0),
                              dense_int_at(step, 0));
}

static void add_step(const Type *element, const char *previous, const Attr *step, char *next) {
  if (element->kind == TYPE_FLOAT)
    element_store_float(element, next,
                        element_load_float(element, previous) + dense_float_at(step, 0));
  else
    element_store_int(element, next, element_load_int(element, previous) + dense_int_at(step, 0));
}

Term rule_stepped_range(Match *match, const Term *arguments) {
  const Attr *start = arguments[0].attr, *limit = arguments[1].attr, *step = arguments[2].attr;
  const Type *element = start->type->element;
  if (start->type->rank != 0 || limit->type != start->type || step->type != start->type)
    return term_unknown();
  double length = range_length(start, limit, step);
  if (!(length >= 0 && length <= LONGEST_RANGE)) return term_unknown();
  size_t count = (size_t)length, size = element_size(element);
  char *bytes = ARENA_ARRAY(match->scratch, char, (count + 1) * size);
  memcpy(bytes, dense_bytes(start), size);
  for (size_t i = 1; i < count; i++)
    add_step(element, bytes + (i - 1) * size, step, bytes + i * size);
  return term_attr(dense_from_bytes(
      match->context, type_tensor(match->context, INTS((int64_t)count), element), bytes));
}
