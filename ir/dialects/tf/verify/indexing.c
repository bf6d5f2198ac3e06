// Ops that pick or place elements by position.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"

// `sizes` may be null. A size of -1 stands for all that is left.
static bool verify_slice_axis(Verifier *verifier, const Op *op, int64_t axis, int64_t begin,
                              const Attr *sizes) {
  int64_t whole = dim_at(op_operand_type(op, 0), axis),
          output = dim_at(op_result_type(op, 0), axis);
  int64_t size = sizes ? dense_int_at(sizes, axis) : 0;
  if (size == DYNAMIC && whole != DYNAMIC && begin >= 0) size = whole - begin;
  if (sizes && !dims_are_compatible(output, size))
    return reject(verifier, op,
                  "requires output size to have the same size of slice, got slice size %" PRId64
                  " and output size %" PRId64,
                  size, output);
  return (begin >= 0 && (whole == DYNAMIC || size <= whole - begin)) ||
         reject(verifier, op, "requires 0 <= begin[i] <= begin[i] + size[i] <= Di");
}

static bool verify_slice_bounds(Verifier *verifier, const Op *op, int64_t rank) {
  const Attr *begins = constant_ints(op, 1), *sizes = constant_ints(op, 2);
  if (begins && dense_count(begins) != rank) begins = NULL;
  if (sizes && dense_count(sizes) != rank) sizes = NULL;
  for (int64_t axis = 0; begins && axis < rank; axis++)
    if (!verify_slice_axis(verifier, op, axis, dense_int_at(begins, axis), sizes)) return false;
  for (int64_t axis = 0; !begins && sizes && axis < rank; axis++) {
    int64_t whole = dim_at(op_operand_type(op, 0), axis);
    if (whole != DYNAMIC && dense_int_at(sizes, axis) > whole)
      return reject(verifier, op,
                    "requires size[i] <= Di, even if begin[i] is unknown at compile time");
  }
  return true;
}

bool verify_tf_slice(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  int64_t rank = dim_at(op_operand_type(op, 1), 0), size_count = dim_at(op_operand_type(op, 2), 0);
  if (rank == DYNAMIC || size_count == DYNAMIC) return true;
  if (rank != size_count)
    return reject(verifier, op,
                  "requires begin and size operands to have the same number of elements");
  if (!rank_may_be(input, rank))
    return reject(verifier, op,
                  "requires number of elements in begin and size are equal to input rank");
  if (type_is_ranked(input) && !rank_may_be(output, rank))
    return reject(
        verifier, op,
        "requires output to have the same rank as input, but got input rank %d and output rank %d",
        input->rank, output->rank);
  return verify_slice_bounds(verifier, op, rank);
}

// A constant's value may have a more precise type than its result.
static const Type *precise_type(const Value *value) {
  const Attr *constant = type_has_static_shape(value->type) ? NULL : value_constant(value);
  return attr_is_elements(constant) ? constant->type : value->type;
}

static bool verify_slice_vectors(Verifier *verifier, const Op *op) {
  enum { MASK_BITS = 32 };
  int64_t length = DYNAMIC;
  for (size_t i = 1; i <= 3; i++) {
    const Type *type = precise_type(op_operand(op, i));
    if (!type_has_static_shape(type)) continue;
    if (type->rank != 1)
      return reject(verifier, op, "requires begin, end and strides to be 1D tensors");
    if (type->dims[0] >= MASK_BITS)
      return reject(verifier, op,
                    "requires begin, end and strides operands with less than 32 elements");
    if (!dims_are_compatible(length, type->dims[0]))
      return reject(verifier, op,
                    "requires begin, end and strides to have the same number of elements");
    length = type->dims[0];
  }
  return true;
}

bool verify_tf_strided_slice(Verifier *verifier, const Op *op) {
  if (!verify_slice_vectors(verifier, op)) return false;
  const Attr *strides = constant_ints(op, 3);
  for (int64_t i = 0; strides && i < dense_count(strides); i++)
    if (!dense_int_at(strides, i)) return reject(verifier, op, "requires non-zero strides");
  uint32_t ellipses = (uint32_t)op_int_attr(op, "ellipsis_mask");
  return !(ellipses & (ellipses - 1)) || reject(verifier, op, "cannot have multiple ellipses");
}

bool verify_tf_strided_slice_grad(Verifier *verifier, const Op *op) {
  const Type *shape = op_operand_type(op, 0);
  if (!rank_may_be(shape, 1))
    return reject(verifier, op, "'shape' operand must be 1D tensor, but got %dD tensor",
                  shape->rank);
  return verify_tf_strided_slice(verifier, op);
}

bool verify_tf_gather(Verifier *verifier, const Op *op) {
  int32_t rank = op_operand_type(op, 0)->rank, index_rank = op_operand_type(op, 1)->rank;
  int64_t batch_dims = op_int_attr(op, "batch_dims"), axis;
  if (index_rank != UNRANKED && (batch_dims < -index_rank || batch_dims > index_rank))
    return reject(verifier, op, "batch_dims (%" PRId64 ") must be in range [%d, %d)", batch_dims,
                  -index_rank, index_rank + 1);
  if (index_rank != UNRANKED && batch_dims < 0) batch_dims += index_rank;
  if (!constant_scalar(op, 2, &axis)) return true;
  if (rank != UNRANKED && !axis_is_valid(axis, rank))
    return reject(verifier, op, "axis (%" PRId64 ") must be in range [%d, %d)", axis, -rank, rank);
  if (rank != UNRANKED && axis < 0) axis += rank;
  return axis < 0 || axis >= batch_dims ||
         reject(verifier, op,
                "requires axis (%" PRId64 ") to be greater than or equal to batch_dims (%" PRId64
                ")",
                axis, batch_dims);
}

bool verify_tf_tensor_scatter_update(Verifier *verifier, const Op *op) {
  return !rank_is_below(op_operand_type(op, 0), dim_at(op_operand_type(op, 1), -1)) ||
         reject(verifier, op,
                "requires tensor operand with rank greater than or equal to the indices operand's "
                "last dimensions");
}

bool verify_tf_one_hot(Verifier *verifier, const Op *op) {
  const Type *indices = op_operand_type(op, 0);
  int64_t axis = op_int_attr(op, "axis"), depth;
  if (type_is_ranked(indices) && (axis < -1 || axis > indices->rank))
    return reject(verifier, op, "expected axis (%" PRId64 ") to be -1 or between [0, %d]", axis,
                  indices->rank);
  if (axis < -1)
    return reject(verifier, op,
                  "expected axis (%" PRId64 ") to be -1 or between [0, rank(indices()))", axis);
  return !constant_scalar(op, 1, &depth) || depth >= 0 ||
         reject(verifier, op, "depth must be non-negative, got: %" PRId64, depth);
}

bool verify_tf_select(Verifier *verifier, const Op *op) {
  const Type *condition = op_operand_type(op, 0);
  const Type *data =
      type_meet(verifier->context, op_operand_type(op, 1), op_operand_type(op, 2), false);
  if (!data) return reject(verifier, op, "requires t and e have compatible shapes");
  if (!type_is_ranked(data) || rank_may_be(condition, 0) || condition->rank == data->rank)
    return true;
  if (condition->rank != 1)
    return reject(verifier, op,
                  "requires that pred is a scalar OR has the same rank as t and e OR is a vector");
  if (data->rank == 0)
    return reject(verifier, op, "requires that t and e are nonscalar when pred is a vector");
  return dims_are_compatible(condition->dims[0], data->dims[0]) ||
         reject(verifier, op,
                "requires that, when pred is a vector, the shape matches the first dimension of t "
                "and e");
}
