// Limits of TensorFlow Lite's kernels, for --tfl-runtime-verify.
#include "ir/dialects/tf/verify/checks.h"
#include "ir/dialects/tfl/tfl.h"

enum { MOST_SLICED_DIMENSIONS = 5 };

// The shape operand of the `tfl.broadcast_to` that made the value, or null.
static const Value *shape_broadcast_to(const Value *value) {
  const Op *op = value_op(value);
  return op_is(op, OP_tfl_broadcast_to) && op->operand_count == 2 ? op_operand(op, 1) : NULL;
}

static bool have_one_shape(const Value *a, const Value *b) {
  if (type_has_static_shape(a->type) && type_has_static_shape(b->type))
    return shapes_are_compatible(a->type, b->type);
  return a == b || (shape_broadcast_to(a) && shape_broadcast_to(a) == shape_broadcast_to(b));
}

bool operands_have_one_shape(const Op *op) {
  for (size_t i = 1; i < op->operand_count; i++)
    if (!have_one_shape(op_operand(op, 0), op_operand(op, i))) return false;
  return true;
}

static bool broadcasts_operands(const Op *op) {
  return !shapes_are_compatible(op_operand_type(op, 0), op_operand_type(op, 1));
}

bool verify_tfl_add_limits(Verifier *verifier, const Op *op) {
  if (op_result_type(op, 0)->dtype != DTYPE_QUANT16 || !broadcasts_operands(op)) return true;
  return reject(
      verifier, op,
      "failed to verify that Operands should have valid shapes and element type needs to match");
}

bool verify_tfl_mul_limits(Verifier *verifier, const Op *op) {
  bool narrows = op_operand_type(op, 0)->dtype == DTYPE_QUANT16 &&
                 op_result_type(op, 0)->dtype == DTYPE_QUANT8;
  if (!narrows || !broadcasts_operands(op)) return true;
  return reject(verifier, op, "failed to verify that Operands do not have valid shapes");
}

bool verify_tfl_batch_matmul_limits(Verifier *verifier, const Op *op) {
  DType input = op_operand_type(op, 0)->dtype, output = op_result_type(op, 0)->dtype;
  if (input == output || ((input == DTYPE_I8 || input == DTYPE_QUANT8) && output == DTYPE_I32))
    return true;
  return reject(
      verifier, op,
      "failed to verify that x and output must have same element type or they are int8 and int32");
}

bool verify_tfl_strided_slice_limits(Verifier *verifier, const Op *op) {
  int64_t rank = op_operand_type(op, 0)->rank;
  if (rank == UNRANKED) return true;
  for (uint32_t mask = (uint32_t)op_int_attr(op, "new_axis_mask"); mask; mask >>= 1)
    rank += mask & 1;
  return rank <= MOST_SLICED_DIMENSIONS ||
         reject(verifier, op,
                "failed to verify that input (with new_axis) must have rank at most 5");
}
