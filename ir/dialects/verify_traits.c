// What the traits of the op language promise about an op.
#include "ir/dialects/verifier.h"

// Results, then operands.
static size_t type_count(const Op *op) { return op->result_count + op->operand_count; }
static const Type *type_at(const Op *op, size_t index) {
  return index < op->result_count ? op_result_type(op, index)
                                  : op_operand_type(op, index - op->result_count);
}

static const char *shape_text(Verifier *verifier, IntSpan dims) {
  Buffer spelt = {0};
  for (size_t i = 0; i < dims.count; i++) {
    if (i) buffer_append_char(&spelt, 'x');
    if (dims.items[i] == DYNAMIC)
      buffer_append_char(&spelt, '?');
    else
      buffer_append_signed(&spelt, dims.items[i]);
  }
  const char *text = arena_copy_string(&verifier->scratch, buffer_text(&spelt).data, spelt.size);
  buffer_free(&spelt);
  return text;
}

static bool verify_broadcast_result(Verifier *verifier, const Op *op, const Type *broadcast,
                                    const Type *result) {
  // Unranked operands may add leading dimensions.
  IntSpan expected = type_dims(broadcast), actual = type_dims(result);
  if (actual.count > expected.count)
    actual = (IntSpan){actual.items + actual.count - expected.count, expected.count};
  bool fits = actual.count == expected.count;
  for (size_t i = 0; fits && i < actual.count; i++)
    fits = dims_are_compatible(actual.items[i], expected.items[i]);
  return fits ||
         reject(verifier, op,
                "result type '%s' not broadcast compatible with broadcasted operands's shapes '%s'",
                shape_text(verifier, type_dims(result)), shape_text(verifier, expected));
}

bool verify_broadcasts(Verifier *verifier, const Op *op) {
  const Type *broadcast = NULL;
  for (size_t i = 0; i < op->operand_count; i++) {
    const Type *type = op_operand_type(op, i);
    if (!type_is_ranked(type)) continue;
    broadcast =
        broadcast ? type_broadcast(verifier->context, broadcast, type, broadcast->element) : type;
    if (!broadcast) return reject(verifier, op, "operands don't have broadcast-compatible shapes");
  }
  for (size_t i = 0; broadcast && i < op->result_count; i++) {
    const Type *result = op_result_type(op, i);
    if (result != broadcast && type_is_ranked(result) &&
        !verify_broadcast_result(verifier, op, broadcast, result))
      return false;
  }
  return true;
}

static bool verify_same_shape(Verifier *verifier, const Op *op) {
  const Type *known = type_at(op, 0);
  for (size_t i = 1; known && i < type_count(op); i++)
    known =
        type_meet(verifier->context, known,
                  type_with_element(verifier->context, type_at(op, i), type_element(known)), false);
  return known || reject(verifier, op, "requires the same shape for all operands and results");
}

static bool verify_same_type(Verifier *verifier, const Op *op) {
  if (!verify_same_shape(verifier, op)) return false;
  for (size_t i = 1; i < type_count(op); i++)
    if (!type_meet(verifier->context, type_at(op, i), type_at(op, 0), true))
      return reject(verifier, op, "requires compatible types for all operands and results");
  return true;
}

static bool verify_same_element_type(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  for (size_t i = 1; i < type_count(op); i++)
    if (type_element(type_without_ref(context, type_at(op, i))) !=
        type_element(type_without_ref(context, type_at(op, 0))))
      return reject(verifier, op, "requires compatible element types for all operands and results");
  return true;
}

static bool verify_identical_element_type(Verifier *verifier, const Op *op) {
  for (size_t i = 1; i < type_count(op); i++)
    if (type_element(type_at(op, i)) != type_element(type_at(op, 0)))
      return reject(verifier, op, "requires the same element type for all operands and results");
  return true;
}

static bool verify_forwards_type(Verifier *verifier, const Op *op) {
  const Type *result = op_result_type(op, 0);
  for (size_t i = 0; i < op->operand_count; i++) {
    const Type *operand = op_operand_type(op, i);
    if (operand == result) continue;
    if (!shapes_are_compatible(operand, result))
      return reject(verifier, op, "requires the same shape for all operands and results");
    if (!elements_are_compatible(verifier->context, operand, result, true))
      return error_at(verifier->context, op->location,
                      "requires all operands and results to have compatible element types");
  }
  return true;
}

static bool verify_controls_last(Verifier *verifier, const Op *op) {
  for (size_t i = 1; i < op->operand_count; i++)
    if (op_operand_type(op, i - 1)->dtype == DTYPE_CONTROL &&
        op_operand_type(op, i)->dtype != DTYPE_CONTROL) {
      reject(verifier, op, "found non-control operand #%zu after control operand", i);
      return reject(
          verifier, op,
          "failed to verify that all control inputs must appear after any non-control input");
    }
  return true;
}

static bool verify_visibility(Verifier *verifier, const Op *op) {
  Text visibility = op_string_attr(op, "sym_visibility");
  if (!op_attr(op, "sym_visibility") || text_is(visibility, "public") ||
      text_is(visibility, "private") || text_is(visibility, "nested"))
    return true;
  return reject(
      verifier, op,
      "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got %s",
      attr_text(verifier->context, op_attr(op, "sym_visibility")));
}

bool verify_traits(Verifier *verifier, const Op *op) {
  static const struct {
    TraitSet trait;
    VerifyHook *holds;
  } checks[] = {{TRAIT_BROADCASTS, verify_broadcasts},
                {TRAIT_SAME_TYPE, verify_same_type},
                {TRAIT_SAME_ELEMENT_TYPE, verify_same_element_type},
                {TRAIT_IDENTICAL_ELEMENT_TYPE, verify_identical_element_type},
                {TRAIT_SAME_SHAPE, verify_same_shape},
                {TRAIT_FORWARDS_TYPE, verify_forwards_type},
                {TRAIT_CONTROLS_LAST, verify_controls_last},
                {TRAIT_SYMBOL, verify_visibility}};
  UNROLLED
  for (size_t i = 0; i < COUNT_OF(checks); i++)
    if (op_has_trait(op, checks[i].trait) && !checks[i].holds(verifier, op)) return false;
  return true;
}
