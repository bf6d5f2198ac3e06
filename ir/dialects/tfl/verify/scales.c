// Whether the quantized operands and results of an op agree on what their numbers stand for.
#include "ir/dialects/quant/quantized_type.h"
#include "ir/dialects/tfl/tfl.h"

static bool has_scales(const Type *element) {
  return element->kind == TYPE_QUANTIZED && type_quantization(element).count;
}

// The kernels that join unsigned bytes rescale them.
static bool rescales(const Op *op, const Quantization *quantization) {
  return (op_is(op, OP_tfl_concatenation) || op_is(op, OP_tfl_pack)) && !quantization->is_signed &&
         quantization->storage_width == 8;
}

// The quantized axis may differ, as an op may move it.
static bool scales_agree(Context *context, const Op *op, const Type *expected, const Type *actual) {
  Quantization a = type_quantization(expected), b = type_quantization(actual);
  if (rescales(op, &a) && rescales(op, &b)) return true;
  b.axis = a.axis;
  return type_quantized(context, &b) == expected;
}

bool verify_same_scales(Verifier *verifier, const Op *op, const Requirement *requirement) {
  Context *context = verifier->context;
  const Type *expected = NULL;
  for (const ValueRef *ref = requirement->values;
       ref < requirement->values + requirement->value_count; ref++) {
    Segment segment = op_segment(op, *ref);
    for (uint32_t i = segment.start; i < segment.start + segment.count; i++) {
      const Type *element = type_element(op_segment_value(op, *ref, i)->type);
      if (!has_scales(element)) continue;
      if (!expected) expected = element;
      if (element != expected && !scales_agree(context, op, expected, element))
        return reject(verifier, op,
                      "quantization parameters violate the same scale constraint: %s vs. %s",
                      type_text(context, expected), type_text(context, element));
    }
  }
  return true;
}
