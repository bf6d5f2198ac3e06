// Ops that rearrange or repeat a tensor's elements.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"

static bool verify_permutation(Verifier *verifier, const Op *op, const Attr *permutation) {
  const Type *x = op_operand_type(op, 0), *y = op_result_type(op, 0);
  for (int64_t i = 0; i < dense_count(permutation); i++) {
    int64_t axis = dense_int_at(permutation, i);
    if (!axis_is_valid(axis, x->rank))
      return reject(verifier, op, "perm[%" PRId64 "]=%" PRId64 " must be in range [-%d, %d)", i,
                    axis, x->rank, x->rank);
    if (!dims_are_compatible(dim_at(y, i), dim_at(x, axis)))
      return reject(verifier, op,
                    "requires y.shape[%" PRId64 "] (%" PRId64
                    ") to be equal to x.shape[perm[%" PRId64 "]] (%" PRId64 ")",
                    i, dim_at(y, i), axis < 0 ? axis + x->rank : axis, dim_at(x, axis));
  }
  return true;
}

bool verify_tf_transpose(Verifier *verifier, const Op *op) {
  const Type *x = op_operand_type(op, 0), *perm = op_operand_type(op, 1),
             *y = op_result_type(op, 0);
  if (!rank_may_be(perm, 1))
    return reject(verifier, op, "expected perm to be a 1-D Tensor, got perm of rank %d",
                  perm->rank);
  if (!type_is_ranked(x) || !type_is_ranked(y)) return true;
  if (x->rank != y->rank)
    return reject(verifier, op,
                  "x should be of the same rank with y, got x of rank %d, and y of rank %d",
                  x->rank, y->rank);
  if (!type_has_static_shape(perm)) return true;
  if (perm->dims[0] != x->rank)
    return reject(
        verifier, op,
        "expected perm to be a 1-D Tensor of size equal to the rank of x, got perm of size %" PRId64
        ", and x of rank %d",
        perm->dims[0], x->rank);
  const Attr *permutation = constant_ints(op, 1);
  return !permutation || verify_permutation(verifier, op, permutation);
}

static bool verify_multiples(Verifier *verifier, const Op *op, const Attr *multiples) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  for (int32_t i = 0; i < input->rank && i < dense_count(multiples); i++) {
    int64_t multiple = dense_int_at(multiples, i);
    if (multiple < 0)
      return reject(verifier, op,
                    "expected multiples to be non-negative, got multiples[%d] = %" PRId64, i,
                    multiple);
    if (!dims_are_compatible(product_if_known(input->dims[i], multiple), output->dims[i]))
      return reject(verifier, op,
                    "requires input.shape[%d] (%" PRId64 ") * %" PRId64
                    " to be equal to output.shape[%d] (%" PRId64 ")",
                    i, input->dims[i], multiple, i, output->dims[i]);
  }
  return true;
}

bool verify_tf_tile(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *multiples = op_operand_type(op, 1);
  const Type *output = op_result_type(op, 0);
  if (!rank_may_be(multiples, 1))
    return reject(verifier, op, "expected multiples to be rank 1, got rank = %d", multiples->rank);
  if (!type_is_ranked(input)) return true;
  int64_t count = dim_at(multiples, 0);
  // A scalar may come with one multiple.
  if (!dims_are_compatible(count, input->rank) && !(input->rank == 0 && count == 1))
    return reject(
        verifier, op,
        "expected size of multiples equal to rank of input, got multiples of size %" PRId64
        ", and input of rank %d",
        count, input->rank);
  if (!type_is_ranked(output)) return true;
  if (output->rank != input->rank)
    return reject(verifier, op,
                  "expected rank of input to equal to rank of output, got input of rank %d, and "
                  "output of rank %d",
                  input->rank, output->rank);
  const Attr *constant = constant_ints(op, 1);
  return !constant || verify_multiples(verifier, op, constant);
}

bool verify_tf_data_format_vec_permute(Verifier *verifier, const Op *op) {
  const Type *x = op_operand_type(op, 0);
  int64_t length = dim_at(x, 0);
  if (x->rank == 1)
    return length == 2 || dims_are_compatible(length, 4) ||
           reject(verifier, op, "requires 1D input of size 4 or size 2");
  if (!dims_are_compatible(length, 4))
    return reject(verifier, op, "requires first dimensions of 2D input to be of size 4");
  return dims_are_compatible(dim_at(x, 1), 2) ||
         reject(verifier, op, "requires second dimensions of 2D input to be of size 2");
}

static bool reject_type(Verifier *verifier, const Op *op, const char *name, const char *kind,
                        const Type *type) {
  return reject(verifier, op, "requires %s to be a %s, but got '%s'", name, kind,
                type_text(verifier->context, type));
}

static bool verify_crops(Verifier *verifier, const Op *op, const Attr *constant) {
  const Type *crops = op_operand_type(op, 1);
  if (!rank_may_be(crops, 2)) return reject_type(verifier, op, "crops", "2D tensor", crops);
  if (!dims_are_compatible(dim_at(crops, 0), 2) || !dims_are_compatible(dim_at(crops, 1), 2))
    return reject_type(verifier, op, "crops", "tensor<2x2>", crops);
  for (int64_t i = 0; constant && i < dense_count(constant); i++)
    if (dense_int_at(constant, i) < 0)
      return reject(verifier, op, "requires all crop values to be nonnegative, but got %s",
                    attr_text(verifier->context, constant));
  return true;
}

// `axis` is 1 for the height and 2 for the width.
static bool verify_cropped_axis(Verifier *verifier, const Op *op, int axis, const Attr *crops) {
  static const struct {
    const char *name, *before, *after;
  } words[] = {{"height", "top", "bottom"}, {"width", "left", "right"}};
  const char *name = words[axis - 1].name, *first = words[axis - 1].before,
             *last = words[axis - 1].after;
  int64_t input = dim_at(op_operand_type(op, 0), axis),
          output = dim_at(op_result_type(op, 0), axis);
  int64_t block = op_int_attr(op, "block_size"), uncropped = product_if_known(input, block);
  if (uncropped == DYNAMIC || output == DYNAMIC) return true;
  if (!crops)
    return output <= uncropped ||
           reject(verifier, op,
                  "requires output %s (dimension %d) to be less than or equal to input %s "
                  "(dimension %d) * block_size, but got output %s %" PRId64 ", input %s %" PRId64
                  ", and block_size %" PRId64,
                  name, axis, name, axis, name, output, name, input, block);
  int64_t before = dense_int_at(crops, 2 * axis - 2), after = dense_int_at(crops, 2 * axis - 1);
  return sum_if_known(output, sum_if_known(before, after)) == uncropped ||
         reject(verifier, op,
                "requires output %s (dimension %d) to be equal to input %s (dimension %d) * "
                "block_size - crop_%s - crop_%s, but got output %s %" PRId64 ", input %s %" PRId64
                ", crop_%s %" PRId64 ", crop_%s %" PRId64 ", and block_size %" PRId64,
                name, axis, name, axis, first, last, name, output, name, input, first, before, last,
                after, block);
}

static bool verify_batch_and_depth(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  int64_t block = op_int_attr(op, "block_size"), batch = dim_at(input, 0);
  if (batch != DYNAMIC && (batch % block || batch / block % block))
    return reject(verifier, op,
                  "requires input batch (dimension 0) to be evenly divisible by (block_size * "
                  "block_size), but got input batch %" PRId64 " and block_size %" PRId64,
                  batch, block);
  if (batch != DYNAMIC && !dims_are_compatible(dim_at(output, 0), batch / block / block))
    return reject(verifier, op,
                  "requires output batch (dimension 0) to be equal to input batch (dimension 0) / "
                  "(block_size * block_size), but got output batch %" PRId64
                  ", input batch %" PRId64 ", and block_size %" PRId64,
                  dim_at(output, 0), batch, block);
  return dims_are_compatible(dim_at(output, 3), dim_at(input, 3)) ||
         reject(verifier, op,
                "requires output depth (dimension 3) to be equal to input depth (dimension 3), but "
                "got output depth %" PRId64 " and input depth %" PRId64,
                dim_at(output, 3), dim_at(input, 3));
}

bool verify_tf_batch_to_space(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  const Attr *crops = constant_ints(op, 1);
  if (crops && dense_count(crops) != 4) crops = NULL;
  if (!rank_may_be(input, 4)) return reject_type(verifier, op, "input", "4D tensor", input);
  if (!verify_crops(verifier, op, crops)) return false;
  if (!rank_may_be(output, 4)) return reject_type(verifier, op, "output", "4D tensor", output);
  return verify_batch_and_depth(verifier, op) && verify_cropped_axis(verifier, op, 1, crops) &&
         verify_cropped_axis(verifier, op, 2, crops);
}

bool verify_tf_batch_to_space_nd(Verifier *verifier, const Op *op) {
  const Type *block = op_operand_type(op, 1), *crops = op_operand_type(op, 2);
  int64_t block_rank = dim_at(block, 0);
  if (block_rank == DYNAMIC || !type_has_static_shape(crops)) return true;
  return dim_lists_are_compatible(type_dims(crops), INTS(block_rank, 2)) ||
         reject(verifier, op, "crops should have shape [%" PRId64 ", 2] instead of %s", block_rank,
                ints_text(verifier->context, type_dims(crops)));
}

static bool verify_padded_blocks(Verifier *verifier, const Op *op) {
  const Attr *blocks = constant_ints(op, 1), *paddings = constant_ints(op, 2);
  for (int64_t i = 0; blocks && i < dense_count(blocks); i++)
    if (dense_int_at(blocks, i) < 1)
      return reject(verifier, op,
                    "requires all values of block_shape to be >= 1; failed for dimension %" PRId64,
                    i);
  for (int64_t i = 0; paddings && i < dense_count(paddings); i++)
    if (dense_int_at(paddings, i) < 0)
      return reject(verifier, op,
                    "requires all values of paddings to be >= 0; failed for dimension %" PRId64,
                    i / 2);
  if (!type_has_static_shape(op_operand_type(op, 0))) return true;
  if (!blocks || !paddings || dense_count(paddings) != 2 * dense_count(blocks)) return true;
  for (int64_t i = 0; i < dense_count(blocks); i++) {
    int64_t padding =
        sum_if_known(dense_int_at(paddings, 2 * i), dense_int_at(paddings, 2 * i + 1));
    int64_t padded = sum_if_known(dim_at(op_operand_type(op, 0), i + 1), padding);
    if (padded != DYNAMIC && padded % dense_int_at(blocks, i))
      return reject(verifier, op,
                    "requires block_shape[i] divides input_shape[i + 1] + paddings[i, 0] + "
                    "paddings[i, 1]; failed for i=%" PRId64,
                    i);
  }
  return true;
}

bool verify_tf_space_to_batch_nd(Verifier *verifier, const Op *op) {
  const Type *block = op_operand_type(op, 1), *paddings = op_operand_type(op, 2);
  if (!rank_may_be(block, 1))
    return reject(verifier, op, "requires rank of block_shape = 1; got %d", block->rank);
  if (!rank_may_be(paddings, 2))
    return reject(verifier, op, "requires rank of paddings = 2; got %d", paddings->rank);
  if (!type_has_static_shape(paddings)) paddings = NULL;
  if (paddings && paddings->dims[1] != 2)
    return reject(verifier, op, "requires paddings.shape[1] to be 2; got %" PRId64,
                  dim_at(paddings, 1));
  if (paddings && !dims_are_compatible(dim_at(block, 0), paddings->dims[0]))
    return reject(verifier, op, "requires block_shape.shape[0] must equal paddings.shape[0]");
  int64_t block_rank = paddings ? paddings->dims[0] : dim_at(block, 0);
  if (rank_is_below(op_operand_type(op, 0), sum_if_known(block_rank, 1)))
    return reject(verifier, op, "requires rank of input >= 1 + rank of block");
  return verify_padded_blocks(verifier, op);
}
