// The ops that mirror XLA's.
#include <inttypes.h>

#include "ir/dialects/func/func.h"
#include "ir/dialects/tf/verify/checks.h"

static bool is_padding_matrix(const Type *type) { return type->rank == 2 && type->dims[1] == 2; }

// Lit tests match these messages, spelling mistakes included.
bool verify_tf_xla_convolution(Verifier *verifier, const Op *op) {
  enum { STRIDES = 2, PADDING, LHS_DILATION, RHS_DILATION, GROUP_COUNT };
  const Type *types[GROUP_COUNT + 1];
  for (size_t i = STRIDES; i <= GROUP_COUNT; i++) {
    if (!constant_ints(op, i)) return true;
    types[i] = constant_ints(op, i)->type;
  }
  if (types[STRIDES]->rank != 1)
    return reject(verifier, op, "expects window_stride to be a vector");
  if (!is_padding_matrix(types[PADDING]))
    return reject(verifier, op, "expects padding to be a matrix with minor dimension 2");
  for (size_t i = LHS_DILATION; i <= RHS_DILATION; i++)
    if (types[i]->rank != 1)
      return reject(verifier, op, "expects %s to be a vecotr", op->def->operands[i].name);
  return types[GROUP_COUNT]->rank == 0 ||
         reject(verifier, op, "expects feature_group_count to be a scalar");
}

// Operands from `first` up to `padding` have an entry for each axis of the input.
static bool verify_window(Verifier *verifier, const Op *op, size_t first, size_t padding) {
  const Type *input = op_operand_type(op, 0);
  const char *gap = op_is(op, OP_tf_XlaSelectAndScatter) ? "" : " ";  // as lit tests expect
  for (size_t i = first; i < padding; i++) {
    const Attr *list = constant_ints(op, i);
    const char *name = op->def->operands[i].name;
    if (list && list->type->rank != 1)
      return reject(verifier, op, "expects the rank of %s%sto be 1, got %d", name, gap,
                    list->type->rank);
    if (list && !rank_may_be(input, dense_count(list)))
      return reject(verifier, op,
                    "expects the size of %s%sto be equal to the input rank (%" PRId64 " vs. %d)",
                    name, gap, dense_count(list), input->rank);
  }
  const Attr *matrix = constant_ints(op, padding);
  return !matrix || is_padding_matrix(matrix->type) ||
         reject(verifier, op, "expects padding to be a matrix with minor dimension 2, got %s",
                ints_text(verifier->context, type_dims(matrix->type)));
}

// Returns its type, or null after an error.
static const Type *binary_function(Verifier *verifier, const Op *op, const char *attr,
                                   const char *role) {
  const Op *function = resolve_function(verifier, op, op_attr(op, attr));
  if (!function)
    reject(verifier, op, "has no %s function specified", role);
  else if (func_type(function)->input_count != 2)
    reject(verifier, op, "expects %s function to take 2 parameters, but has %u parameter(s)", role,
           func_type(function)->input_count);
  else
    return func_type(function);
  return NULL;
}

bool verify_tf_xla_reduce_window(Verifier *verifier, const Op *op) {
  return verify_window(verifier, op, 2, 6) &&
         binary_function(verifier, op, "computation", "reduction");
}

bool verify_tf_xla_select_and_scatter(Verifier *verifier, const Op *op) {
  const Type *select =
      verify_window(verifier, op, 1, 3) ? binary_function(verifier, op, "select", "select") : NULL;
  if (!select) return false;
  TypeSpan results = type_results(select);
  if (results.count != 1 || results.items[0]->dtype != DTYPE_I1)
    return reject(verifier, op,
                  "expects select function to return a single boolean result but got %s",
                  types_text(verifier->context, results));
  return binary_function(verifier, op, "scatter", "scatter") != NULL;
}

static bool verify_same_shapes(Verifier *verifier, const Op *op, size_t count) {
  if (!count) return reject(verifier, op, "No input");
  const Type *first = op_operand_type(op, 0);
  for (size_t i = 1; type_has_static_shape(first) && i < count; i++)
    if (type_has_static_shape(op_operand_type(op, i)) &&
        !shapes_are_compatible(first, op_operand_type(op, i)))
      return reject(verifier, op,
                    "inputs[%zu] has shape [%s] different than the shape of inputs[0]: %s", i,
                    ints_text(verifier->context, type_dims(op_operand_type(op, i))),
                    ints_text(verifier->context, type_dims(first)));
  return true;
}

// The first version is checked no further than for having inputs.
bool verify_tf_xla_variadic_reduce(Verifier *verifier, const Op *op) {
  uint32_t count = op_segment(op, (ValueRef){.index = 0}).count;
  if (op_is(op, OP_tf_XlaVariadicReduce)) return count || reject(verifier, op, "No input");
  if (count && op->operand_count != 2 * count)
    return reject(verifier, op,
                  "Number of inputs (%u) is different than number of init_values (%u)", count,
                  op->operand_count - count);
  if (!verify_same_shapes(verifier, op, count)) return false;
  for (size_t i = 0; i < count; i++)
    if (!rank_may_be(op_operand_type(op, count + i), 0))
      return reject(verifier, op, "init_values[%zu] must be a scalar but got [%s]", i,
                    ints_text(verifier->context, type_dims(op_operand_type(op, count + i))));
  size_t axis_count = op_attr(op, "dimensions_to_reduce")->count;
  return !rank_is_below(op_operand_type(op, 0), (int64_t)axis_count) ||
         reject(verifier, op, "Invalid dimensions_to_reduce argument to XlaVariadicReduceV2");
}

bool verify_tf_xla_variadic_sort(Verifier *verifier, const Op *op) {
  const Attr *axis = constant_ints(op, op->operand_count - 1);
  return verify_same_shapes(verifier, op, op->operand_count - 1) &&
         (!axis || axis->type->rank == 0 || reject(verifier, op, "dimension must be a scalar"));
}

bool verify_tf_xla_computation(Verifier *verifier, const Op *op) {
  const char *role = op_is(op, OP_tf_XlaVariadicSort) ? "comparator" : "reducer";
  const Op *function = resolve_function(verifier, op, op_attr(op, role));
  if (!function) return reject(verifier, op, "No %s", role);
  return region_has_one_block(op_region(function, 0)) ||
         reject(verifier, op, "%s has more than one block", role);
}

static bool reject_operands(Verifier *verifier, const Op *op, const char *reason) {
  error_at(verifier->context, op->location, "%s", reason);
  return reject_inference(verifier, op);
}

// The operand of lower rank is spread over the axes in `axes`, with size 1 on the others.
static bool verify_spread(Verifier *verifier, const Op *op, const Attr *axes) {
  const Type *types[] = {op_operand_type(op, 0), op_operand_type(op, 1)};
  size_t lower = types[0]->rank < types[1]->rank ? 0 : 1, rank = (size_t)types[1 - lower]->rank;
  if (dense_count(axes) != types[lower]->rank)
    return reject_operands(verifier, op,
                           "broadcast_dims must have size equal to the smaller argument rank");
  int64_t *dims = ARENA_ARRAY(&verifier->scratch, int64_t, rank);
  bool *is_taken = ARENA_ARRAY(&verifier->scratch, bool, rank);
  for (size_t i = 0; i < rank; i++) dims[i] = 1;
  for (int32_t i = 0; i < types[lower]->rank; i++) {
    size_t axis = (size_t)dense_int_at(axes, i);
    if (axis >= rank) return reject_operands(verifier, op, "out of range broadcast dim");
    if (is_taken[axis]) return reject_operands(verifier, op, "broadcast_dims has duplicates");
    is_taken[axis] = true;
    dims[axis] = types[lower]->dims[i];
  }
  types[lower] = type_tensor(verifier->context, (IntSpan){dims, rank}, types[lower]->element);
  return verify_inferred_types(verifier, op, (TypeSpan){types, 2});
}

bool verify_tf_xla_broadcast_helper(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  const Type *lhs = op_operand_type(op, 0), *rhs = op_operand_type(op, 1);
  const Attr *axes = constant_ints(op, 2);
  if (!axes || !type_is_ranked(lhs) || !type_is_ranked(rhs))
    return verify_inferred_types(verifier, op,
                                 TYPES(type_unranked_tensor(context, lhs->element),
                                       type_unranked_tensor(context, rhs->element)));
  if (dense_count(axes)) return verify_spread(verifier, op, axes);
  if (lhs->rank != rhs->rank && lhs->rank && rhs->rank)
    return reject_operands(verifier, op,
                           "if broadcast_dims is empty, both arguments must have equal rank or at "
                           "least one argument must be a scalar");
  return verify_inferred_types(verifier, op, TYPES(lhs, rhs));
}

bool verify_tf_xla_set_dynamic_dimension_size(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0);
  if (!type_is_ranked(input)) return verify_inferred_types(verifier, op, TYPES(input));
  int64_t axis = 0;
  bool is_known = constant_scalar(op, 1, &axis);
  if (is_known && (axis < 0 || axis >= input->rank))
    return reject_operands(
        verifier, op,
        arena_format(&verifier->scratch, "dim_index (%" PRId64 ") is out of range [0, %d)", axis,
                     input->rank));
  int64_t *dims = ARENA_ARRAY(&verifier->scratch, int64_t, input->rank);
  for (int32_t i = 0; i < input->rank; i++)
    dims[i] = is_known && i != axis ? input->dims[i] : DYNAMIC;
  return verify_inferred_types(
      verifier, op,
      TYPES(type_tensor(verifier->context, (IntSpan){dims, (size_t)input->rank}, input->element)));
}
