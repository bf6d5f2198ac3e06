// Rounding floats to the levels that a quantized integer could tell apart. Each step is in f32, as
// TensorFlow's is.
#include <math.h>

#include "ir/eval/kernels/kernel.h"

// A range, shifted so that zero is one of its levels.
typedef struct Levels {
  float lowest, highest, step;
  float steps_per_unit;
  float zero;  // the number of steps from `lowest`
} Levels;

static Levels place_levels(Evaluation *eval, float min, float max) {
  int64_t bits = op_int_attr(eval->op, "num_bits");
  REQUIRE(eval, bits >= 2 && bits <= 16, "num_bits must be between 2 and 16");
  float first = op_bool_attr(eval->op, "narrow_range") ? 1 : 0, last = (float)((1 << bits) - 1);
  float step = (max - min) / (last - first);
  if (!(min < max) || !isnormal(step) || !isnormal(1 / step))
    evaluation_give_up(eval, "the range is empty or extreme");
  float zero = fminf(fmaxf(roundf(first - min / step), first), last);
  return (Levels){(first - zero) * step, (last - zero) * step, step, (last - first) / (max - min),
                  zero - first};
}

// Close to halfway, the level depends on how each of TensorFlow's kernels counts the steps.
static float nearest_level(const Op *op, Levels levels, float x) {
  float shifted = fminf(fmaxf(x, levels.lowest), levels.highest) - levels.lowest;
  if (op_is(op, OP_tfl_fake_quant))
    return roundf(shifted * (1 / levels.step)) * levels.step + levels.lowest;
  float steps = op_is(op, OP_tf_FakeQuantWithMinMaxVars)
                    ? shifted / levels.step - levels.zero
                    : fmaf(shifted, levels.steps_per_unit, -levels.zero);
  return floorf(steps + 0.5F) * levels.step;
}

static Tensor *bound(Evaluation *eval, size_t index, const char *name) {
  if (eval->operands.count == 1)
    return tensor_of_number(eval, element_of(eval, DTYPE_F32), op_float_attr(eval->op, name));
  ranked_operand(eval, index, op_is(eval->op, OP_tf_FakeQuantWithMinMaxVarsPerChannel));
  return ordered_operand(eval, index);
}

void kernel_fake_quantize(Evaluation *eval) {
  Tensor *x = ordered_operand(eval, 0), *min = bound(eval, 1, "min"), *max = bound(eval, 2, "max");
  require_domain(eval, x, DOMAIN_REAL);
  require_same_shape(eval, min, max);
  REQUIRE(eval,
          !min->shape.rank || (x->shape.rank && x->shape.dims[x->shape.rank - 1] == min->count),
          "it needs one range for each channel");
  Levels *levels = scratch_array(eval, min->count, sizeof *levels);
  for (int64_t i = 0; i < min->count; i++)
    levels[i] = place_levels(eval, (float)tensor_get(min, i).real, (float)tensor_get(max, i).real);
  Tensor *result = tensor_new(eval, x->element, x->shape);
  for (int64_t i = 0; i < x->count; i++)
    tensor_set_real(result, i,
                    nearest_level(eval->op, levels[i % min->count], (float)tensor_get(x, i).real));
  evaluation_yield(eval, result);
}
