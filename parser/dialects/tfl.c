// The `tfl` dialect. Its attributes are kept as their spellings, once those are known to be sound.
#include "ir/dialects/tfl/tfl.h"

#include "parser/op_syntax.h"

static const struct Enumeration {
  const char *mnemonic, *cases[2];
} enumerations[] = {
    {"mirror_pad_attr", {"REFLECT", "SYMMETRIC"}},
    {"lstm_kernel_type_attr", {"FULL", "BASIC"}},
    {"dimension_type_attr", {"DENSE", "SPARSE_CSR"}},
};

const Type *parse_tfl_type(Parser *parser, Text mnemonic) {
  return text_is(mnemonic, "control") ? type_tfl_control(parser->context) : NULL;
}

static Buffer *start_spelling(Parser *parser) {
  parser->bytes.size = 0;
  return &parser->bytes;
}

static const Attr *parse_case(Parser *parser, const struct Enumeration *enumeration) {
  for (size_t i = 0; i < COUNT_OF(enumeration->cases); i++) {
    if (!accept_word(parser, enumeration->cases[i])) continue;
    buffer_format(start_spelling(parser), "tfl<%s %s>", enumeration->mnemonic,
                  enumeration->cases[i]);
    return attr_opaque(parser->context, buffer_text(&parser->bytes));
  }
  expected(parser, "%s or %s", enumeration->cases[0], enumeration->cases[1]);
  return NULL;
}

// bytes ::= ':' hex-string
static const Attr *parse_const_bytes(Parser *parser) {
  const Name *bytes = expect_char(parser, ':', "") ? parse_hex_string(parser) : NULL;
  if (!bytes) return NULL;
  Buffer *spelling = start_spelling(parser);
  buffer_append_string(spelling, "tfl<const_bytes : \"0x");
  for (size_t i = 0; i < bytes->size; i++) buffer_format(spelling, "%02X", (uint8_t)bytes->data[i]);
  buffer_append_string(spelling, "\">");
  return attr_opaque(parser->context, buffer_text(spelling));
}

static const Attr *parse_sparsity(Parser *parser, Text mnemonic) {
  Text body = {0};
  if (peek(parser) != '<' ? !expect_char(parser, '<', "") : !parse_balanced(parser, &body))
    return NULL;
  skip_to(parser, parser->cursor);
  buffer_format(start_spelling(parser), "tfl.%.*s", TEXT_ARGS(mnemonic));
  buffer_append_text(&parser->bytes, body);  // It may hold a NUL.
  return attr_opaque(parser->context, buffer_text(&parser->bytes));
}

const Attr *parse_tfl_attr(Parser *parser, Text mnemonic) {
  for (size_t i = 0; i < COUNT_OF(enumerations); i++)
    if (text_is(mnemonic, enumerations[i].mnemonic)) return parse_case(parser, &enumerations[i]);
  if (text_is(mnemonic, "sparsity_parameter") || text_is(mnemonic, "dimension_metadata"))
    return parse_sparsity(parser, mnemonic);
  return text_is(mnemonic, "const_bytes") ? parse_const_bytes(parser) : NULL;
}

// binary ::= operands [dictionary] ':' type
//          | '(' operands ')' ['<' dictionary '>'] [dictionary] ':' function-type
bool parse_tfl_binary(Parser *parser, OpState *state) {
  if (!accept_char(parser, '('))
    return parse_operands(parser, state) && parse_optional_dictionary(parser, &state->attributes) &&
           expect_char(parser, ':', "") && parse_result_type(parser, state) &&
           resolve_operands_as(parser, state, state->result_types.items[0]);
  if (!parse_operands(parser, state) || !expect_char(parser, ')', "")) return false;
  if (accept_char(parser, '<') && !(parse_optional_dictionary(parser, &state->properties) &&
                                    expect_char(parser, '>', " to close properties")))
    return false;
  return parse_optional_dictionary(parser, &state->attributes) && parse_signature(parser, state);
}

// control-node ::= ['(' [operands] ')'] 'controls' generic-op [dictionary]
bool parse_tfl_control_node(Parser *parser, OpState *state) {
  const Type *control = type_tfl_control(parser->context);
  if (accept_char(parser, '(') && !(parse_operands(parser, state) && expect_char(parser, ')', "")))
    return false;
  if (!resolve_operands_as(parser, state, control) || !expect_word(parser, "controls"))
    return false;
  const Op *yield = parse_wrapped_op(parser, state);
  if (!yield) return false;
  for (size_t i = 0; i < yield->operand_count; i++)
    vector_push(&state->result_types, op_operand_type(yield, i));
  vector_push(&state->result_types, control);
  return parse_optional_dictionary(parser, &state->attributes);
}
