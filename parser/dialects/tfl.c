// The `tfl` dialect.
#include "ir/dialects/tfl/tfl.h"

#include "parser/op_syntax.h"

const Type *parse_tfl_type(Parser *parser, Text mnemonic) {
  return text_is(mnemonic, "control") ? type_tfl_control(parser->context) : NULL;
}

// bytes ::= ':' hex-string
static const Attr *parse_const_bytes(Parser *parser) {
  const Name *bytes = expect_char(parser, ':', "") ? parse_hex_string(parser) : NULL;
  if (!bytes) return NULL;
  Buffer *spelling = &parser->bytes;
  spelling->size = 0;
  buffer_append_string(spelling, "tfl<const_bytes : \"0x");
  for (size_t i = 0; i < bytes->size; i++) buffer_format(spelling, "%02X", (uint8_t)bytes->data[i]);
  buffer_append_string(spelling, "\">");
  return attr_opaque(parser->context, buffer_text(spelling));
}

const Attr *parse_tfl_attr(Parser *parser, Text mnemonic) {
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
