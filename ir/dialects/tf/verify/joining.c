// Ops that join tensors into one, or split one into several.
#include <inttypes.h>

#include "ir/dialects/tf/verify/checks.h"

// The dimensions that several ranked tensors agree on so far.
typedef struct CommonShape {
  int32_t rank;
  int64_t *dims;
} CommonShape;

static CommonShape common_shape_from(Verifier *verifier, IntSpan dims) {
  CommonShape shape = {(int32_t)dims.count, ARENA_ARRAY(&verifier->scratch, int64_t, dims.count)};
  for (size_t i = 0; i < dims.count; i++) shape.dims[i] = dims.items[i];
  return shape;
}

// The operands have one shape, but for the dimensions along any `free_axes` axes.
static bool verify_alike(Verifier *verifier, const Op *op, Segment operands, int free_axes,
                         int32_t *rank) {
  CommonShape common = {.rank = UNRANKED};
  int32_t free_axis = -1;
  for (size_t i = operands.start; i < operands.start + operands.count; i++) {
    const Type *type = op_operand_type(op, i);
    if (!type_is_ranked(type)) continue;
    if (!common.dims) common = common_shape_from(verifier, type_dims(type));
    if (type->rank != common.rank)
      return reject(
          verifier, op,
          "operand type '%s' is not compatible with preceding operands; expected rank: %d",
          type_text(verifier->context, type), common.rank);
    for (int32_t axis = 0; axis < type->rank; axis++) {
      if (common.dims[axis] == DYNAMIC) common.dims[axis] = type->dims[axis];
      if (axis == free_axis || dims_are_compatible(common.dims[axis], type->dims[axis])) continue;
      if (!free_axes--)
        return reject(verifier, op,
                      "operand type '%s' is not compatible with preceding operands; expected "
                      "dimension at index %d: %" PRId64,
                      type_text(verifier->context, type), axis, common.dims[axis]);
      free_axis = axis;
    }
  }
  *rank = common.rank;
  return true;
}

bool verify_tf_concat(Verifier *verifier, const Op *op) {
  int32_t rank;
  return verify_alike(verifier, op, (Segment){op_is(op, OP_tf_Concat), op->operand_count - 1}, 1,
                      &rank);
}

bool verify_tf_pack(Verifier *verifier, const Op *op) {
  int32_t rank = UNRANKED;
  if (!verify_alike(verifier, op, (Segment){0, op->operand_count}, 0, &rank)) return false;
  int64_t axis = op_int_attr(op, "axis");
  return rank == UNRANKED || axis_is_valid(axis, rank + 1) ||
         error_at(verifier->context, op->location,
                  "attribute 'axis' should be within range [%d, %d); actual value: %" PRId64,
                  -rank - 1, rank + 1, axis);
}

static bool verify_offset_shapes(Verifier *verifier, const Op *op) {
  int64_t length = DYNAMIC;
  for (size_t i = 0; i < op->result_count; i++) {
    const Type *shape = op_operand_type(op, i + 1);
    if (!shapes_are_compatible(shape, op_result_type(op, i)))
      return reject(verifier, op, "requires operand and result %zu to have compatible shapes", i);
    if (!rank_may_be(shape, 1))
      return reject(verifier, op,
                    "requires shape tensor operand %zu to be of rank 1, got tensor of rank %d", i,
                    shape->rank);
    if (length == DYNAMIC) length = dim_at(shape, 0);
    if (!dims_are_compatible(length, dim_at(shape, 0)))
      return reject(verifier, op,
                    "requires shape tensor (rank 1) operand %zu to be of length %" PRId64
                    ", got tensor (rank 1) of length %" PRId64,
                    i, length, dim_at(shape, 0));
  }
  return true;
}

bool verify_tf_concat_offset(Verifier *verifier, const Op *op) {
  uint32_t count = op->operand_count - 1;
  if (count < 2) return reject(verifier, op, "requires N to be at least 2, got %u", count);
  if (count != op->result_count)
    return reject(verifier, op,
                  "requires sizes of shapes and offsets to be the same, got sizes %u and %u", count,
                  op->result_count);
  if (!rank_may_be(op_operand_type(op, 0), 0))
    return reject(verifier, op, "requires concat_dim to be a scalar, got tensor of rank %d",
                  op_operand_type(op, 0)->rank);
  return verify_offset_shapes(verifier, op);
}

bool verify_tf_unpack(Verifier *verifier, const Op *op) {
  const Type *value = op_operand_type(op, 0);
  int64_t axis = op_int_attr(op, "axis");
  if (!type_is_ranked(value)) return true;
  if (!axis_is_valid(axis, value->rank))
    return reject(verifier, op, "axis attribute must be in the range of [-%d, %d)", value->rank,
                  value->rank);
  return dims_are_compatible(dim_at(value, axis), op->result_count) ||
         reject(verifier, op, "result count must be equal to %" PRId64, dim_at(value, axis));
}

// The axis that is split, and its size.
typedef struct Cut {
  int64_t axis, size;
} Cut;

static bool verify_cut(Verifier *verifier, const Op *op, const Type *value, size_t axis_operand,
                       Cut *cut) {
  *cut = (Cut){.size = DYNAMIC};
  if (!rank_may_be(op_operand_type(op, axis_operand), 0))
    return reject(verifier, op, "split dimension should be an integer scalar tensor");
  if (value->rank == 0) return reject(verifier, op, "cannot split scalar input tensor");
  if (!type_is_ranked(value) || !constant_scalar(op, axis_operand, &cut->axis)) return true;
  if (!axis_is_valid(cut->axis, value->rank))
    return reject(verifier, op, "split dimension must be in range [-%d, %d)", value->rank,
                  value->rank);
  if (cut->axis < 0) cut->axis += value->rank;
  cut->size = value->dims[cut->axis];
  return true;
}

bool verify_tf_split(Verifier *verifier, const Op *op) {
  Cut cut;
  if (!verify_cut(verifier, op, op_operand_type(op, 1), 0, &cut)) return false;
  return cut.size == DYNAMIC || (op->result_count && cut.size % op->result_count == 0) ||
         reject(verifier, op,
                "dimension #%" PRId64 " not divisible by the number of result tensors", cut.axis);
}

static bool verify_split_sizes(Verifier *verifier, const Op *op, const Attr *sizes, int64_t whole) {
  int64_t total = 0, wildcards = 0;
  for (int64_t i = 0; i < dense_count(sizes); i++) {
    int64_t size = dense_int_at(sizes, i);
    if (size == DYNAMIC && wildcards++)
      return reject(verifier, op, "cannot have more than one dynamic dimension in split sizes");
    if (size != DYNAMIC && __builtin_add_overflow(total, size, &total)) total = INT64_MAX;
  }
  return (wildcards ? total <= whole : total == whole) ||
         reject(
             verifier, op,
             "split sizes must sum up to %sthe dimension size along split dimension, found %" PRId64
             " vs %" PRId64,
             wildcards ? "be less than or equal to " : "", total, whole);
}

bool verify_tf_split_v(Verifier *verifier, const Op *op) {
  const Type *sizes = op_operand_type(op, 1);
  if (!type_is_ranked(sizes)) return true;
  if (sizes->rank != 1 || !dims_are_compatible(dim_at(sizes, 0), op->result_count))
    return reject(verifier, op, "split sizes should be a 1D tensor of %u elements",
                  op->result_count);
  Cut cut;
  if (!verify_cut(verifier, op, op_operand_type(op, 0), 2, &cut)) return false;
  const Attr *constant = constant_ints(op, 1);
  return cut.size == DYNAMIC || !constant || verify_split_sizes(verifier, op, constant, cut.size);
}

// What DynamicStitch's pairs of indices and data have shown so far.
typedef struct Stitch {
  bool has_unknown_indices;
  int64_t last_index;
  size_t index_count;
  CommonShape item;
} Stitch;

static bool verify_stitch_indices(Verifier *verifier, const Op *op, size_t pair, Stitch *stitch) {
  const Attr *indices = constant_ints(op, pair);
  stitch->has_unknown_indices |= !indices;
  for (int64_t i = 0; indices && i < dense_count(indices); i++, stitch->index_count++) {
    int64_t index = dense_int_at(indices, i);
    if (index < 0)
      return reject(verifier, op, "requires non-negative index values; found %" PRId64, index);
    if (index > stitch->last_index) stitch->last_index = index;
  }
  return true;
}

static bool verify_stitch_data(Verifier *verifier, const Op *op, size_t pair, Stitch *stitch) {
  Context *context = verifier->context;
  const Type *indices = op_operand_type(op, pair);
  const Type *data = op_operand_type(op, op->operand_count / 2 + pair);
  if (!type_is_ranked(indices) || !type_is_ranked(data)) return true;
  if (data->rank < indices->rank ||
      !dim_lists_are_compatible(type_dims(indices), (IntSpan){data->dims, (size_t)indices->rank}))
    return reject(verifier, op,
                  "requires shape of data with type '%s' to have prefix matching with shape of the "
                  "corresponding index type '%s'",
                  type_text(context, data), type_text(context, indices));
  IntSpan item = type_dims(data);
  if (indices->rank)
    item = (IntSpan){item.items + indices->rank, item.count - (size_t)indices->rank};
  if (!stitch->item.dims) stitch->item = common_shape_from(verifier, item);
  IntSpan known = {stitch->item.dims, (size_t)stitch->item.rank};
  if (!dim_lists_are_compatible(known, item))
    return reject(verifier, op,
                  "has inconsistent shaped data and index pairs; inferred item shapes [%s] and "
                  "[%s] don't match",
                  ints_text(context, known), ints_text(context, item));
  for (size_t i = 0; i < item.count; i++)
    if (item.items[i] != DYNAMIC) stitch->item.dims[i] = item.items[i];
  return true;
}

// Of N indices, the first that is missing is at most N.
static bool verify_no_gap(Verifier *verifier, const Op *op, const Stitch *stitch) {
  bool *is_present = ARENA_ARRAY(&verifier->scratch, bool, stitch->index_count + 1);
  for (size_t pair = 0; pair < op->operand_count / 2; pair++) {
    const Attr *indices = constant_ints(op, pair);
    for (int64_t i = 0; i < dense_count(indices); i++)
      if ((size_t)dense_int_at(indices, i) < stitch->index_count)
        is_present[dense_int_at(indices, i)] = true;
  }
  for (int64_t index = 0; index <= stitch->last_index; index++)
    if (!is_present[index]) return reject(verifier, op, "missing index %" PRId64, index);
  return true;
}

static bool verify_stitched_type(Verifier *verifier, const Op *op, const Stitch *stitch) {
  Context *context = verifier->context;
  const Type *merged = op_result_type(op, 0);
  int64_t *sizes = ARENA_ARRAY(&verifier->scratch, int64_t, stitch->item.rank + 1);
  sizes[0] = stitch->last_index + 1;
  for (int32_t i = 0; i < stitch->item.rank; i++) sizes[i + 1] = stitch->item.dims[i];
  IntSpan dims = {sizes, (size_t)stitch->item.rank + 1};
  return tensor_may_be(context, merged, dims, merged->element) ||
         reject(verifier, op,
                "has invalid output type; should be compatible with inferred type '%s'",
                type_text(context, type_tensor(context, dims, merged->element)));
}

bool verify_tf_dynamic_stitch(Verifier *verifier, const Op *op) {
  if (op->operand_count < 2) return reject(verifier, op, "requires attribute N with value >= 1");
  if (op_result_type(op, 0)->rank == 0) return reject(verifier, op, "requires non scalar output");
  Stitch stitch = {.last_index = -1};
  for (size_t pair = 0; pair < op->operand_count / 2; pair++)
    if (!verify_stitch_indices(verifier, op, pair, &stitch) ||
        !verify_stitch_data(verifier, op, pair, &stitch))
      return false;
  return stitch.has_unknown_indices ||
         (verify_no_gap(verifier, op, &stitch) &&
          (!stitch.item.dims || verify_stitched_type(verifier, op, &stitch)));
}
