// Attributes. One struct serves every kind; fields that a kind does not use are zero.
#pragma once

#include "ir/core/type.h"

typedef enum AttrKind {
  ATTR_UNIT,
  ATTR_INTEGER,         // type, bytes (one element; booleans are i1)
  ATTR_FLOAT,           // type, bytes (one element)
  ATTR_STRING,          // name, and a type if one was written
  ATTR_TYPE,            // type
  ATTR_ARRAY,           // items
  ATTR_DICTIONARY,      // entries, sorted by name
  ATTR_SYMBOL_REF,      // name; items are the nested references
  ATTR_DENSE,           // type, is_splat; see dense.h
  ATTR_DENSE_ARRAY,     // type of the element, bytes
  ATTR_DENSE_RESOURCE,  // type, name; metadata is its blob, if any; never evaluated
  ATTR_SPARSE,          // type; items are the indices and the values
  ATTR_AFFINE_MAP,      // name is the text between the angle brackets
  ATTR_INTEGER_SET,     // likewise
  ATTR_STRIDED,         // likewise
  ATTR_DISTINCT,        // name tells it from others; items[0] is what it wraps
  ATTR_DECLARED,        // def; metadata is its contents; see attr_def.h
  ATTR_OPAQUE,          // name is all that follows the `#`; type if one was written
  ATTR_TF_SHAPE,        // ints, is_unranked
  ATTR_TF_FUNC,         // items are the symbol and a dictionary
  ATTR_TF_PLACEHOLDER,  // name
  ATTR_TF_PROTO,        // type, name (a serialised tensor); the contents are unknown
  ATTR_UNKNOWN_LOC,
  ATTR_FILE_LOC,       // name; ints are line and column, then those of the end if it is a range
  ATTR_NAME_LOC,       // name; items[0] is the child, if it has one
  ATTR_CALL_SITE_LOC,  // items are the callee and the caller
  ATTR_FUSED_LOC,      // items, metadata
} AttrKind;

typedef struct NamedAttr {
  const Name *name;
  const Attr *value;
} NamedAttr;

typedef VECTOR(NamedAttr) NamedAttrVector;

struct Attr {
  AttrKind kind : 8;
  bool is_splat, is_unranked;
  Nesting nesting;
  const Type *type;
  const Name *name;
  const Attr *metadata;
  size_t count;  // of items, entries, ints or stored elements
  size_t size;   // of that payload, in bytes
  union {
    const Attr *const *items;
    const NamedAttr *entries;
    const int64_t *ints;
    const void *bytes;  // for ATTR_DENSE, call `dense_bytes` instead
  };
  struct Blob *blob;  // in place of the payload, for a weight; see weights.h
  const AttrDef *def;
};

// The one attribute equal to `pattern`, whose payload is copied. Computes `nesting`.
const Attr *attr_intern(Context *context, const Attr *pattern);
// The same, with `items` as the payload.
const Attr *attr_intern_with_items(Context *context, Attr pattern, const Attr *const *items,
                                   size_t count);
// Whether any type or attribute of the context, locations aside, prints as an alias.
bool context_has_aliases(const Context *context);
// How many types and attributes there are so far. Their ids are below this.
size_t context_interned_count(const Context *context);
// Makes room for this many more attributes.
void context_expect_attrs(Context *context, size_t count);

const Attr *attr_unit(Context *context);
const Attr *attr_bool(Context *context, bool value);
// The value wraps to the type's width.
const Attr *attr_integer(Context *context, const Type *type, int64_t value);
const Attr *attr_i64(Context *context, int64_t value);
const Attr *attr_float(Context *context, const Type *type, double value);
// An integer or float attribute from one stored element.
const Attr *attr_from_element(Context *context, const Type *type, const void *element);
const Attr *attr_string(Context *context, Text text);
// A dialect's attribute, from all that follows its `#`.
const Attr *attr_opaque(Context *context, Text spelling);
const Attr *attr_type(Context *context, const Type *type);
const Attr *attr_array(Context *context, const Attr *const *items, size_t count);
const Attr *attr_i64_array(Context *context, IntSpan values);
const Attr *attr_dense_array(Context *context, const Type *element, IntSpan values);
const Attr *attr_dense_i32_array(Context *context, IntSpan values);
const Attr *attr_symbol_ref(Context *context, const Name *name);
// The shape of a shaped type, as #tf_type.shape.
const Attr *attr_tf_shape(Context *context, const Type *shaped);
const Attr *attr_tf_func(Context *context, const Attr *symbol, const Attr *dictionary);

// These accept null.
static inline bool attr_is(const Attr *attr, AttrKind kind) { return attr && attr->kind == kind; }
static inline bool attr_is_location(const Attr *attr) {
  return attr && attr->kind >= ATTR_UNKNOWN_LOC;
}
static inline bool attr_is_bool(const Attr *attr) {
  return attr_is(attr, ATTR_INTEGER) && attr->type->dtype == DTYPE_I1;
}
// Whether it is a tensor constant, with or without known contents.
bool attr_is_elements(const Attr *attr);
bool attr_is_array_of(const Attr *attr, AttrKind kind);
// Whether its payload is `items`.
bool attr_has_items(const Attr *attr);

int64_t attr_int_value(const Attr *integer);
double attr_float_value(const Attr *real);
// Appends the integers of an array, a dense array, a ranked shape or a dense tensor. Returns false
// for anything else, null included, and for a splat too large to be a list of dimensions.
bool attr_read_ints(const Attr *attr, IntVector *out);
