// Comparisons, reductions and matrix products.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"

bool verify_tf_equal(Verifier *verifier, const Op *op) {
  return !op_bool_attr(op, "incompatible_shape_error") || verify_broadcasts(verifier, op);
}

// A gradient is summed over each axis where its operand has size 1, unless both shapes are one.
static bool verify_summed_axes(Verifier *verifier, const Op *op, size_t side, IntSpan dims,
                               IntSpan other) {
  int64_t count = other.count > dims.count ? (int64_t)(other.count - dims.count) : 0;
  bool are_equal = dims.count == other.count;
  for (size_t i = 0; i < dims.count; i++) {
    count += dims.items[i] == 1;
    are_equal = are_equal && dims.items[i] == other.items[i];
  }
  int64_t expected = are_equal ? 0 : count, actual = dim_at(op_result_type(op, side), 0);
  return dims_are_compatible(expected, actual) ||
         reject(verifier, op,
                "requires dimension 0 size of 'r%zu' to be %" PRId64 " but got %" PRId64, side,
                expected, actual);
}

// The dimension that lines up with `axis` of a list of `count`, when both end together.
static int64_t aligned_dim(IntSpan dims, size_t axis, size_t count) {
  return axis + dims.count < count ? 1 : dims.items[axis + dims.count - count];
}

// False if they do not broadcast.
static bool broadcast_lists(Verifier *verifier, IntSpan a, IntSpan b, IntSpan *result) {
  size_t count = a.count > b.count ? a.count : b.count;
  int64_t *dims = ARENA_ARRAY(&verifier->scratch, int64_t, count);
  *result = (IntSpan){dims, count};
  for (size_t i = 0; i < count; i++)
    if (!dims_broadcast(aligned_dim(a, i, count), aligned_dim(b, i, count), &dims[i])) return false;
  return true;
}

bool verify_tf_broadcast_gradient_args(Verifier *verifier, const Op *op) {
  const Attr *s0 = constant_ints(op, 0), *s1 = constant_ints(op, 1);
  if (!s0 || !s1) return true;
  IntSpan a = {copy_ints(verifier, s0), (size_t)dense_count(s0)};
  IntSpan b = {copy_ints(verifier, s1), (size_t)dense_count(s1)}, broadcast;
  if (!broadcast_lists(verifier, a, b, &broadcast))
    return reject(
        verifier, op,
        "requires broadcast compatible shape tensors for 's0' and 's1', but got %s and %s",
        attr_text(verifier->context, s0), attr_text(verifier->context, s1));
  return verify_summed_axes(verifier, op, 0, a, b) && verify_summed_axes(verifier, op, 1, b, a);
}

bool verify_tf_logical_reduction(Verifier *verifier, const Op *op) {
  int32_t rank = op_operand_type(op, 0)->rank;
  const Attr *axes =
      rank == UNRANKED || !type_is_ranked(op_operand_type(op, 1)) ? NULL : constant_ints(op, 1);
  for (int64_t i = 0; axes && i < dense_count(axes); i++)
    if (!axis_is_valid(dense_int_at(axes, i), rank))
      return error_at(verifier->context, op->location,
                      "%" PRId64 "-th dimension should be in the range of [-%d, %d)", i, rank,
                      rank);
  return true;
}

bool verify_tf_scan(Verifier *verifier, const Op *op) {
  int32_t rank = op_operand_type(op, 0)->rank;
  int64_t axis;
  return rank == UNRANKED || !constant_scalar(op, 1, &axis) || axis_is_valid(axis, rank) ||
         error_at(verifier->context, op->location,
                  "axis operand should be within range [%d, %d); actual value: %" PRId64, -rank,
                  rank, axis);
}

bool verify_tf_unsorted_segment(Verifier *verifier, const Op *op) {
  const Type *data = op_operand_type(op, 0), *ids = op_operand_type(op, 1);
  if (rank_is_below(data, ids->rank))
    return reject(verifier, op,
                  "requires segment ids rank to be less than or equal to data's rank");
  for (int32_t i = 0; i < ids->rank; i++)
    if (!dims_are_compatible(ids->dims[i], dim_at(data, i)))
      return reject(verifier, op,
                    "requires segment ids shape to be a prefix of data shape, but dimension #%d "
                    "differs: %" PRId64 " vs. %" PRId64,
                    i, ids->dims[i], dim_at(data, i));
  int64_t count;
  return !constant_scalar(op, 2, &count) || count >= 0 ||
         reject(verifier, op, "num of segments cannot be negative");
}

static IntSpan batch_dims(const Type *matrices) {
  return (IntSpan){matrices->dims, (size_t)matrices->rank - 2};
}

static bool reject_batches(Verifier *verifier, const Op *op, const char *fault) {
  return reject(verifier, op, "found %s batch dimensions for lhs shape '%s' and rhs shape '%s'",
                fault, type_text(verifier->context, op_operand_type(op, 0)),
                type_text(verifier->context, op_operand_type(op, 1)));
}

static bool verify_product_dim(Verifier *verifier, const Op *op, const char *name, int64_t expected,
                               int64_t actual) {
  return dims_are_compatible(expected, actual) ||
         reject(verifier, op,
                "found invalid output dimension on %s, expected %" PRId64 " but got %" PRId64, name,
                expected, actual);
}

static bool verify_product_shape(Verifier *verifier, const Op *op, IntSpan batch) {
  const Type *x = op_operand_type(op, 0), *y = op_operand_type(op, 1),
             *output = op_result_type(op, 0);
  int32_t rank = x->rank > y->rank ? x->rank : y->rank;
  if (!type_is_ranked(output)) return true;
  if (output->rank != rank)
    return reject(verifier, op, "found invalid output rank, expected %d but got %d", rank,
                  output->rank);
  for (size_t i = 0; i < batch.count; i++)
    if (!dims_are_compatible(batch.items[i], output->dims[i]))
      return reject(verifier, op,
                    "has mismatching input batch dimension %" PRId64
                    " and output batch dimension %" PRId64,
                    batch.items[i], output->dims[i]);
  int64_t rows = dim_at(x, op_bool_attr(op, "adj_x") ? -1 : -2),
          columns = dim_at(y, op_bool_attr(op, "adj_y") ? -2 : -1);
  return verify_product_dim(verifier, op, "row", rows, dim_at(output, -2)) &&
         verify_product_dim(verifier, op, "col", columns, dim_at(output, -1));
}

// Only the second version broadcasts its batches.
bool verify_tf_batch_mat_mul(Verifier *verifier, const Op *op) {
  const Type *x = op_operand_type(op, 0), *y = op_operand_type(op, 1);
  if (!type_is_ranked(x) || !type_is_ranked(y)) return true;
  IntSpan batch = NO_INTS;
  if (op_is(op, OP_tf_BatchMatMul)) {
    for (int32_t i = 0; i < x->rank - 2 && i < y->rank - 2; i++)
      if (!dims_are_compatible(x->dims[i], y->dims[i]))
        return reject_batches(verifier, op, "mismatching");
  } else if (!broadcast_lists(verifier, batch_dims(x), batch_dims(y), &batch)) {
    return reject_batches(verifier, op, "incompatible broadcast");
  }
  return verify_product_shape(verifier, op, batch);
}

bool verify_tf_einsum(Verifier *verifier, const Op *op) {
  return op->operand_count == 1 || op->operand_count == 2 ||
         reject(verifier, op, "must have 1 or 2 operands");
}

bool verify_tf_matrix_band_part(Verifier *verifier, const Op *op) {
  if (rank_is_below(op_operand_type(op, 0), 2))
    return reject(verifier, op, "requires `input` to have rank of at least 2, but found '%s'",
                  type_text(verifier->context, op_operand_type(op, 0)));
  for (size_t i = 1; i < op->operand_count; i++)
    if (!rank_may_be(op_operand_type(op, i), 0))
      return reject(verifier, op, "requires `%s` to have 0 dimensions, but found '%s'",
                    op->def->operands[i].name,
                    type_text(verifier->context, op_operand_type(op, i)));
  return true;
}
