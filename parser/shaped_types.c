// Tensor, vector and memref types.
#include "parser/syntax.h"

static bool parse_size(Parser *parser) {
  const char *at = parser->cursor;
  int64_t size = *at == '?' ? DYNAMIC : 0;
  for (at += size == DYNAMIC; size != DYNAMIC && is_digit(*at); at++)
    if (!checked_multiply(size, 10, &size) || !checked_add(size, *at - '0', &size))
      return syntax_error(parser, parser->cursor, "invalid dimension");
  vector_push(&parser->ints, size);
  skip_to(parser, at);
  return true;
}

// shape ::= '*' 'x' | {('?' | digits) 'x'}. The sizes wait on `parser->ints`.
static bool parse_shape(Parser *parser, Type *type) {
  type->rank = accept_char(parser, '*') ? UNRANKED : 0;
  if (type->rank == UNRANKED) return expect_char(parser, 'x', " in dimension list");
  for (; peek(parser) == '?' || is_digit(peek(parser)); type->rank++)
    if (!parse_size(parser) || !expect_char(parser, 'x', " in dimension list")) return false;
  return true;
}

static bool parse_element(Parser *parser, Type *type, bool (*accepts)(TypeKind kind),
                          const char *container) {
  const char *position = parser->cursor;
  return (type->element = parse_type(parser)) &&
         (accepts(type->element->kind) ||
          syntax_error(parser, position, "invalid %s element type", container));
}

static const Type *finish_shaped(Parser *parser, Type *type) {
  if (type->rank > 0) {
    parser->ints.count -= (size_t)type->rank;
    type->dims = parser->ints.items + parser->ints.count;
  }
  return type_intern(parser->context, type);
}

static bool fits_tensor(TypeKind kind) {
  return kind != TYPE_NONE && kind != TYPE_TENSOR && kind != TYPE_MEMREF && kind != TYPE_TUPLE &&
         kind != TYPE_FUNCTION;
}

// tensor ::= '<' shape type [',' attr] '>'
const Type *parse_tensor(Parser *parser) {
  Type tensor = {.kind = TYPE_TENSOR};
  bool is_parsed = expect_char(parser, '<', " in tensor type") && parse_shape(parser, &tensor) &&
                   parse_element(parser, &tensor, fits_tensor, "tensor") &&
                   (tensor.rank == UNRANKED || !accept_char(parser, ',') ||
                    (tensor.parameters = parse_attr(parser))) &&
                   expect_char(parser, '>', " in tensor type");
  return is_parsed ? finish_shaped(parser, &tensor) : NULL;
}

static bool fits_vector(TypeKind kind) {
  return kind == TYPE_INTEGER || kind == TYPE_INDEX || kind == TYPE_FLOAT;
}

// vector-shape ::= {(digits | '[' digits ']') 'x'}
static bool parse_vector_shape(Parser *parser, Type *vector, IntVector *scalable) {
  for (; is_digit(peek(parser)) || peek(parser) == '['; vector->rank++) {
    const char *position = parser->cursor;
    bool is_scalable = accept_char(parser, '[');
    if (!parse_size(parser) || (is_scalable && !expect_char(parser, ']', "")) ||
        !expect_char(parser, 'x', " in dimension list"))
      return false;
    if (vector_last(&parser->ints) < 1)
      return syntax_error(parser, position, "vector types must have positive constant sizes");
    if (is_scalable) vector_push(scalable, vector->rank);
  }
  if (scalable->count) vector->parameters = attr_i64_array(parser->context, INTS_IN(*scalable));
  return true;
}

// vector ::= '<' vector-shape type '>'
const Type *parse_vector(Parser *parser) {
  Type vector = {.kind = TYPE_VECTOR};
  IntVector scalable = {0};
  bool is_parsed = expect_char(parser, '<', " in vector type") &&
                   parse_vector_shape(parser, &vector, &scalable) &&
                   parse_element(parser, &vector, fits_vector, "vector") &&
                   expect_char(parser, '>', " in vector type");
  vector_free(&scalable);
  return is_parsed ? finish_shaped(parser, &vector) : NULL;
}

static bool fits_memref(TypeKind kind) {
  return fits_vector(kind) || kind == TYPE_COMPLEX || kind == TYPE_VECTOR || kind == TYPE_MEMREF;
}

static bool is_layout(const Attr *attr) {
  return attr->kind == ATTR_AFFINE_MAP || attr->kind == ATTR_STRIDED;
}

static bool check_layout(Parser *parser, const char *position, const Attr *layout, int32_t rank) {
  if (rank == UNRANKED)
    return syntax_error(parser, position, "cannot have affine map for unranked memref type");
  if (layout->ints[LAYOUT_RANK] == rank) return true;
  if (layout->kind == ATTR_STRIDED)
    return syntax_error(parser, position, "expected the number of strides to match the rank");
  return syntax_error(parser, position,
                      "memref layout mismatch between rank and affine map: %d != %lld", rank,
                      (long long)layout->ints[LAYOUT_RANK]);
}

static bool check_memory_space(Parser *parser, const char *position, const Attr *space) {
  return space->kind == ATTR_INTEGER || space->kind == ATTR_STRING ||
         space->kind == ATTR_DICTIONARY || space->kind == ATTR_OPAQUE ||
         syntax_error(parser, position, "unsupported memory space Attribute");
}

// placement ::= [',' layout] [',' memory-space]. The identity layout and space 0 go without saying.
static bool parse_placement(Parser *parser, Type *memref) {
  const Attr *kept[2];
  size_t count = 0;
  for (bool is_first = true, has_space = false; !has_space && accept_char(parser, ',');
       is_first = false) {
    const char *position = parser->cursor;
    const Attr *attr = parse_attr(parser);
    if (!attr) return false;
    has_space = !is_first || !is_layout(attr);
    if (has_space ? !check_memory_space(parser, position, attr)
                  : !check_layout(parser, position, attr, memref->rank))
      return false;
    bool is_default = has_space ? attr->kind == ATTR_INTEGER && attr_int_value(attr) == 0
                                : attr->ints[LAYOUT_IS_IDENTITY];
    if (!is_default) kept[count++] = attr;
  }
  if (count) memref->parameters = attr_array(parser->context, kept, count);
  return true;
}

// memref ::= '<' shape type placement '>'
const Type *parse_memref(Parser *parser) {
  Type memref = {.kind = TYPE_MEMREF};
  bool is_parsed = expect_char(parser, '<', " in memref type") && parse_shape(parser, &memref) &&
                   parse_element(parser, &memref, fits_memref, "memref") &&
                   parse_placement(parser, &memref) && expect_char(parser, '>', " in memref type");
  return is_parsed ? finish_shaped(parser, &memref) : NULL;
}
