// #tf_type.full_type, a tree that is checked and then kept as the text that TensorFlow prints.
#include "parser/syntax.h"

static const char *const full_type_names[] = {
    "any",     "array",    "bfloat16", "bool",     "callable",       "complex128", "complex64",
    "dataset", "double",   "encoded",  "float",    "for_each",       "half",       "int16",
    "int32",   "int64",    "int8",     "iterator", "legacy_variant", "literal",    "mutex_lock",
    "named",   "optional", "product",  "ragged",   "shape_tensor",   "string",     "tensor",
    "uint16",  "uint32",   "uint64",   "uint8",    "unset",          "var"};

static bool parse_full_type_name(Parser *parser, Buffer *text) {
  for (size_t i = 0; i < COUNT_OF(full_type_names); i++) {
    if (!accept_word(parser, full_type_names[i])) continue;
    buffer_append_string(text, full_type_names[i]);
    return true;
  }
  return syntax_error(parser, parser->cursor, "unknown full type '%.*s'",
                      TEXT_ARGS(peek_word(parser)));
}

static bool parse_full_type(Parser *parser, Buffer *text);

static bool parse_full_type_arguments(Parser *parser, Buffer *text) {
  if (accept_char(parser, '>')) return true;
  if (!enter_nesting(parser)) return false;
  const char *lead = "<";
  do {
    buffer_append_string(text, lead);
    if (!parse_full_type(parser, text)) return false;
    lead = ", ";
  } while (accept_char(parser, ','));
  leave_nesting(parser);
  buffer_append_char(text, '>');
  return expect_char(parser, '>', "");
}

// full-type ::= word ['<' [full-type {',' full-type}] '>'] [string | integer]
static bool parse_full_type(Parser *parser, Buffer *text) {
  if (!parse_full_type_name(parser, text) ||
      (accept_char(parser, '<') && !parse_full_type_arguments(parser, text)))
    return false;
  if (peek(parser) == ',' || peek(parser) == '>') return true;
  const char *position = parser->cursor;
  const Attr *value = parse_attr(parser);
  if (!value) return false;
  if (value->kind != ATTR_STRING && value->kind != ATTR_INTEGER)
    return syntax_error(parser, position, "expected a string or an integer in a full type");
  buffer_format(text, " %s", attr_text(parser->context, value));
  return true;
}

const Attr *parse_tf_full_type(Parser *parser) {
  if (!expect_char(parser, '<', "")) return NULL;
  Buffer text = {0};
  buffer_append_string(&text, "tf_type.full_type<");
  bool is_parsed = parse_full_type(parser, &text) && expect_char(parser, '>', "");
  buffer_append_char(&text, '>');
  const Attr *type = is_parsed ? attr_opaque(parser->context, buffer_text(&text)) : NULL;
  buffer_free(&text);
  return type;
}
