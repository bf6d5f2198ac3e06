// The builtin attributes, but for tensor constants and locations.
#include "parser/syntax.h"

// array ::= '[' [attr {',' attr}] ']'
static const Attr *parse_array(Parser *parser) {
  size_t base = parser->attrs.count;
  if (peek(parser) != ']') {
    do {
      const Attr *item = parse_attr(parser);
      if (!item) return NULL;
      vector_push(&parser->attrs, item);
    } while (accept_char(parser, ','));
  }
  if (!accept_char(parser, ']') && !expected(parser, "',' or ']'")) return NULL;
  size_t count = parser->attrs.count - base;
  parser->attrs.count = base;
  return attr_array(parser->context, count ? parser->attrs.items + base : NULL, count);
}

// Printed dictionaries are sorted, so `seen` is filled only once a name is out of order.
static bool is_repeated(const NamedAttrVector *entries, size_t base, const Name *name, Map *seen) {
  if (!seen->count) {
    if (entries->count == base ||
        text_compare(name_text(vector_last(entries).name), name_text(name)) < 0)
      return false;
    for (size_t i = base; i < entries->count; i++) map_add(seen, entries->items[i].name);
  }
  return !map_add(seen, name);
}

// entry ::= (word | string) ['=' attr]
static bool parse_entry(Parser *parser, size_t base, Map *seen) {
  const char *position = parser->cursor;
  const Name *name = parse_word_or_string(parser, "attribute name");
  if (!name) return false;
  if (!name->size) return syntax_error(parser, position, "expected valid attribute name");
  if (is_repeated(&parser->entries, base, name, seen))
    return syntax_error(parser, position, "duplicate key '%s' in dictionary attribute", name->data);
  const Attr *value = accept_char(parser, '=') ? parse_attr(parser) : attr_unit(parser->context);
  if (value) vector_push(&parser->entries, (NamedAttr){name, value});
  return value != NULL;
}

// dictionary ::= '{' [entry {',' entry}] '}'
const Attr *parse_dictionary(Parser *parser) {
  if (!expect_char(parser, '{', " in attribute dictionary")) return NULL;
  size_t base = parser->entries.count;
  Map seen = {0};
  bool is_valid = true;
  if (peek(parser) != '}') {
    do is_valid = parse_entry(parser, base, &seen);
    while (is_valid && accept_char(parser, ','));
  }
  map_free(&seen);
  if (!is_valid || !expect_char(parser, '}', " in attribute dictionary")) return NULL;
  size_t count = parser->entries.count - base;
  parser->entries.count = base;
  return dictionary_intern(parser->context, count ? parser->entries.items + base : NULL, count);
}

bool parse_optional_dictionary(Parser *parser, const Attr **dictionary) {
  if (peek(parser) != '{') return true;
  const Attr *parsed = parse_dictionary(parser);
  if (parsed) *dictionary = dictionary_merge(parser->context, *dictionary, parsed);
  return parsed != NULL;
}

// number [':' type]
static const Attr *parse_typed_number(Parser *parser) {
  Number number;
  if (!parse_number(parser, &number)) return NULL;
  const Type *type = accept_char(parser, ':')
                         ? parse_type(parser)
                         : type_scalar(parser->context, number.is_float ? DTYPE_F64 : DTYPE_I64);
  if (!type) return NULL;
  if (type->kind != TYPE_FLOAT &&
      (number.is_float || (type->kind != TYPE_INTEGER && type->kind != TYPE_INDEX))) {
    syntax_error(parser, number.position, "%s not valid for specified type",
                 number.is_float ? "floating point value" : "integer literal");
    return NULL;
  }
  void *element = buffer_reserve(&parser->bytes, element_size(type));
  return store_number(parser, &number, type, element)
             ? attr_from_element(parser->context, type, element)
             : NULL;
}

// string [':' type]
static const Attr *parse_typed_string(Parser *parser) {
  Text text;
  if (!parse_string(parser, &text)) return NULL;
  Attr string = {.kind = ATTR_STRING, .name = name_intern(parser->context, text)};
  if (accept_char(parser, ':') && !(string.type = parse_type(parser))) return NULL;
  if (string.type && string.type->kind == TYPE_NONE) string.type = NULL;
  return attr_intern(parser->context, &string);
}

// symbol-ref ::= symbol-name {'::' symbol-name}
static const Attr *parse_symbol_ref(Parser *parser) {
  Attr reference = {.kind = ATTR_SYMBOL_REF, .name = parse_symbol_name(parser)};
  if (!reference.name) return NULL;
  size_t base = parser->attrs.count;
  while (parser->cursor[0] == ':' && parser->cursor[1] == ':') {
    skip_to(parser, parser->cursor + 2);
    const Name *nested = parse_symbol_name(parser);
    if (!nested) return NULL;
    vector_push(&parser->attrs, attr_symbol_ref(parser->context, nested));
  }
  size_t count = parser->attrs.count - base;
  parser->attrs.count = base;
  return attr_intern_with_items(parser->context, reference,
                                count ? parser->attrs.items + base : NULL, count);
}

const Type *parse_constant_type(Parser *parser) {
  if (!expect_char(parser, ':', "")) return NULL;
  const char *position = parser->cursor, *problem = NULL;
  const Type *type = parse_type(parser);
  if (!type) return NULL;
  if (!type_is_shaped(type))
    problem = "elements literal must be a shaped type";
  else if (!type_has_static_shape(type))
    problem = "elements literal type must have static shape";
  else if (type_element_count(type) == DYNAMIC)
    problem = "elements literal type has more than 2^63 elements";
  return !problem || syntax_error(parser, position, "%s", problem) ? type : NULL;
}

// distinct ::= '[' integer ']' '<' [attr] '>'
static const Attr *parse_distinct(Parser *parser) {
  Context *context = parser->context;
  const char *position = parser->cursor;
  int64_t number;
  if (!expect_char(parser, '[', " after 'distinct'") || !parse_int64(parser, &number) ||
      !expect_char(parser, ']', " to close distinct ID") ||
      !expect_char(parser, '<', " after distinct ID"))
    return NULL;
  const Attr *wrapped = peek(parser) == '>' ? attr_unit(context) : parse_attr(parser);
  if (!wrapped || !expect_char(parser, '>', " to close distinct attribute")) return NULL;
  const Name *name = name_intern(context, (Text){(const char *)&number, sizeof number});
  const Attr *earlier = map_get(&parser->distincts, name);
  if (earlier && earlier != wrapped) {
    syntax_error(parser, position, "referenced attribute does not match previous definition: %s",
                 attr_text(context, earlier));
    return NULL;
  }
  map_set(&parser->distincts, name, (void *)wrapped);
  return attr_intern_with_items(context, (Attr){.kind = ATTR_DISTINCT, .name = name}, &wrapped, 1);
}

static const Attr *parse_type_attr(Parser *parser) {
  size_t reported = parser->context->diagnostics.count;
  const char *position = parser->cursor;
  const Type *type = parse_type(parser);
  if (type) return attr_type(parser->context, type);
  if (parser->cursor == position) {
    parser->context->diagnostics.count = reported;
    expected(parser, "attribute value");
  }
  return NULL;
}

static const Attr *parse_any_attr(Parser *parser) {
  char first = peek(parser);
  if (first == '"') return parse_typed_string(parser);
  if (is_digit(first) || first == '-') return parse_typed_number(parser);
  if (first == '{') return parse_dictionary(parser);
  if (first == '@') return parse_symbol_ref(parser);
  if (first == '#') return parse_dialect_attr(parser);
  if (accept_char(parser, '[')) return parse_array(parser);
  if (accept_word(parser, "true")) return attr_bool(parser->context, true);
  if (accept_word(parser, "false")) return attr_bool(parser->context, false);
  if (accept_word(parser, "dense")) return parse_dense(parser);
  if (accept_word(parser, "loc")) return parse_location(parser);
  if (accept_word(parser, "unit")) return attr_unit(parser->context);
  if (accept_word(parser, "array")) return parse_dense_array(parser);
  if (accept_word(parser, "dense_resource")) return parse_dense_resource(parser);
  if (accept_word(parser, "sparse")) return parse_sparse(parser);
  if (accept_word(parser, "affine_map")) return parse_affine(parser, ATTR_AFFINE_MAP);
  if (accept_word(parser, "affine_set")) return parse_affine(parser, ATTR_INTEGER_SET);
  if (accept_word(parser, "strided")) return parse_strided(parser);
  if (accept_word(parser, "distinct")) return parse_distinct(parser);
  if (accept_word(parser, "opaque")) return parse_opaque_elements(parser);
  return parse_type_attr(parser);
}

const Attr *parse_attr(Parser *parser) {
  const char *position = parser->cursor;
  if (!enter_nesting(parser)) return NULL;
  const Attr *attr = parse_any_attr(parser);
  leave_nesting(parser);
  return attr && check_nesting(parser, position, &attr->nesting) ? attr : NULL;
}
