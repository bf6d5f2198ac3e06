// Fake and uniform quantization: ranges, bit widths, scales and zero points.
#include "ir/dialects/tf/verify/checks.h"

bool verify_tf_fake_quant_bits(Verifier *verifier, const Op *op) {
  int64_t bits = op_int_attr(op, "num_bits");
  return (bits >= 2 && bits <= 16) ||
         reject(verifier, op, "requires num_bits to be between 2 and 16, inclusive");
}

bool verify_tf_fake_quant_args(Verifier *verifier, const Op *op) {
  double min = op_float_attr(op, "min"), max = op_float_attr(op, "max");
  if (min >= max) return reject(verifier, op, "range is invalid: [%f,%f]", min, max);
  return verify_tf_fake_quant_bits(verifier, op);
}

bool verify_tf_fake_quant_per_channel(Verifier *verifier, const Op *op) {
  int64_t channels = dim_at(op_operand_type(op, 0), -1);
  if (!verify_tf_fake_quant_bits(verifier, op)) return false;
  return (dims_are_compatible(channels, dim_at(op_operand_type(op, 1), 0)) &&
          dims_are_compatible(channels, dim_at(op_operand_type(op, 2), 0))) ||
         reject(verifier, op, "requires min and max to have same size as last dimension of inputs");
}

// The zero points are the operand after the scales.
static bool verify_parameters(Verifier *verifier, const Op *op, size_t scales, bool is_per_axis) {
  for (size_t i = 0; i < 2; i++)
    if (!rank_may_be(op_operand_type(op, scales + i), is_per_axis))
      return reject(verifier, op, "quantization_axis is %s-1, %s must have %d rank.",
                    is_per_axis ? "not " : "", i ? "zero_points" : "scales", is_per_axis);
  return dims_are_compatible(dim_at(op_operand_type(op, scales), 0),
                             dim_at(op_operand_type(op, scales + 1), 0)) ||
         reject(verifier, op, "scales and zero points must have same number of elements.");
}

// Each operand `Xscales` goes with an attribute `Xquantization_axis`.
bool verify_tf_uniform_quantized(Verifier *verifier, const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++) {
    Text name = text_of(op->def->operands[i].name);
    if (!text_ends_with(name, "scales")) continue;
    name.size -= strlen("scales");
    const char *axis = arena_format(&verifier->scratch, "%.*squantization_axis", TEXT_ARGS(name));
    if (!verify_parameters(verifier, op, i, op_int_attr(op, axis) != -1)) return false;
  }
  return true;
}
