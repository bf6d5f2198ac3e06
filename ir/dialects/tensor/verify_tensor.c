// Casts of tensors, and reading one element.
#include "ir/core/compatibility.h"
#include "ir/dialects/verifier.h"

bool verify_tensor_cast(Verifier *verifier, const Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  return (from->element == to->element && shapes_are_compatible(from, to)) ||
         reject(verifier, op, "operand type '%s' and result type '%s' are cast incompatible",
                type_text(verifier->context, from), type_text(verifier->context, to));
}

bool verify_tensor_extract(Verifier *verifier, const Op *op) {
  const Type *tensor = op_operand_type(op, 0);
  if (op_result_type(op, 0) != tensor->element)
    return reject(verifier, op, "failed to verify that result type matches element type of tensor");
  return tensor->rank == (int64_t)op->operand_count - 1 ||
         reject(verifier, op, "incorrect number of indices for extract_element");
}
