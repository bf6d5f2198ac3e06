// A buffer is a tensor of static shape that holds a container's elements along its first axis.
// Positions and sizes are `tensor<1xi32>`, which is what slicing takes.
#pragma once

#include "passes/rewrite/rewriter.h"

Value *create_i32_scalar(Rewriter *rewriter, int64_t number);
Value *create_i32_vector(Rewriter *rewriter, IntSpan numbers);
// One dimension may be DYNAMIC.
Value *create_reshape(Rewriter *rewriter, Value *value, IntSpan dims);
// An AddV2, or a LogicalOr of booleans, with the type of `a`.
Value *create_accumulation(Rewriter *rewriter, Value *a, Value *b);
// `opcode` adds or subtracts.
Value *create_step(Rewriter *rewriter, Opcode opcode, Value *position);
// A position, from a scalar.
Value *create_position(Rewriter *rewriter, Value *index);
// Where the element at `first` starts, with an entry for each axis of the buffer.
Value *create_constant_start(Rewriter *rewriter, const Type *buffer, int64_t first);

// The type of `count` elements side by side.
const Type *buffer_type_of(Context *context, int64_t count, const Type *element);
const Type *buffer_element_type(Context *context, const Type *buffer);
static inline int64_t buffer_capacity(const Type *buffer) { return buffer->dims[0]; }
// The type of a buffer for `capacity` elements, which must be a constant. Null after an error.
const Type *buffer_type_for(Context *context, const Op *op, const Value *capacity,
                            const Type *element);
// Reports an error at `op` unless a value of this type may be an element.
bool buffer_check_element(Context *context, const Op *op, const Type *buffer, const Type *element);

Value *buffer_of_zeros(Rewriter *rewriter, const Type *type);
// The element at a position, with a first axis of size one, and without.
Value *buffer_get_row(Rewriter *rewriter, Value *buffer, Value *position);
Value *buffer_get(Rewriter *rewriter, Value *buffer, Value *position);
// An element with a first axis of size one.
Value *buffer_make_row(Rewriter *rewriter, const Type *buffer, Value *element);
// Both return the new buffer.
Value *buffer_set_row(Rewriter *rewriter, Value *buffer, Value *position, Value *row);
Value *buffer_set(Rewriter *rewriter, Value *buffer, Value *position, Value *element);
// `count` elements from a constant position on.
Value *buffer_get_run(Rewriter *rewriter, Value *buffer, int64_t first, int64_t count);
// The first `size` elements.
Value *buffer_prefix(Rewriter *rewriter, Value *buffer, Value *size);
Value *buffer_gather(Rewriter *rewriter, Value *buffer, Value *indices);
// `opcode` is one of the TensorScatter ops.
Value *buffer_scatter(Rewriter *rewriter, Opcode opcode, Value *buffer, Value *indices,
                      Value *elements);
// Whether the indices are a constant that counts up in steps of one, within the buffer.
bool indices_are_run(const Value *indices, const Type *buffer, int64_t *first);

// Variables that are local to a function, for containers that are changed in place.

Value *local_variable_create(Rewriter *rewriter, const Type *held);
static inline const Type *local_variable_type(const Value *variable) {
  return variable->type->element->members[0];
}
Value *local_variable_read(Rewriter *rewriter, Value *variable);
Op *local_variable_write(Rewriter *rewriter, Value *variable, Value *value);
