#include "passes/generic/op_equivalence.h"

#include "ir/support/hash.h"

// Swapping two operands gives the same bits, but a longer sum of floats rounds by its order.
static bool ignores_operand_order(const Op *op) {
  return op_has_trait(op, TRAIT_COMMUTATIVE) && op->operand_count == 2;
}

uint64_t op_equivalence_hash(const Op *op) {
  uint64_t hash =
      hash_pointer(hash_pointer(hash_pointer(0, op->def), op->properties), op->attributes);
  if (op->region_count) return hash_pointer(hash, op);
  for (size_t i = 0; i < op->result_count; i++) hash = hash_pointer(hash, op_result_type(op, i));
  if (ignores_operand_order(op))
    return hash_combine(hash,
                        hash_pointer(0, op_operand(op, 0)) + hash_pointer(0, op_operand(op, 1)));
  for (size_t i = 0; i < op->operand_count; i++) hash = hash_pointer(hash, op_operand(op, i));
  return hash;
}

bool ops_are_equivalent(const Op *a, const Op *b) {
  if (a->def != b->def || a->properties != b->properties || a->attributes != b->attributes ||
      a->operand_count != b->operand_count || a->result_count != b->result_count ||
      a->region_count || b->region_count)
    return false;
  for (size_t i = 0; i < a->result_count; i++)
    if (op_result_type(a, i) != op_result_type(b, i)) return false;
  if (ignores_operand_order(a) && op_operand(a, 0) == op_operand(b, 1) &&
      op_operand(a, 1) == op_operand(b, 0))
    return true;
  for (size_t i = 0; i < a->operand_count; i++)
    if (op_operand(a, i) != op_operand(b, i)) return false;
  return true;
}
