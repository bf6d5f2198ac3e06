// What the definitions in arith.ops cannot say.
#include "ir/dialects/verifier.h"

bool verify_arith_constant(Verifier *verifier, const Op *op) {
  const Attr *value = op_attr(op, "value");
  const Type *type = op_result_type(op, 0);
  if (value->type != type)
    return reject(verifier, op, "failed to verify that all of {value, result} have same type");
  if (type->kind == TYPE_INTEGER && type->signedness != SIGNLESS)
    return reject(verifier, op, "integer return type must be signless");
  if (value->kind != ATTR_INTEGER && value->kind != ATTR_FLOAT && !attr_is_elements(value))
    return reject(verifier, op, "value must be an integer, float, or elements attribute");
  return true;
}

static bool is_signless_integer(const Type *type) {
  return type->kind == TYPE_INDEX || (type->kind == TYPE_INTEGER && type->signedness == SIGNLESS);
}

static bool is_float(const Type *type) { return type->kind == TYPE_FLOAT; }

static bool verify_binary(Verifier *verifier, const Op *op, bool (*accepts)(const Type *),
                          const char *phrase) {
  const Type *types[] = {op_operand_type(op, 0), op_operand_type(op, 1), op_result_type(op, 0)};
  for (size_t i = 0; i < COUNT_OF(types); i++)
    if (types[i]->kind == TYPE_MEMREF || !accepts(type_element(types[i])))
      return reject(verifier, op, "%s #%zu must be %s, but got '%s'", i < 2 ? "operand" : "result",
                    i % 2, phrase, type_text(verifier->context, types[i]));
  return (types[0] == types[2] && types[1] == types[2]) ||
         reject(verifier, op, "requires the same type for all operands and results");
}

bool verify_arith_integers(Verifier *verifier, const Op *op) {
  return verify_binary(verifier, op, is_signless_integer, "signless-integer-like");
}

bool verify_arith_floats(Verifier *verifier, const Op *op) {
  return verify_binary(verifier, op, is_float, "floating-point-like");
}
