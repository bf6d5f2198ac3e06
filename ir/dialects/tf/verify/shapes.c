// Ops that make a tensor, report its shape, or give its elements another one.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"

// The result may have lost or gained static dimensions that the value has.
bool verify_tf_const(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  const Type *value = op_attr(op, "value")->type, *result = op_result_type(op, 0);
  if (value == result) return true;
  bool fits = elements_are_compatible(context, type_without_ref(context, value),
                                      type_without_ref(context, result), false) &&
              type_broadcast(context, value, result, result->element);
  return fits || reject_inferred_types(verifier, op, TYPES(value));
}

bool verify_tf_to_bool(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  const Type *inferred = type_tensor(context, NO_INTS, type_scalar(context, DTYPE_I1));
  return verify_inferred_types(verifier, op, TYPES(inferred));
}

// Tells the results of a ShapeN apart in messages.
static const char *ordinal(Verifier *verifier, const Op *op, size_t index) {
  return op_is(op, OP_tf_ShapeN) ? arena_format(&verifier->scratch, " #%zu", index) : "";
}

static bool verify_shape_result(Verifier *verifier, const Op *op, size_t index, int32_t rank) {
  const Type *result = op_result_type(op, index);
  int64_t length = dim_at(result, 0);
  if (!rank_may_be(result, 1))
    return reject(verifier, op, "requires 1D type for result%s", ordinal(verifier, op, index));
  if (length == DYNAMIC || length == rank || rank == 0) return true;
  const char *number = ordinal(verifier, op, index);
  if (rank != UNRANKED)
    return reject(verifier, op, "requires dimension size of result%s to match rank of operand%s",
                  number, number);
  diagnose(verifier->context, SEVERITY_WARNING, op->location,
           "has static shape result%s for unranked operand%s", number, number);
  return true;
}

bool verify_tf_shape(Verifier *verifier, const Op *op) {
  if (op->result_count != op->operand_count)
    return reject(verifier, op, "requires %u result(s), got %u result(s)", op->operand_count,
                  op->result_count);
  for (size_t i = 0; i < op->operand_count; i++)
    if (!verify_shape_result(verifier, op, i, op_operand_type(op, i)->rank)) return false;
  return true;
}

bool verify_tf_variable_shape(Verifier *verifier, const Op *op) {
  const Type *handle = op_operand_type(op, 0);
  TypeSpan subtypes = type_members(handle->element);
  if (!dims_are_compatible(type_element_count(handle), 1))
    return reject(verifier, op, "requires input to have one resource");
  if (subtypes.count > 1)
    return reject(verifier, op, "requires resource input type to have at most 1 subtype");
  return verify_shape_result(verifier, op, 0, subtypes.count ? subtypes.items[0]->rank : UNRANKED);
}

// Finds the dimension that is written as -1, if there is one.
static bool verify_target_dims(Verifier *verifier, const Op *op, IntSpan dims, int64_t *wildcard) {
  for (int64_t i = 0; i < (int64_t)dims.count; i++) {
    if (dims.items[i] < DYNAMIC)
      return reject(verifier, op,
                    "requires 'shape' to have dimensions greater than -1, but got %" PRId64
                    " at index %" PRId64,
                    dims.items[i], i);
    if (dims.items[i] != DYNAMIC) continue;
    if (*wildcard >= 0)
      return reject(verifier, op,
                    "requires 'shape' to have at most one dynamic dimension, but got multiple "
                    "dynamic dimensions at indices %" PRId64 " and %" PRId64,
                    *wildcard, i);
    *wildcard = i;
  }
  return true;
}

static int64_t product_of_positive(IntSpan dims) {
  int64_t product = 1;
  for (size_t i = 0; i < dims.count; i++)
    if (dims.items[i] > 0) product = product_if_known(product, dims.items[i]);
  return product;
}

// Gives the wildcard what the other dimensions leave over. A 0 on both sides cancels out.
static bool solve_wildcard(Verifier *verifier, const Op *op, IntSpan dims, int64_t *wildcard_dim) {
  const Type *input = op_operand_type(op, 0);
  if (!type_has_static_shape(input)) return true;
  bool has_zero = false;
  for (size_t i = 0; i < dims.count; i++) has_zero |= dims.items[i] == 0;
  int64_t total = has_zero ? product_of_positive(type_dims(input)) : type_element_count(input);
  int64_t others = product_of_positive(dims);
  if (total == DYNAMIC || others == DYNAMIC) return true;
  *wildcard_dim = total / others;
  return has_zero || total % others == 0 ||
         reject(verifier, op,
                "requires 'tensor' number of elements be a multiple of %" PRId64
                ", but got %" PRId64,
                others, total);
}

static bool verify_reshaped_count(Verifier *verifier, const Op *op) {
  int64_t before = type_element_count(op_operand_type(op, 0));
  int64_t after = type_element_count(op_result_type(op, 0));
  return dims_are_compatible(before, after) ||
         reject(verifier, op,
                "requires 'output' number of elements to match 'tensor' number of elements, but "
                "got %" PRId64 " and %" PRId64,
                after, before);
}

static bool reject_reshaped_type(Verifier *verifier, const Op *op, const Type *expected) {
  return reject(
      verifier, op, "requires 'output' type '%s' to be cast compatible with expected type '%s'",
      type_text(verifier->context, op_result_type(op, 0)), type_text(verifier->context, expected));
}

static bool verify_constant_reshape(Verifier *verifier, const Op *op, const Attr *shape) {
  const Type *element = op_operand_type(op, 0)->element, *output = op_result_type(op, 0);
  int64_t *sizes = copy_ints(verifier, shape), wildcard = -1;
  IntSpan dims = {sizes, (size_t)dense_count(shape)};
  if (!verify_target_dims(verifier, op, dims, &wildcard) ||
      (wildcard >= 0 && !solve_wildcard(verifier, op, dims, &sizes[wildcard])) ||
      !verify_reshaped_count(verifier, op))
    return false;
  return !type_is_ranked(output) || tensor_may_be(verifier->context, output, dims, element) ||
         reject_reshaped_type(verifier, op, type_tensor(verifier->context, dims, element));
}

// Without the target's dimensions, its rank may still be known.
static bool verify_dynamic_reshape(Verifier *verifier, const Op *op, int64_t rank) {
  enum { HIGHEST_SPELT_RANK = 1024 };
  Context *context = verifier->context;
  const Type *element = op_operand_type(op, 0)->element, *output = op_result_type(op, 0);
  if (!verify_reshaped_count(verifier, op)) return false;
  if (!type_is_ranked(output) || (dims_are_compatible(rank, output->rank) &&
                                  elements_are_compatible(context, element, output, true)))
    return true;
  if (rank == DYNAMIC || rank > HIGHEST_SPELT_RANK)
    return reject_reshaped_type(verifier, op, type_unranked_tensor(context, element));
  int64_t *dims = ARENA_ARRAY(&verifier->scratch, int64_t, rank);
  for (int64_t i = 0; i < rank; i++) dims[i] = DYNAMIC;
  return reject_reshaped_type(verifier, op,
                              type_tensor(context, (IntSpan){dims, (size_t)rank}, element));
}

bool verify_tf_reshape(Verifier *verifier, const Op *op) {
  const Type *shape = op_operand_type(op, 1);
  if (!rank_may_be(shape, 1))
    return reject(verifier, op, "requires 'shape' to be rank 1, but got %d", shape->rank);
  const Attr *constant = type_is_ranked(shape) ? constant_ints(op, 1) : NULL;
  return constant ? verify_constant_reshape(verifier, op, constant)
                  : verify_dynamic_reshape(verifier, op, dim_at(shape, 0));
}

bool verify_tf_squeeze(Verifier *verifier, const Op *op) {
  int32_t rank = op_operand_type(op, 0)->rank;
  IntSpan axes = op_ints_attr(op, "squeeze_dims", &verifier->scratch);
  for (size_t i = 0; rank != UNRANKED && i < axes.count; i++)
    if (!axis_is_valid(axes.items[i], rank))
      return reject(verifier, op, "squeeze dimension %" PRId64 " not in [%d, %d)", axes.items[i],
                    -rank, rank);
  return true;
}

static bool has_fixed_layout(const Type *type) {
  return type_has_static_shape(type) && type->element->width &&
         (type->element->kind == TYPE_INTEGER || type->element->kind == TYPE_FLOAT);
}

// The side with the narrower element has one more dimension, which makes up the difference.
static bool verify_resizing_bitcast(Verifier *verifier, const Op *op, const Type *input,
                                    const Type *output) {
  bool widens = input->element->width < output->element->width;
  const Type *narrow = widens ? input : output, *wide = widens ? output : input;
  const char *narrow_name = widens ? "input" : "output", *wide_name = widens ? "output" : "input";
  uint32_t ratio = wide->element->width / narrow->element->width;
  if (wide->element->width % narrow->element->width)
    return reject(verifier, op, "%s element bitwidth is not multiple of %s element bitwidth",
                  wide_name, narrow_name);
  if (narrow->rank != wide->rank + 1)
    return reject(
        verifier, op,
        "rank of input tensor is %d. rank of output tensor is expected to be %d, instead of %d.",
        input->rank, input->rank + (widens ? -1 : 1), output->rank);
  if (dim_at(narrow, -1) != ratio)
    return reject(verifier, op,
                  "%s rightmost dimension size is not equal to the divisor. the last dimension of "
                  "%s is expected to be %u",
                  narrow_name, narrow_name, ratio);
  for (int32_t i = 0; i < wide->rank; i++)
    if (input->dims[i] != output->dims[i])
      return reject(verifier, op,
                    "the %dth dim of output tensor is %" PRId64
                    ". It is not equal to the one in input tensor, which is %" PRId64,
                    i, output->dims[i], input->dims[i]);
  return true;
}

bool verify_tf_bitcast(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (!has_fixed_layout(input) || !has_fixed_layout(output)) return true;
  if (input->element->width != output->element->width)
    return verify_resizing_bitcast(verifier, op, input, output);
  return shapes_are_compatible(input, output) ||
         reject(verifier, op, "output tensor shape shall be equal to input tensor shape");
}

bool verify_tf_set_static_dimension_bounds(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0);
  return !type_is_ranked(input) ||
         dims_are_compatible(dim_at(op_operand_type(op, 1), 0), input->rank) ||
         reject(verifier, op, "static shape must have num_elements == rank of input tensor");
}
