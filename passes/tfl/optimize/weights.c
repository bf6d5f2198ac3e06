// The helpers that layers.rules declares: arithmetic on weights, with one copy of each.
#include <float.h>
#include <math.h>

#include "ir/eval/tensor.h"
#include "passes/rules/helpers.h"

enum { LANES = 16 };

// A constant as `outer` blocks of `places` runs, each of `inner` elements.
typedef struct Runs {
  int64_t outer, places, inner;
} Runs;

static bool runs_along(const Type *type, int64_t axis, Runs *runs) {
  if (axis < 0) axis += type->rank;
  if (axis < 0 || axis >= type->rank || type_element_count(type) <= 0) return false;
  *runs = (Runs){1, type->dims[axis], 1};
  for (int64_t i = 0; i < axis; i++) runs->outer *= type->dims[i];
  for (int64_t i = axis + 1; i < type->rank; i++) runs->inner *= type->dims[i];
  return true;
}

static inline double apply(Opcode opcode, double a, double b) {
  switch (opcode) {
    case OP_tfl_add: return a + b;
    case OP_tfl_sub: return a - b;
    case OP_tfl_mul: return a * b;
    default: return a / b;
  }
}

// Returns whether the products are finite. With a constant `count`, compilers vectorize it.
static inline bool multiply_run(char *into, const char *from, float factor, size_t count) {
  float weights[LANES];
  int overflows = 0;
  memcpy(weights, from, count * sizeof(float));
  for (size_t i = 0; i < count; i++) {
    weights[i] *= factor;
    overflows |= !(fabsf(weights[i]) <= FLT_MAX);
  }
  memcpy(into, weights, count * sizeof(float));
  return !overflows;
}

// This is nearly all of the work on a real model, so it avoids the general accessors.
static bool multiply_f32(char *into, const char *from, const double *factors, Runs runs) {
  bool is_finite = true;
  size_t at = 0, step = LANES * sizeof(float);
  for (int64_t block = 0; block < runs.outer; block++) {
    for (int64_t place = 0; place < runs.places; place++) {
      float factor = (float)factors[place];
      size_t end = at + (size_t)runs.inner * sizeof(float);
      for (; at + step <= end; at += step)
        is_finite &= multiply_run(into + at, from + at, factor, LANES);
      for (; at < end; at += sizeof(float))
        is_finite &= multiply_run(into + at, from + at, factor, 1);
    }
  }
  return is_finite;
}

static bool combine(Opcode opcode, const Attr *constant, const double *numbers, Runs runs,
                    Tensor *result) {
  if (opcode == OP_tfl_mul && constant->type->dtype == DTYPE_F32 && !constant->is_splat)
    return multiply_f32(result->data, dense_bytes(constant), numbers, runs);
  for (int64_t i = 0; i < tensor_stored_count(result); i++) {
    double number = numbers[i / runs.inner % runs.places];
    element_store_float(result->element, tensor_at(result, i),
                        apply(opcode, dense_float_at(constant, i), number));
    if (!isfinite(element_load_float(result->element, tensor_at(result, i)))) return false;
  }
  return true;
}

// `count` numbers from a constant that has as many, or just one. Null unless all are finite.
static const double *read_numbers(Match *match, const Attr *constant, int64_t count) {
  double *numbers = ARENA_ARRAY(match->scratch, double, (size_t)count);
  for (int64_t i = 0; i < count; i++) {
    numbers[i] = dense_float_at(constant, constant->is_splat ? 0 : i);
    if (!isfinite(numbers[i])) return NULL;
  }
  return numbers;
}

static bool are_like_floats(const Attr *a, const Attr *b) {
  return dense_is_float(a) && a->type->element == b->type->element && dense_count(a) > 0 &&
         dense_count(b) > 0 && a->type->rank <= MOST_DIMENSIONS;
}

Term rule_along_axis(Match *match, const Term *arguments) {
  const Attr *constant = arguments[1].attr, *other = arguments[2].attr;
  const Type *type = constant->type;
  Runs runs = {1, 1, dense_count(constant)};
  if (!are_like_floats(constant, other) ||
      (dense_count(other) > 1 &&
       !(runs_along(type, arguments[3].integer, &runs) && runs.places == dense_count(other))))
    return term_unknown();
  if (other->is_splat) runs = (Runs){1, 1, dense_count(constant)};
  const double *numbers = read_numbers(match, other, runs.places);
  if (!numbers) return term_unknown();

  Shape shape = {type->rank};
  for (int32_t axis = 0; axis < type->rank; axis++) shape.dims[axis] = type->dims[axis];
  bool is_splat = constant->is_splat && other->is_splat;
  Tensor *result = is_splat ? tensor_allocate(type->element, &shape, 1, 0)
                            : tensor_allocate_unfilled(type->element, &shape);
  const Attr *combined = combine(op_code(arguments[0].op), constant, numbers, runs, result)
                             ? tensor_to_attr(match->context, result)
                             : NULL;
  tensor_release(result);
  return term_attr(combined);
}

Term rule_weighted_sums(Match *match, const Term *arguments) {
  const Attr *weights = arguments[0].attr, *row = arguments[1].attr;
  const Type *element = weights->type->element;
  Runs runs;
  if (!are_like_floats(weights, row) || !runs_along(weights->type, arguments[2].integer, &runs))
    return term_unknown();
  int64_t depth = weights->type->dims[weights->type->rank - 1];
  const double *inputs =
      dense_count(row) == 1 || dense_count(row) == depth ? read_numbers(match, row, depth) : NULL;
  if (!inputs) return term_unknown();

  size_t size = element_size(element);
  char *sums = arena_allocate_zeroed(match->scratch, (size_t)runs.places * size);
  for (int64_t place = 0; place < runs.places; place++) {
    double sum = 0;
    for (int64_t block = 0; block < runs.outer; block++) {
      int64_t start = (block * runs.places + place) * runs.inner;
      for (int64_t i = start; i < start + runs.inner; i++)
        sum += dense_float_at(weights, i) * inputs[i % depth];
    }
    element_store_float(element, sums + (size_t)place * size, sum);
    if (!isfinite(element_load_float(element, sums + (size_t)place * size))) return term_unknown();
  }
  const Type *type = type_tensor(match->context, INTS(runs.places), element);
  return term_attr(dense_from_bytes(match->context, type, sums));
}
