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
