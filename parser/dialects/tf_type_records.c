// The attributes of `tf_type` that describe a graph or a device. They are checked, and then kept as
// the text that TensorFlow prints.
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

static bool parse_field_name(Parser *parser, const char *name) {
  return expect_word(parser, name) && expect_char(parser, '=', "");
}

static bool parse_field(Parser *parser, const char *name, int64_t *value) {
  return parse_field_name(parser, name) && parse_int64(parser, value);
}

// bad-consumers ::= 'bad_consumers' '=' '[' [integer {',' integer}] ']'
static bool parse_bad_consumers(Parser *parser, Buffer *text) {
  if (!parse_field_name(parser, "bad_consumers") || !expect_char(parser, '[', "")) return false;
  if (accept_char(parser, ']')) return true;
  const char *lead = ", bad_consumers = [";
  do {
    int64_t version;
    if (!parse_int64(parser, &version)) return false;
    buffer_format(text, "%s%lld", lead, (long long)version);
    lead = ", ";
  } while (accept_char(parser, ','));
  buffer_append_char(text, ']');
  return expect_char(parser, ']', "");
}

// Two integer fields, in either order.
static bool parse_field_pair(Parser *parser, const char *first, const char *second, Buffer *text) {
  const char *names[] = {first, second};
  int64_t values[2];
  size_t leading = text_is(peek_word(parser), second);
  if (!parse_field(parser, names[leading], &values[leading]) || !expect_char(parser, ',', "") ||
      !parse_field(parser, names[!leading], &values[!leading]))
    return false;
  buffer_format(text, "%s = %lld, %s = %lld", first, (long long)values[0], second,
                (long long)values[1]);
  return true;
}

static bool parse_version(Parser *parser, Buffer *text) {
  return parse_field_pair(parser, "producer", "min_consumer", text) &&
         (!accept_char(parser, ',') || parse_bad_consumers(parser, text));
}

static bool parse_gpu_metadata(Parser *parser, Buffer *text) {
  return parse_field_pair(parser, "cc_major", "cc_minor", text);
}

const Attr *parse_tf_record(Parser *parser, Text mnemonic) {
  bool (*parse_body)(Parser *, Buffer *) = text_is(mnemonic, "full_type") ? parse_full_type
                                           : text_is(mnemonic, "version") ? parse_version
                                           : text_is(mnemonic, "gpu_device_metadata")
                                               ? parse_gpu_metadata
                                               : NULL;
  if (!parse_body || !expect_char(parser, '<', "")) return NULL;
  Buffer text = {0};
  buffer_format(&text, "tf_type.%.*s<", TEXT_ARGS(mnemonic));
  bool is_parsed = parse_body(parser, &text) && expect_char(parser, '>', "");
  buffer_append_char(&text, '>');
  const Attr *record = is_parsed ? attr_opaque(parser->context, buffer_text(&text)) : NULL;
  buffer_free(&text);
  return record;
}
