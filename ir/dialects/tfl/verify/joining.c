// Verifiers of the `tfl` ops that join tensors or split them.
#include "ir/dialects/tf/verify/checks.h"

// The size that the operands agree on along one axis, and who first had it: -1 for the output.
typedef struct AgreedSize {
  int64_t size, operand;
} AgreedSize;

static bool verify_agreed_size(Verifier *verifier, const Op *op, int32_t axis) {
  AgreedSize agreed = {op_result_type(op, 0)->dims[axis], -1};
  for (uint32_t i = 0; i < op->operand_count; i++) {
    int64_t size = dim_at(op_operand_type(op, i), axis);
    if (agreed.size == DYNAMIC) agreed = (AgreedSize){size, i};
    if (dims_are_compatible(size, agreed.size)) continue;
    const char *other = agreed.operand < 0
                            ? "output"
                            : arena_format(&verifier->scratch, "operand #%d", (int)agreed.operand);
    return reject(verifier, op,
                  "dimension size of dimension #%d of operand #%u must be equal to dimension size "
                  "of dimension #%d of %s, expected %lld, got %lld",
                  axis, i, axis, other, (long long)agreed.size, (long long)size);
  }
  return true;
}

static bool verify_summed_size(Verifier *verifier, const Op *op, int32_t axis) {
  int64_t sum = 0, size = op_result_type(op, 0)->dims[axis];
  for (size_t i = 0; i < op->operand_count; i++)
    sum = sum_if_known(sum, dim_at(op_operand_type(op, i), axis));
  return dims_are_compatible(sum, size) ||
         reject(verifier, op,
                "dimension size of dimension #%d of output must be equal to the sum of dimension "
                "sizes of dimension #%d, expected %lld, got %lld",
                axis, axis, (long long)sum, (long long)size);
}

bool verify_tfl_concatenation(Verifier *verifier, const Op *op) {
  const Type *output = op_result_type(op, 0);
  int64_t axis = op_int_attr(op, "axis");
  if (!op->operand_count) return reject(verifier, op, "expected 1 or more operands");
  if (!type_is_ranked(output)) return true;
  if (!axis_is_valid(axis, output->rank))
    return reject(verifier, op, "concatenation dimension must be in [-rank, rank)");
  for (size_t i = 0; i < op->operand_count; i++)
    if (!rank_may_be(op_operand_type(op, i), output->rank))
      return reject(verifier, op,
                    "rank of operand #%zu must be equal to rank of output, expected %d, got %d", i,
                    output->rank, op_operand_type(op, i)->rank);
  if (axis < 0) axis += output->rank;
  for (int32_t i = 0; i < output->rank; i++)
    if (i != axis && !verify_agreed_size(verifier, op, i)) return false;
  return verify_summed_size(verifier, op, (int32_t)axis);
}

bool verify_tfl_pack(Verifier *verifier, const Op *op) {
  if (op->operand_count != op_int_attr(op, "values_count"))
    return reject(verifier, op, "input count should match 'values_count' attribute");
  const Type *first = op_operand_type(op, 0);
  int64_t axis = op_int_attr(op, "axis");
  if (type_is_ranked(first) && !axis_is_valid(axis, first->rank + 1))
    return reject(
        verifier, op,
        "attribute 'axis' should be in range [-rank - 1, rank + 1), got rank = %d, and axis = %lld",
        first->rank, (long long)axis);
  for (size_t i = 1; i < op->operand_count; i++)
    if (!shapes_are_compatible(first, op_operand_type(op, i)))
      return reject(verifier, op, "operands should be of the same type");
  return true;
}

// The type with another size along one axis, or with no such axis if `keeps_axis` is false.
static const Type *part_type(Verifier *verifier, const Type *whole, int64_t axis, int64_t size,
                             bool keeps_axis) {
  int64_t *dims = ARENA_ARRAY(&verifier->scratch, int64_t, (size_t)whole->rank);
  size_t rank = 0;
  if (axis < 0) axis += whole->rank;
  for (int32_t i = 0; i < whole->rank; i++)
    if (i != axis || keeps_axis) dims[rank++] = i == axis ? size : whole->dims[i];
  return type_tensor(verifier->context, (IntSpan){dims, rank}, whole->element);
}

static bool can_unpack(Context *context, const Op *op, const Type *input, int64_t axis) {
  if (op->result_count != op_int_attr(op, "num"))
    return error_at(context, op->location, "output count should match 'num' attribute");
  if (input->rank == 0)
    return error_at(context, op->location, "input should be of rank larger than 0");
  return !type_is_ranked(input) || axis_is_valid(axis, input->rank) ||
         error_at(
             context, op->location,
             "attribute 'axis' should be in range [-rank, rank), got axis = %lld, and rank = %d",
             (long long)axis, input->rank);
}

bool verify_tfl_unpack(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0);
  int64_t axis = op_int_attr(op, "axis");
  if (!can_unpack(verifier->context, op, input, axis)) return reject_inference(verifier, op);
  if (!type_is_ranked(input)) return true;
  const Type *part = part_type(verifier, input, axis, 0, false);
  const Type **parts = ARENA_ARRAY(&verifier->scratch, const Type *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++) parts[i] = part;
  return verify_inferred_types(verifier, op, (TypeSpan){parts, op->result_count});
}

// What both kinds of split start from. `length` is DYNAMIC if there is nothing more to check.
typedef struct Split {
  const Type *input;
  int64_t axis, length;
} Split;

static bool read_split(Verifier *verifier, const Op *op, size_t input, size_t axis, Split *split) {
  *split = (Split){op_operand_type(op, input), 0, DYNAMIC};
  if (op->result_count != op_int_attr(op, "num_splits"))
    return reject(verifier, op, "output count should match 'num_splits' attribute");
  if (!type_is_ranked(split->input) || !constant_scalar(op, axis, &split->axis)) return true;
  split->length = dim_at(split->input, split->axis);
  return axis_is_valid(split->axis, split->input->rank) ||
         reject(verifier, op, "'split_dim' should be in [-rank, rank)");
}

static bool verify_part(Verifier *verifier, const Op *op, const Split *split, size_t index,
                        int64_t size) {
  const Type *expected = part_type(verifier, split->input, split->axis, size, true);
  return shapes_are_compatible(expected, op_result_type(op, index)) ||
         reject(verifier, op, "output #%zu should be '%s' instead got '%s'", index,
                type_text(verifier->context, expected),
                type_text(verifier->context, op_result_type(op, index)));
}

bool verify_tfl_split(Verifier *verifier, const Op *op) {
  const Type *axis = op_operand_type(op, 0);
  Split split;
  if (axis->rank > 1 || type_element_count(axis) != 1)
    return reject(verifier, op,
                  "failed to verify that operand #0 is an 0-d tensor or 1-d tensor w/ 1 element");
  if (!read_split(verifier, op, 1, 0, &split)) return false;
  if (split.length == DYNAMIC) return true;
  if (split.length % op->result_count)
    return reject(verifier, op, "'num_splits' should evenly divide 'split_dim' axis");
  for (size_t i = 0; i < op->result_count; i++)
    if (!verify_part(verifier, op, &split, i, split.length / op->result_count)) return false;
  return true;
}

// Replaces a size of -1 by what the others leave over.
static bool resolve_sizes(Verifier *verifier, const Op *op, int64_t *sizes, int64_t length) {
  int64_t *rest = NULL, sum = 0;
  for (int64_t *size = sizes; size < sizes + op->result_count; size++) {
    if (*size < -1)
      return reject(verifier, op,
                    "elements of 'size_splits' should be greater than or equal to -1");
    if (*size == -1 && rest) return reject(verifier, op, "'size_splits' can only have one -1");
    if (*size == -1)
      rest = size;
    else
      sum += *size;
  }
  if (length == DYNAMIC || !rest)
    return dims_are_compatible(sum, length) ||
           reject(verifier, op,
                  "sum of 'size_splits' should match the dimension size of 'split_dim' axis");
  *rest = length - sum;
  return *rest >= 0 || reject(verifier, op,
                              "sum of non-negative elements of 'size_splits' is greater than the "
                              "dimension size of 'split_dim' axis");
}

bool verify_tfl_split_v(Verifier *verifier, const Op *op) {
  Split split;
  if (!read_split(verifier, op, 0, 2, &split)) return false;
  const Attr *written = constant_ints(op, 1);
  if (!written) return true;
  if (dense_count(written) != op->result_count)
    return reject(verifier, op, "'size_splits' should be 'tensor<%uxi32>'", op->result_count);
  int64_t *sizes = copy_ints(verifier, written);
  if (!resolve_sizes(verifier, op, sizes, split.length)) return false;
  for (size_t i = 0; split.length != DYNAMIC && i < op->result_count; i++)
    if (!verify_part(verifier, op, &split, i, sizes[i])) return false;
  return true;
}
