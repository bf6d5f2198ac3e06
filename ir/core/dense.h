// Tensor constants whose contents are known (ATTR_DENSE), and how their elements are stored.
//
// Elements are little-endian and row-major. An integer or float takes whole bytes, with unused high
// bits clear; a complex number is two parts; anything else is a string, stored as a `const Name *`.
// A constant whose elements are all the same bits is always a splat, and stores just one.
// An empty one never is; if it was written as one, `metadata` has that element, for printing only.
#pragma once

#include "ir/core/attr.h"
#include "ir/support/buffer.h"

size_t element_size(const Type *element);
// The size of an element in a model file and in TensorFlow's tensors; 0 if it is not fixed.
size_t stored_element_size(const Type *element);
bool element_is_string(const Type *element);

// Extends by signedness, with i1 as 0 or 1. Of an integer wider than 64 bits, reads the low 64.
int64_t element_load_int(const Type *element, const void *stored);
void element_store_int(const Type *element, void *stored, int64_t value);
double element_load_float(const Type *element, const void *stored);
void element_store_float(const Type *element, void *stored, double value);

// `type` must have a static shape whose element count fits an int64_t.
const Attr *dense_from_bytes(Context *context, const Type *type, const void *elements);
const Attr *dense_splat(Context *context, const Type *type, const void *element);
// One number, converted to an integer, float or complex element; null for other elements.
const Attr *dense_splat_of_int(Context *context, const Type *type, int64_t value);
const Attr *dense_splat_of_float(Context *context, const Type *type, double value);
// One integer for each element of `type`.
const Attr *dense_from_ints(Context *context, const Type *type, const int64_t *values);
// The same elements under another shape with as many; a splat may take any shape.
const Attr *dense_reshape(Context *context, const Attr *dense, const Type *type);

// For a tensor of a model file that has no contents, which TensorFlow writes `dense<"0x">`. It is a
// resource with no name, so nothing evaluates it.
const Attr *attr_without_contents(Context *context, const Type *type);
static inline bool attr_lacks_contents(const Attr *attr) {
  return attr_is(attr, ATTR_DENSE_RESOURCE) && !attr->name;
}

static inline int64_t dense_count(const Attr *dense) { return type_element_count(dense->type); }
// These two accept any attribute, or null.
bool dense_is_integer(const Attr *attr);
bool dense_is_float(const Attr *attr);

// The stored elements: one for a splat.
const void *dense_bytes(const Attr *dense);
// Appends the digits of the stored bytes of a constant of numbers.
void dense_append_hex(const Attr *dense, Buffer *out);
// Appends the bytes of every element of a constant of numbers, a splat's too, without holding them.
void dense_append_bytes(const Attr *dense, Buffer *out);
const void *dense_at(const Attr *dense, int64_t index);
int64_t dense_int_at(const Attr *dense, int64_t index);
double dense_float_at(const Attr *dense, int64_t index);
