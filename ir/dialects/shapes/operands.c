// A shape function's view of its op: operands, attributes and results.
#include "ir/dialects/shapes/inference.h"

// No list of axes, sizes or paddings is longer, so larger constants are not unpacked.
enum { LONGEST_INT_OPERAND = 1 << 16 };

static bool has_operand(Inference *in, size_t index) {
  return require(in, index < in->op->operand_count);
}

Shape operand_shape(Inference *in, size_t index) {
  return has_operand(in, index) ? shape_of_type(op_operand_type(in->op, index)) : UNKNOWN_SHAPE;
}

Shape operand_of_rank(Inference *in, size_t index, int64_t rank) {
  return shape_with_rank(in, operand_shape(in, index), rank);
}

Shape operand_of_rank_at_least(Inference *in, size_t index, int64_t rank) {
  Shape shape = operand_shape(in, index);
  return require(in, !is_ranked(shape) || shape.rank >= rank) ? shape : UNKNOWN_SHAPE;
}

TypeSpan operand_subtypes(Inference *in, size_t index) {
  if (!has_operand(in, index)) return NO_TYPES;
  const Type *element = type_element(op_operand_type(in->op, index));
  return element->kind == TYPE_TF ? type_members(element) : NO_TYPES;
}

Shape operand_handle_shape(Inference *in, size_t index) {
  TypeSpan subtypes = operand_subtypes(in, index);
  return subtypes.count == 1 ? shape_of_type(subtypes.items[0]) : UNKNOWN_SHAPE;
}

const Attr *operand_constant(Inference *in, size_t index) {
  if (!has_operand(in, index)) return NULL;
  const Attr *constant = in->oracle->constant(in->oracle->data, op_operand(in->op, index));
  return attr_is(constant, ATTR_DENSE) ? constant : NULL;
}

bool operand_int(Inference *in, size_t index, int64_t *value) {
  const Attr *constant = operand_constant(in, index);
  if (!dense_is_integer(constant) || !require(in, dense_count(constant) == 1)) return false;
  *value = dense_int_at(constant, 0);
  return true;
}

bool operand_ints(Inference *in, size_t index, IntSpan *values) {
  const Attr *constant = operand_constant(in, index);
  if (!dense_is_integer(constant) || dense_count(constant) > LONGEST_INT_OPERAND) return false;
  int64_t count = dense_count(constant);
  int64_t *items = dims_create(in, count);
  for (int64_t i = 0; i < count; i++) items[i] = dense_int_at(constant, i);
  *values = (IntSpan){items, (size_t)count};
  return true;
}

int64_t operand_as_dim(Inference *in, size_t index) {
  int64_t size;
  return operand_int(in, index, &size) ? dim_from_size(in, size) : DYNAMIC;
}

static Shape checked_shape(Inference *in, IntSpan dims) {
  for (size_t i = 0; i < dims.count; i++)
    if (!require(in, dims.items[i] >= DYNAMIC)) return UNKNOWN_SHAPE;
  return shape_from_dims(dims);
}

Shape operand_as_shape(Inference *in, size_t index) {
  Shape length = operand_of_rank(in, index, 1);
  IntSpan sizes;
  if (operand_ints(in, index, &sizes)) return checked_shape(in, sizes);
  int64_t rank = length.dims[0];
  if (rank == DYNAMIC || rank > HIGHEST_RANK || in->has_failed) return UNKNOWN_SHAPE;
  int64_t *dims = dims_create(in, rank);
  for (int64_t i = 0; i < rank && in->oracle->element; i++)
    if (!in->oracle->element(in->oracle->data, op_operand(in->op, index), i, &dims[i]))
      dims[i] = DYNAMIC;
  return checked_shape(in, (IntSpan){dims, (size_t)rank});
}

Shape operand_as_open_shape(Inference *in, size_t index) {
  return operand_shape(in, index).rank == 0 ? UNKNOWN_SHAPE : operand_as_shape(in, index);
}

static bool has_default(const Inference *in, const char *name) {
  const AttrSpec *spec = op_def_attr(in->op->def, text_of(name));
  return spec && spec->fallback && !in->oracle->ignores_defaults;
}

int64_t int_attr(Inference *in, const char *name) {
  const Attr *attr = op_attr(in->op, name);
  if (attr_is(attr, ATTR_INTEGER)) return attr_int_value(attr);
  require(in, has_default(in, name));
  return op_int_attr(in->op, name);
}

int64_t int_attr_or(const Inference *in, const char *name, int64_t fallback) {
  const Attr *attr = op_attr(in->op, name);
  return attr_is(attr, ATTR_INTEGER) ? attr_int_value(attr) : fallback;
}

IntSpan ints_attr(Inference *in, const char *name) {
  require(in, op_attr(in->op, name) || has_default(in, name));
  return op_ints_attr(in->op, name, in->scratch);
}

Text string_attr(Inference *in, const char *name) {
  require(in, op_attr(in->op, name) || has_default(in, name));
  return op_string_attr(in->op, name);
}

size_t attr_length(const Inference *in, const char *name) {
  const Attr *list = op_attr(in->op, name);
  return attr_is(list, ATTR_ARRAY) ? list->count : 0;
}

Shape listed_shape(Inference *in, const char *name, size_t index) {
  if (!require(in, index < attr_length(in, name))) return UNKNOWN_SHAPE;
  return shape_in_attr(in, op_attr(in->op, name)->items[index]);
}

Shape shape_in_attr(Inference *in, const Attr *attr) {
  if (!require(in, attr_is(attr, ATTR_TF_SHAPE)) || attr->is_unranked) return UNKNOWN_SHAPE;
  return checked_shape(in, (IntSpan){attr->ints, attr->count});
}

Shape shape_attr(Inference *in, const char *name) {
  return shape_in_attr(in, op_attr(in->op, name));
}

static bool has_tensor_result(Inference *in, size_t index) {
  return require(in, index < in->op->result_count && type_is_tensor(in->results[index])) &&
         !in->has_failed;
}

static bool type_has_shape(const Type *type, Shape shape) {
  if (type->rank != shape.rank) return false;
  return shape.rank <= 0 || !memcmp(type->dims, shape.dims, (size_t)shape.rank * sizeof(int64_t));
}

void set_result(Inference *in, size_t index, Shape shape) {
  if (!has_tensor_result(in, index) || type_has_shape(in->results[index], shape)) return;
  in->results[index] = shape_tensor_type(in->context, shape, in->results[index]->element);
}

void set_results_from(Inference *in, size_t first, Shape shape) {
  for (size_t i = first; i < in->op->result_count; i++) set_result(in, i, shape);
}

void set_result_handle_shape(Inference *in, size_t index, Shape shape, const Type *element) {
  if (element && !in->has_failed)
    set_result_subtypes(in, index, TYPES(shape_tensor_type(in->context, shape, element)));
}

// TensorFlow's shape functions know a shape and a dtype of what a handle holds, and so nothing of
// what that holds in turn.
static TypeSpan without_nested_subtypes(Inference *in, TypeSpan subtypes) {
  const Type **plain = ARENA_ARRAY(in->scratch, const Type *, subtypes.count);
  for (size_t i = 0; i < subtypes.count; i++) {
    // What is put in is read from its reference.
    const Type *subtype = type_without_ref(in->context, subtypes.items[i]),
               *element = type_element(subtype);
    plain[i] = element->kind == TYPE_TF && element->member_count
                   ? type_with_element(in->context, subtype,
                                       type_with_subtypes(in->context, element->dtype, NO_TYPES))
                   : subtype;
  }
  return (TypeSpan){plain, subtypes.count};
}

void set_result_subtypes(Inference *in, size_t index, TypeSpan subtypes) {
  if (!subtypes.count || !has_tensor_result(in, index)) return;
  const Type *type = in->results[index];
  if (type->dtype != DTYPE_RESOURCE && type->dtype != DTYPE_VARIANT) return;
  const Type *element =
      type_with_subtypes(in->context, type->dtype, without_nested_subtypes(in, subtypes));
  in->results[index] = type_with_element(in->context, type, element);
}

void set_result_common_subtype(Inference *in, size_t first) {
  if (operand_subtypes(in, first).count != 1) return;
  const Type *element = type_element(operand_subtypes(in, first).items[0]);
  Shape shape = operand_handle_shape(in, first);
  for (size_t i = first + 1; i < in->op->operand_count; i++) {
    TypeSpan subtypes = operand_subtypes(in, i);
    if (subtypes.count != 1 || subtypes.items[0]->dtype != element->dtype) return;
    shape = shape_relax(in, shape, operand_handle_shape(in, i));
  }
  set_result_handle_shape(in, 0, shape, element);
}
