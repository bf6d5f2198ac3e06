// The helpers that vocabulary.rules declares and documents.
#include <math.h>

#include "ir/dialects/quant/quantized_type.h"
#include "ir/eval/fold.h"
#include "ir/eval/number.h"
#include "passes/rules/helpers.h"

// A fold may make up to this many elements, or twice as many as it reads.
enum { FEW_ELEMENTS = 1 << 16 };

static int64_t stored_count(const Attr *dense) { return dense->is_splat ? 1 : dense_count(dense); }

Term rule_narrowed(Match *match, const Term *arguments) {
  Context *context = match->context;
  const Attr *wide = arguments[0].attr;
  if (!dense_is_integer(wide)) return term_unknown();
  int32_t *values = ARENA_ARRAY(match->scratch, int32_t, (size_t)stored_count(wide));
  for (int64_t i = 0; i < stored_count(wide); i++) {
    int64_t value = dense_int_at(wide, i);
    if (value < INT32_MIN || value > INT32_MAX) return term_unknown();
    values[i] = (int32_t)value;
  }
  const Type *type = type_with_element(context, wide->type, type_scalar(context, DTYPE_I32));
  return term_attr((wide->is_splat ? dense_splat : dense_from_bytes)(context, type, values));
}

Term rule_evaluated(Match *match, const Term *arguments) {
  const Op *op = arguments[0].op;
  const Attr **operands = ARENA_ARRAY(match->scratch, const Attr *, op->operand_count), *result;
  int64_t read_count = 0;
  for (size_t i = 0; i < op->operand_count; i++) {
    if (!(operands[i] = match_constant(match, op_operand(op, i)))) return term_unknown();
    if (attr_is(operands[i], ATTR_DENSE)) read_count += stored_count(operands[i]);
  }
  if (op->result_count != 1 || !eval_constants(match->context, op, operands, &result))
    return term_unknown();
  bool is_modest = stored_count(result) <= FEW_ELEMENTS || stored_count(result) <= 2 * read_count;
  return term_attr(is_modest ? result : NULL);
}

Term rule_is_extreme(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  return term_bool(dense_is_float(constant) && constant->is_splat && dense_count(constant) &&
                   dense_float_at(constant, 0) * (double)arguments[1].integer >=
                       real_largest(constant->type->element));
}

Term rule_sibling_results(Match *match, const Term *arguments) {
  return term_values(match, op_result_values(arguments[0].op, match->scratch));
}

Term rule_mirror_mode(Match *match, const Term *arguments) {
  const Name *mode = arguments[0].attr->name;
  if (!name_is(mode, "REFLECT") && !name_is(mode, "SYMMETRIC")) return term_unknown();
  const char *spelling = arena_format(match->scratch, "tfl<mirror_pad_attr %s>", mode->data);
  return term_attr(attr_opaque(match->context, text_of(spelling)));
}

// Zero must be exact, so the range is nudged until it falls on a stored value.
Term rule_quantized_between(Match *match, const Term *arguments) {
  const Type *type = arguments[0].type;
  double least = arguments[1].real, greatest = arguments[2].real;
  int64_t bits = arguments[3].integer, lowest = arguments[4].integer;
  if (bits < 2 || bits > WIDEST_QUANT_STORAGE || type_element(type)->kind != TYPE_FLOAT ||
      !(least < greatest) || !isfinite(greatest - least))
    return term_unknown();
  int64_t highest = storage_highest((uint32_t)bits, false);
  double scale = (greatest - least) / (double)(highest - lowest);
  int64_t zero_point =
      (int64_t)round(fmin(fmax((double)lowest - least / scale, (double)lowest), (double)highest));
  Quantization quantization = {.scheme = QUANT_UNIFORM,
                               .expressed = type_element(type),
                               .storage_width = (uint32_t)bits,
                               .storage_min = lowest,
                               .storage_max = highest,
                               .count = 1,
                               .scales = &scale,
                               .zero_points = &zero_point};
  return term_type(
      type_with_element(match->context, type, type_quantized(match->context, &quantization)));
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
