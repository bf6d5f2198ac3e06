// Verifiers of the `tfl` ops that rearrange a tensor or take a part of it.
#include "ir/dialects/quant/quantized_type.h"
#include "ir/dialects/tf/verify/checks.h"

bool verify_tfl_reshape(Verifier *verifier, const Op *op) {
  if (!rank_may_be(op_operand_type(op, 1), 1))
    return reject(verifier, op, "requires 'shape' to be rank 1, but got %d",
                  op_operand_type(op, 1)->rank);
  const Attr *shape = constant_ints(op, 1);
  int64_t unknown = -1;
  for (int64_t i = 0; shape && i < dense_count(shape); i++) {
    if (dense_int_at(shape, i) < -1)
      return reject(
          verifier, op,
          "requires 'shape' to have dimensions greater than -1, but got %lld at index %lld",
          (long long)dense_int_at(shape, i), (long long)i);
    if (dense_int_at(shape, i) != -1) continue;
    if (unknown >= 0)
      return reject(verifier, op,
                    "requires 'shape' to have at most one dynamic dimension, but got multiple "
                    "dynamic dimensions at indices %lld and %lld. You need to set up the "
                    "unspecified size(s) to avoid this problem, for example,setting batch size in "
                    "keras model or setting unspecified input size(s) with fixed ones.",
                    (long long)unknown, (long long)i);
    unknown = i;
  }
  int64_t inputs = type_element_count(op_operand_type(op, 0));
  int64_t outputs = type_element_count(op_result_type(op, 0));
  return dims_are_compatible(inputs, outputs) ||
         reject(verifier, op,
                "requires 'output' number of elements to match 'input' number of elements, but got "
                "%lld and %lld",
                (long long)outputs, (long long)inputs);
}

// Leaves each axis counted from the front.
static bool verify_permutation(Verifier *verifier, const Op *op, int64_t *axes, int64_t rank) {
  bool *is_taken = ARENA_ARRAY(&verifier->scratch, bool, (size_t)rank);
  memset(is_taken, 0, (size_t)rank);
  for (int64_t i = 0; i < rank; i++) {
    if (!axis_is_valid(axes[i], rank))
      return reject(verifier, op, "perm[%lld] must be in [-rank, rank)", (long long)i);
    if (axes[i] < 0) axes[i] += rank;
    if (is_taken[axes[i]])
      return reject(verifier, op, "perm[%lld] cannot have duplicated axis", (long long)i);
    is_taken[axes[i]] = true;
  }
  return true;
}

// -1 unless it is quantized along one.
static int64_t quantized_axis(const Type *type) {
  if (!type_is_quantized(type)) return -1;
  Quantization quantization = type_quantization(type->element);
  return quantization.scheme == QUANT_PER_AXIS ? quantization.axis : -1;
}

static bool verify_transposed_type(Verifier *verifier, const Op *op, IntSpan axes) {
  Context *context = verifier->context;
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  int64_t *dims = ARENA_ARRAY(&verifier->scratch, int64_t, axes.count);
  for (size_t i = 0; i < axes.count; i++) dims[i] = dim_at(input, axes.items[i]);
  IntSpan expected = {dims, axes.count};
  if (!tensor_may_be(context, output, expected, output->element))
    return reject(verifier, op, "expect output type %s, got %s",
                  type_text(context, type_tensor(context, expected, input->element)),
                  type_text(context, output));
  int64_t from = quantized_axis(input), to = quantized_axis(output);
  return from < 0 || to < 0 || ((size_t)to < axes.count && axes.items[to] == from) ||
         reject(verifier, op, "has mismatched quantized axes of input and output");
}

// Whether a vector has an element for each dimension of the op's first operand.
static bool verify_length(Verifier *verifier, const Op *op, size_t operand, const char *name) {
  int64_t length = type_element_count(op_operand_type(op, operand));
  return length == DYNAMIC || rank_may_be(op_operand_type(op, 0), length) ||
         reject(verifier, op, "%s tensor elements size is not equal to input tensor rank", name);
}

bool verify_tfl_transpose(Verifier *verifier, const Op *op) {
  if (!verify_length(verifier, op, 1, "perm")) return false;
  const Attr *permutation = constant_ints(op, 1);
  if (!permutation) return true;
  int64_t *axes = copy_ints(verifier, permutation), rank = dense_count(permutation);
  return verify_permutation(verifier, op, axes, rank) &&
         verify_transposed_type(verifier, op, (IntSpan){axes, (size_t)rank});
}

static bool verify_slice_bounds(Verifier *verifier, const Op *op, long long axis, int64_t begin,
                                int64_t size) {
  long long length = dim_at(op_operand_type(op, 0), axis);
  if (begin < 0) return reject(verifier, op, "begin[%lld] cannot be negative", axis);
  if (size < -1) return reject(verifier, op, "size[%lld] cannot be negative other than -1", axis);
  if (length == DYNAMIC) return true;
  if (begin > length)
    return reject(verifier, op, "begin[%lld] cannot exceed dimension length: %lld", axis, length);
  return size <= length - begin ||
         reject(verifier, op, "begin[%lld] + size[%lld] cannot exceed dimension length: %lld", axis,
                axis, length);
}

static int64_t count_if_known(const Attr *constant) { return constant ? dense_count(constant) : 0; }

bool verify_tfl_slice(Verifier *verifier, const Op *op) {
  if (!verify_length(verifier, op, 1, "begin") || !verify_length(verifier, op, 2, "size"))
    return false;
  const Attr *begin = constant_ints(op, 1), *size = constant_ints(op, 2);
  for (int64_t i = 0; i < count_if_known(begin) || i < count_if_known(size); i++)
    if (!verify_slice_bounds(verifier, op, i,
                             i < count_if_known(begin) ? dense_int_at(begin, i) : 0,
                             i < count_if_known(size) ? dense_int_at(size, i) : -1))
      return false;
  return true;
}

bool verify_tfl_gather(Verifier *verifier, const Op *op) {
  const Type *params = op_operand_type(op, 0);
  return params->dtype != DTYPE_STRING || rank_may_be(params, 1) ||
         reject(verifier, op, "expect 1d input when the given type is string, got '%s'",
                type_text(verifier->context, params));
}

bool verify_tfl_bitcast(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  int64_t from = input->element->width, to = output->element->width;
  if (!from || !to) return true;
  return dims_are_compatible(product_if_known(type_element_count(input), from),
                             product_if_known(type_element_count(output), to)) ||
         reject(verifier, op, "input and output must have the same number of bits");
}
