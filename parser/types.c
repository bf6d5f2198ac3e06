// The builtin types, but for shaped ones.
#include "parser/syntax.h"

bool parse_types(Parser *parser, TypeVector *types) {
  do {
    const Type *type = parse_type(parser);
    if (!type) return false;
    vector_push(types, type);
  } while (accept_char(parser, ','));
  return true;
}

// '(' [types] ')'
static bool parse_parenthesized_types(Parser *parser, TypeVector *types) {
  if (!expect_char(parser, '(', "")) return false;
  return accept_char(parser, ')') || (parse_types(parser, types) && expect_char(parser, ')', ""));
}

bool parse_result_types(Parser *parser, TypeVector *types) {
  if (peek(parser) == '(') return parse_parenthesized_types(parser, types);
  const Type *type = parse_type(parser);
  if (type) vector_push(types, type);
  return type != NULL;
}

static bool expect_arrow(Parser *parser) {
  return accept_arrow(parser) || expected(parser, "'->' in function type");
}

// function ::= '(' [types] ')' '->' result-types
static const Type *parse_function(Parser *parser) {
  size_t base = parser->types.count;
  if (!parse_parenthesized_types(parser, &parser->types) || !expect_arrow(parser)) return NULL;
  size_t input_count = parser->types.count - base;
  if (!parse_result_types(parser, &parser->types)) return NULL;
  TypeSpan members = pop_types(parser, base);
  return type_intern(parser->context, &(Type){.kind = TYPE_FUNCTION,
                                              .members = members.items,
                                              .member_count = (uint32_t)members.count,
                                              .input_count = (uint32_t)input_count});
}

bool parse_function_parts(Parser *parser, TypeVector *inputs, TypeVector *results) {
  return parse_parenthesized_types(parser, inputs) && expect_arrow(parser) &&
         parse_result_types(parser, results);
}

const Type *parse_function_type(Parser *parser) {
  const char *position = parser->cursor;
  const Type *type = parse_type(parser);
  if (!type || type->kind == TYPE_FUNCTION) return type;
  syntax_error(parser, position, "expected function type");
  return NULL;
}

// complex ::= '<' type '>'
static const Type *parse_complex(Parser *parser) {
  if (!expect_char(parser, '<', " in complex type")) return NULL;
  const char *position = parser->cursor;
  const Type *part = parse_type(parser);
  if (!part || !expect_char(parser, '>', " in complex type")) return NULL;
  if (part->kind == TYPE_INTEGER || part->kind == TYPE_FLOAT)
    return type_complex(parser->context, part);
  syntax_error(parser, position, "invalid element type for complex");
  return NULL;
}

// tuple ::= '<' [types] '>'
static const Type *parse_tuple(Parser *parser) {
  size_t base = parser->types.count;
  if (!expect_char(parser, '<', " in tuple type")) return NULL;
  if (peek(parser) != '>' && !parse_types(parser, &parser->types)) return NULL;
  return expect_char(parser, '>', " in tuple type")
             ? type_tuple(parser->context, pop_types(parser, base))
             : NULL;
}

// integer ::= ('i' | 'si' | 'ui') digits. The width saturates.
static bool spells_integer(Text word, Signedness *signedness, uint32_t *width) {
  *signedness = text_starts_with(word, "s")   ? SIGNED
                : text_starts_with(word, "u") ? UNSIGNED
                                              : SIGNLESS;
  word = text_after(word, *signedness != SIGNLESS);
  if (word.size < 2 || word.data[0] != 'i') return false;
  *width = 0;
  for (size_t i = 1; i < word.size; i++) {
    if (!is_digit(word.data[i])) return false;
    if (*width <= WIDEST_INTEGER) *width = *width * 10 + (uint32_t)(word.data[i] - '0');
  }
  return true;
}

static const Type *parse_scalar(Parser *parser) {
  Context *context = parser->context;
  if (accept_word(parser, "f32")) return type_scalar(context, DTYPE_F32);
  if (accept_word(parser, "i32")) return type_scalar(context, DTYPE_I32);
  if (accept_word(parser, "i64")) return type_scalar(context, DTYPE_I64);
  if (accept_word(parser, "index")) return type_scalar(context, DTYPE_INDEX);
  if (accept_word(parser, "none")) return type_scalar(context, DTYPE_NONE);
  for (FloatKind kind = 0; kind < FLOAT_KIND_COUNT; kind++)
    if (accept_word(parser, float_formats[kind].name)) return type_float(context, kind);
  Text word = peek_word(parser);
  Signedness signedness;
  uint32_t width;
  if (!spells_integer(word, &signedness, &width)) {
    expected(parser, "non-function type");
  } else if (width > WIDEST_INTEGER) {
    skip_to(parser, word.data + word.size);
    syntax_error(parser, word.data, "integer bitwidth is limited to %d bits", WIDEST_INTEGER);
  } else {
    skip_to(parser, word.data + word.size);
    return type_integer(context, width, signedness);
  }
  return NULL;
}

static const Type *parse_any_type(Parser *parser) {
  if (accept_word(parser, "tensor")) return parse_tensor(parser);
  if (peek(parser) == '(') return parse_function(parser);
  if (peek(parser) == '!') return parse_dialect_type(parser);
  if (accept_word(parser, "complex")) return parse_complex(parser);
  if (accept_word(parser, "tuple")) return parse_tuple(parser);
  if (accept_word(parser, "vector")) return parse_vector(parser);
  if (accept_word(parser, "memref")) return parse_memref(parser);
  return parse_scalar(parser);
}

OUT_OF_LINE static const Type *parse_new_type(Parser *parser) {
  const char *position = parser->cursor;
  if (!enter_nesting(parser)) return NULL;
  const Type *type = parse_any_type(parser);
  leave_nesting(parser);
  if (!type || !check_nesting(parser, position, &type->nesting)) return NULL;
  if (*position == 't') remember_type(parser, position, type);
  return type;
}

const Type *parse_type(Parser *parser) {
  const Type *known = peek(parser) == 't' ? accept_known_type(parser) : NULL;
  return known ? known : parse_new_type(parser);
}
