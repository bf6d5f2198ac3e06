// An op's attributes by name, whether inherent or not.
#pragma once

#include "ir/core/dictionary.h"
#include "ir/core/op.h"

// As stored: null if absent.
static inline const Attr *op_attr(const Op *op, const char *name) {
  const Attr *inherent =
      attr_is(op->properties, ATTR_DICTIONARY) ? dictionary_get(op->properties, name) : NULL;
  return inherent ? inherent : dictionary_get(op->attributes, name);
}
const Attr *op_attr_or_default(Context *context, const Op *op, const char *name);

// These read an absent attribute as its default. With no default, or for an attribute of another
// kind, they give false, 0 or the empty text.
bool op_bool_attr(const Op *op, const char *name);
int64_t op_int_attr(const Op *op, const char *name);
double op_float_attr(const Op *op, const char *name);
Text op_string_attr(const Op *op, const char *name);  // or the case of an enum
// Anything that `attr_read_ints` reads, copied to `arena`; otherwise empty.
IntSpan op_ints_attr(const Op *op, const char *name, struct Arena *arena);
// The type that a type attribute holds, or null.
const Type *op_type_attr(const Op *op, const char *name);

// Inherent and other attributes as one dictionary, or null.
const Attr *op_all_attrs(Context *context, const Op *op);
// A null value removes the attribute.
void op_set_attr(Context *context, Op *op, const char *name, const Attr *value);
