// Handles, example parsing, and the ops that hand work to a runtime or a TPU.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"

bool verify_tf_new_handle(Verifier *verifier, const Op *op) {
  const Type *handle = type_without_ref(verifier->context, op_result_type(op, 0));
  return handle->element->member_count == 1 ||
         reject(verifier, op, "must have exactly one subtype in the result %s type",
                handle->dtype == DTYPE_RESOURCE ? "resource" : "variant");
}

static size_t output_count(const Op *op, uint8_t spec) {
  return op_segment(op, (ValueRef){true, spec}).count;
}

bool verify_tf_parse_example(Verifier *verifier, const Op *op) {
  enum { SPARSE_INDICES, SPARSE_VALUES, SPARSE_SHAPES, DENSE_VALUES, RAGGED_VALUES, RAGGED_SPLITS };
  enum { DENSE_DEFAULTS = 5 };
  size_t dense = op->operand_count - DENSE_DEFAULTS, sparse = output_count(op, SPARSE_VALUES);
  const struct {
    size_t actual, expected;
    const char *message;
  } lengths[] = {
      {output_count(op, DENSE_VALUES), dense,
       "output 'dense_values' should have same length as attribute 'Tdense'"},
      {op_attr(op, "dense_shapes")->count, dense,
       "attribute 'dense_shapes' should have same length as attribute 'Tdense'"},
      {(size_t)op_int_attr(op, "num_sparse"), sparse,
       "attribute 'num_sparse' should be the same as the length of attribute 'sparse_types'"},
      {output_count(op, SPARSE_INDICES), sparse,
       "output 'sparse_indices' should have same length as attribute 'sparse_types'"},
      {output_count(op, SPARSE_SHAPES), sparse,
       "output 'sparse_shapes' should have same length as attribute 'sparse_types'"},
      {output_count(op, RAGGED_VALUES), output_count(op, RAGGED_SPLITS),
       "attribute 'ragged_value_types' should have same length as attribute 'ragged_split_types'"}};
  for (size_t i = 0; i < COUNT_OF(lengths); i++)
    if (lengths[i].actual != lengths[i].expected)
      return error_at(verifier->context, op->location, "%s", lengths[i].message);
  return true;
}

static size_t resource_count(TypeSpan types) {
  size_t count = 0;
  for (size_t i = 0; i < types.count; i++) count += types.items[i]->dtype == DTYPE_RESOURCE;
  return count;
}

static bool verify_variable_indices(Verifier *verifier, const Op *op, const char *name,
                                    int lowest) {
  size_t handles = resource_count(op_operand_types(op, &verifier->scratch));
  IntSpan indices = op_ints_attr(op, name, &verifier->scratch);
  if (indices.count != handles)
    return reject(verifier, op,
                  "requires '%s' to be the same size as number of resource handles in 'args' "
                  "(%zu), but got %zu",
                  name, handles, indices.count);
  for (size_t i = 0; i < indices.count; i++)
    if (indices.items[i] < lowest)
      return reject(verifier, op,
                    "requires '%s' to contain values of at least %d, but got %" PRId64
                    " at index %zu",
                    name, lowest, indices.items[i], i);
  return true;
}

bool verify_tf_tpu_execute_and_update(Verifier *verifier, const Op *op) {
  return verify_variable_indices(verifier, op, "device_var_reads_indices", 0) &&
         verify_variable_indices(verifier, op, "device_var_updates_indices", -1);
}

// With no partition dimensions, any number of inputs are replicas.
bool verify_tf_tpu_partitioned_input(Verifier *verifier, const Op *op) {
  IntSpan partitions = op_ints_attr(op, "partition_dims", &verifier->scratch);
  bool is_packed = op_bool_attr(op, "is_packed");
  if (!is_packed && !partitions.count) return true;
  int64_t expected = 1;
  for (size_t i = 0; !is_packed && i < partitions.count; i++)
    expected = product_if_known(expected, partitions.items[i]);
  return expected == op->operand_count ||
         reject(verifier, op, "expected %" PRId64 " inputs, got %u", expected, op->operand_count);
}

bool verify_tf_ifrt_call(Verifier *verifier, const Op *op) {
  if (resource_count(op_operand_types(op, &verifier->scratch)))
    return reject(verifier, op, "does not support passing '!tf.resource' values as arguments");
  if (resource_count(op_result_types(op, &verifier->scratch)))
    return reject(verifier, op, "does not support returning '!tf.resource' values as results");
  IntSpan indices = op_ints_attr(op, "variable_arg_indices", &verifier->scratch);
  for (size_t i = 0; i < indices.count; i++) {
    if (indices.items[i] < 0) return reject(verifier, op, "variable_arg_indices must be positive");
    if (i && indices.items[i] <= indices.items[i - 1])
      return reject(verifier, op, "variable_arg_indices must be sorted in ascending order");
  }
  return true;
}

bool verify_tf_stream_results(Verifier *verifier, const Op *op) {
  size_t names = op_attr(op, "names")->count;
  return names == op->operand_count ||
         reject(verifier, op,
                "has a mismatch between the number of arguments and their names (%u vs. %zu)",
                op->operand_count, names);
}

bool verify_tf_tfrt_get_resource(Verifier *verifier, const Op *op) {
  size_t indices = op_attr(op, "indices")->count, names = op_attr(op, "shared_name")->count;
  size_t containers = op_attr(op, "container")->count;
  return (indices == names && indices == containers) ||
         error_at(verifier->context, op->location,
                  "length of attribute arrays do not match. indices = %zu, shared_name = %zu, "
                  "container = %zu",
                  indices, names, containers);
}
