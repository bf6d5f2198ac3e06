#include "passes/tf/containers/buffers.h"

#include "ir/core/compatibility.h"

static Value *create_i32s(Rewriter *rewriter, IntSpan dims, const int64_t *numbers) {
  Context *context = rewriter->context;
  const Type *type = type_tensor(context, dims, type_scalar(context, DTYPE_I32));
  return rewriter_create_constant(rewriter, OP_tf_Const, dense_from_ints(context, type, numbers),
                                  type);
}

Value *create_i32_scalar(Rewriter *rewriter, int64_t number) {
  return create_i32s(rewriter, NO_INTS, &number);
}

Value *create_i32_vector(Rewriter *rewriter, IntSpan numbers) {
  return create_i32s(rewriter, INTS((int64_t)numbers.count), numbers.items);
}

Value *create_reshape(Rewriter *rewriter, Value *value, IntSpan dims) {
  return rewriter_create_value(rewriter, OP_tf_Reshape,
                               VALUES(value, create_i32_vector(rewriter, dims)),
                               type_tensor(rewriter->context, dims, value->type->element), NULL);
}

Value *create_accumulation(Rewriter *rewriter, Value *a, Value *b) {
  return rewriter_create_value(rewriter, a->type->dtype == DTYPE_I1 ? OP_tf_LogicalOr : OP_tf_AddV2,
                               VALUES(a, b), a->type, NULL);
}

Value *create_step(Rewriter *rewriter, Opcode opcode, Value *position) {
  return rewriter_create_value(rewriter, opcode,
                               VALUES(position, create_i32_vector(rewriter, INTS(1))),
                               position->type, NULL);
}

Value *create_position(Rewriter *rewriter, Value *index) {
  return create_reshape(rewriter, index, INTS(1));
}

const Type *buffer_type_of(Context *context, int64_t count, const Type *element) {
  IntVector dims = {0};
  vector_push(&dims, count);
  for (int32_t i = 0; i < element->rank; i++) vector_push(&dims, element->dims[i]);
  const Type *type = type_tensor(context, INTS_IN(dims), element->element);
  vector_free(&dims);
  return type;
}

const Type *buffer_element_type(Context *context, const Type *buffer) {
  return type_tensor(context, (IntSpan){buffer->dims + 1, (size_t)buffer->rank - 1},
                     buffer->element);
}

static const Type *rows_type(Context *context, const Type *buffer, int64_t count) {
  return buffer_type_of(context, count, buffer_element_type(context, buffer));
}

static bool has_zero(const Type *element) {
  return element->dtype != DTYPE_OTHER && element->dtype <= DTYPE_C128;
}

// Shapes are given to ops as 32-bit integers.
static bool is_addressable(const Type *buffer) {
  for (int32_t i = 0; i < buffer->rank; i++)
    if (buffer->dims[i] > INT32_MAX) return false;
  return type_element_count(buffer) != DYNAMIC;
}

const Type *buffer_type_for(Context *context, const Op *op, const Value *capacity,
                            const Type *element) {
  const Attr *count = value_constant(capacity);
  if (!dense_is_integer(count) || dense_count(count) != 1 || dense_int_at(count, 0) < 0) {
    op_error(context, op, "unknown max element count");
    return NULL;
  }
  const Type *buffer = buffer_type_of(context, dense_int_at(count, 0), element);
  if (has_zero(element->element) && is_addressable(buffer)) return buffer;
  op_error(context, op, "cannot be decomposed into a buffer of type '%s'",
           type_text(context, buffer));
  return NULL;
}

bool buffer_check_element(Context *context, const Op *op, const Type *buffer, const Type *element) {
  const Type *wanted = buffer_element_type(context, buffer);
  return (element->element == wanted->element && shapes_are_compatible(element, wanted)) ||
         op_error(context, op, "has an element of type '%s' where the others have '%s'",
                  type_text(context, element), type_text(context, wanted));
}

Value *buffer_of_zeros(Rewriter *rewriter, const Type *type) {
  Value *zero = create_i32_scalar(rewriter, 0);
  if (type->dtype != DTYPE_I32)
    zero = rewriter_create_value(rewriter, OP_tf_Cast, VALUES(zero),
                                 type_tensor(rewriter->context, NO_INTS, type->element), NULL);
  return rewriter_create_value(rewriter, OP_tf_BroadcastTo,
                               VALUES(zero, create_i32_vector(rewriter, type_dims(type))), type,
                               NULL);
}

// A vector with an entry for each axis of the buffer: `first`, and then `others`.
static Value *create_axis_list(Rewriter *rewriter, const Type *buffer, Value *first,
                               int64_t others) {
  if (buffer->rank == 1) return first;
  Context *context = rewriter->context;
  const Type *rest_type = type_tensor(context, INTS(buffer->rank - 1), first->type->element);
  Value *rest = rewriter_create_constant(rewriter, OP_tf_Const,
                                         dense_splat_of_int(context, rest_type, others), rest_type);
  return rewriter_create_value(rewriter, OP_tf_ConcatV2,
                               VALUES(first, rest, create_i32_scalar(rewriter, 0)),
                               type_tensor(context, INTS(buffer->rank), rest_type->element), NULL);
}

Value *create_constant_start(Rewriter *rewriter, const Type *buffer, int64_t first) {
  int64_t *start = memory_allocate_zeroed((size_t)buffer->rank, sizeof(int64_t));
  start[0] = first;
  Value *value = create_i32_vector(rewriter, (IntSpan){start, (size_t)buffer->rank});
  free(start);
  return value;
}

Value *buffer_get_row(Rewriter *rewriter, Value *buffer, Value *position) {
  const Type *row = rows_type(rewriter->context, buffer->type, 1);
  Value *sizes = create_i32_vector(rewriter, type_dims(row));
  Value *start = create_axis_list(rewriter, buffer->type, position, 0);
  return rewriter_create_value(rewriter, OP_tf_Slice, VALUES(buffer, start, sizes), row, NULL);
}

Value *buffer_get(Rewriter *rewriter, Value *buffer, Value *position) {
  return create_reshape(rewriter, buffer_get_row(rewriter, buffer, position),
                        type_dims(buffer_element_type(rewriter->context, buffer->type)));
}

Value *buffer_make_row(Rewriter *rewriter, const Type *buffer, Value *element) {
  return create_reshape(rewriter, element, type_dims(rows_type(rewriter->context, buffer, 1)));
}

Value *buffer_set_row(Rewriter *rewriter, Value *buffer, Value *position, Value *row) {
  return rewriter_create_value(
      rewriter, OP_tf_XlaDynamicUpdateSlice,
      VALUES(buffer, row, create_axis_list(rewriter, buffer->type, position, 0)), buffer->type,
      NULL);
}

Value *buffer_set(Rewriter *rewriter, Value *buffer, Value *position, Value *element) {
  return buffer_set_row(rewriter, buffer, position,
                        buffer_make_row(rewriter, buffer->type, element));
}

Value *buffer_get_run(Rewriter *rewriter, Value *buffer, int64_t first, int64_t count) {
  const Type *rows = rows_type(rewriter->context, buffer->type, count);
  Value *start = create_constant_start(rewriter, buffer->type, first);
  Value *sizes = create_i32_vector(rewriter, type_dims(rows));
  return rewriter_create_value(rewriter, OP_tf_Slice, VALUES(buffer, start, sizes), rows, NULL);
}

Value *buffer_prefix(Rewriter *rewriter, Value *buffer, Value *size) {
  Value *start = create_constant_start(rewriter, buffer->type, 0);
  return rewriter_create_value(
      rewriter, OP_tf_Slice,
      VALUES(buffer, start, create_axis_list(rewriter, buffer->type, size, -1)),
      rows_type(rewriter->context, buffer->type, DYNAMIC), NULL);
}

bool indices_are_run(const Value *indices, const Type *buffer, int64_t *first) {
  const Attr *constant = value_constant(indices);
  if (!dense_is_integer(constant) || constant->type->rank != 1 || !dense_count(constant))
    return false;
  *first = dense_int_at(constant, 0);
  for (int64_t i = 1; i < dense_count(constant); i++)
    if (dense_int_at(constant, i) != *first + i) return false;
  return *first >= 0 && *first + dense_count(constant) <= buffer_capacity(buffer);
}

static int64_t index_count(const Value *indices) {
  const Type *type = value_constant(indices) ? value_constant(indices)->type : indices->type;
  return type && type->rank == 1 ? type->dims[0] : DYNAMIC;
}

Value *buffer_gather(Rewriter *rewriter, Value *buffer, Value *indices) {
  const Type *type = rows_type(rewriter->context, buffer->type, index_count(indices));
  int64_t first = 0;
  if (indices_are_run(indices, buffer->type, &first))
    return buffer_get_run(rewriter, buffer, first, index_count(indices));
  return rewriter_create_value(rewriter, OP_tf_GatherV2,
                               VALUES(buffer, indices, create_i32_scalar(rewriter, 0)), type, NULL);
}

Value *buffer_scatter(Rewriter *rewriter, Opcode opcode, Value *buffer, Value *indices,
                      Value *elements) {
  Context *context = rewriter->context;
  Value *column = create_reshape(rewriter, indices, INTS(index_count(indices), 1));
  return rewriter_create_value(
      rewriter, opcode, VALUES(buffer, column, elements), buffer->type,
      DICTIONARY(context, {KEY_bad_indices_policy, attr_string(context, text_of(""))}));
}

Value *local_variable_create(Rewriter *rewriter, const Type *held) {
  Context *context = rewriter->context;
  return rewriter_create_value(
      rewriter, OP_tf_MlirLocalVarOp, NO_VALUES,
      type_tensor(context, NO_INTS, type_with_subtypes(context, DTYPE_RESOURCE, TYPES(held))),
      NULL);
}

Value *local_variable_read(Rewriter *rewriter, Value *variable) {
  return rewriter_create_value(rewriter, OP_tf_ReadVariableOp, VALUES(variable),
                               local_variable_type(variable), NULL);
}

Op *local_variable_write(Rewriter *rewriter, Value *variable, Value *value) {
  return rewriter_create(rewriter, OP_tf_AssignVariableOp, VALUES(variable, value), NO_TYPES, NULL);
}
