// The helper and the action that layers.rules declares.
#include <math.h>

#include "passes/rules/helpers.h"

enum { MOST_PRODUCTS = 1 << 26 };

// What each addition rounds away is kept aside, so large terms that cancel do not swamp small ones.
static double precise_dot(const Attr *row, const Attr *weights, int64_t unit, double sum) {
  int64_t depth = dense_count(row);
  double lost = 0;
  for (int64_t i = 0; i < depth; i++) {
    double term = dense_float_at(row, i) * dense_float_at(weights, unit * depth + i);
    double next = sum + term;
    lost += fabs(sum) >= fabs(term) ? (sum - next) + term : (term - next) + sum;
    sum = next;
  }
  return isfinite(sum) ? sum + lost : sum;
}

static bool has_f32_count(const Type *type, int64_t count) {
  return type->dtype == DTYPE_F32 && count > 0 && type_element_count(type) == count;
}

Term rule_precise_layer(Match *match, const Term *arguments) {
  const Type *type = arguments[0].type;
  const Attr *row = arguments[1].attr, *weights = arguments[2].attr, *bias = arguments[3].attr;
  if (weights->type->rank != 2 || weights->type->dtype != DTYPE_F32 ||
      dense_count(weights) > MOST_PRODUCTS)
    return term_unknown();
  int64_t units = weights->type->dims[0];
  bool has_bias = bias->kind == ATTR_DENSE && has_f32_count(bias->type, units);
  if (!has_f32_count(row->type, weights->type->dims[1]) || !has_f32_count(type, units) ||
      !(has_bias || bias->kind == ATTR_UNIT))
    return term_unknown();
  float *sums = ARENA_ARRAY(match->scratch, float, (size_t)units);
  for (int64_t i = 0; i < units; i++)
    sums[i] = (float)precise_dot(row, weights, i, has_bias ? dense_float_at(bias, i) : 0);
  return term_attr(dense_from_bytes(match->context, type, sums));
}

Term rule_leave_out_operand(Match *match, const Term *arguments) {
  Context *context = match->context;
  Op *op = arguments[0].op;
  if ((uint64_t)arguments[1].integer >= op->operand_count) return term_bool(false);
  Value *none = rewriter_create_constant(match->rewriter, OP_tfl_no_value, attr_unit(context),
                                         type_scalar(context, DTYPE_NONE));
  rewriter_set_operand(match->rewriter, op, (size_t)arguments[1].integer, none);
  return term_bool(true);
}
