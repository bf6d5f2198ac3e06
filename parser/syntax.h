// The grammar of types, attributes and locations.
#pragma once

#include "ir/core/op_def.h"
#include "parser/scanner.h"

// numbers.c

typedef struct Number {
  const char *position;
  Text digits;  // without the sign or `0x`
  bool is_negative, is_float, is_hex;
} Number;

bool parse_number(Parser *parser, Number *number);
bool parse_int64(Parser *parser, int64_t *value);
// Stores the number as one element of an integer, index or float type.
bool store_number(Parser *parser, const Number *number, const Type *type, void *element);

// types.c

const Type *parse_type(Parser *parser);
// type {',' type}
bool parse_types(Parser *parser, TypeVector *types);
// What follows an arrow: a type, or several in parentheses.
bool parse_result_types(Parser *parser, TypeVector *types);
// Takes those from `base` on off the parser's stack. They last until the next type is parsed.
static inline TypeSpan pop_types(Parser *parser, size_t base) {
  size_t count = parser->types.count - base;
  parser->types.count = base;
  return count ? (TypeSpan){parser->types.items + base, count} : NO_TYPES;
}
// A function type, spelt out, that is not worth interning.
bool parse_function_parts(Parser *parser, TypeVector *inputs, TypeVector *results);
// Fails unless the type is a function type.
const Type *parse_function_type(Parser *parser);

// shaped_types.c: what follows `tensor`, `vector` and `memref`.

const Type *parse_tensor(Parser *parser);
const Type *parse_vector(Parser *parser);
const Type *parse_memref(Parser *parser);

// attrs.c

const Attr *parse_attr(Parser *parser);
// May be empty, but is null only after an error.
const Attr *parse_dictionary(Parser *parser);
// If a dictionary is next, merges it into `*dictionary`, which may be null.
bool parse_optional_dictionary(Parser *parser, const Attr **dictionary);
// ':' type, which must be able to hold a constant.
const Type *parse_constant_type(Parser *parser);

// declared_attrs.c
// What follows the mnemonic.
const Attr *parse_declared_attr(Parser *parser, const AttrDef *def);
// '[' [integer {',' integer}] ']', in which `true` and `false` are 1 and 0.
bool parse_int_list(Parser *parser, IntVector *values);
// An attribute without what its constraint implies, such as a number's type or a record's name.
const Attr *parse_constrained_attr(Parser *parser, const AttrConstraint *constraint);

// dense.c and sparse.c: what follows `dense`, `array` and `sparse`.

const Attr *parse_dense(Parser *parser);
const Attr *parse_dense_array(Parser *parser);
const Attr *parse_sparse(Parser *parser);

// resources.c

// What follows `dense_resource`.
const Attr *parse_dense_resource(Parser *parser);
bool is_at_resource_section(const Parser *parser);
bool parse_resource_section(Parser *parser);

// layouts.c: what follows `affine_map` or `affine_set`, and `strided`.

// The `ints` of such an attribute.
enum { LAYOUT_RANK, LAYOUT_IS_IDENTITY };

const Attr *parse_affine(Parser *parser, AttrKind kind);
const Attr *parse_strided(Parser *parser);

// old_spellings.c: what follows `opaque`.

const Attr *parse_opaque_elements(Parser *parser);

// locations.c

// What follows `loc`.
const Attr *parse_location(Parser *parser);
// If `loc(...)` is next, makes it the written location. It may name an alias defined further down.
bool parse_trailing_location(Parser *parser, Location *location);
bool resolve_pending_locations(Parser *parser, Op *module);

// dialect_symbols.c: types and attributes after `!` and `#`.

const Type *parse_dialect_type(Parser *parser);
const Attr *parse_dialect_attr(Parser *parser);

// dialects/: each is called with the cursor just past the mnemonic. An unknown mnemonic is null
// with no error reported.

const Type *parse_tf_type(Parser *parser, Text mnemonic);
const Attr *parse_tf_attr(Parser *parser, Text mnemonic);
const Attr *parse_tf_full_type(Parser *parser);
const Type *parse_tf_executor_type(Parser *parser, Text mnemonic);
const Type *parse_quant_type(Parser *parser, Text mnemonic);
const Type *parse_tfl_type(Parser *parser, Text mnemonic);
const Attr *parse_tfl_attr(Parser *parser, Text mnemonic);
// The short form of a record with the convolution layout.
const Attr *parse_convolution_layouts(Parser *parser, const AttrDef *def);
