// Modules and casts.
#include "parser/op_syntax.h"

// module ::= [symbol-name] ['attributes' dictionary] region
bool parse_builtin_module(Parser *parser, OpState *state) {
  if (peek(parser) == '@') {
    const Name *name = parse_symbol_name(parser);
    if (!name) return false;
    state_set_attr(parser, state, "sym_name", attr_string(parser->context, name_text(name)));
  }
  Region *body =
      parse_keyword_attributes(parser, state) ? parse_region(parser, state, NULL, 0) : NULL;
  if (body) ensure_terminator(parser, state, body);
  return body != NULL;
}

// cast ::= [operands ':' types] 'to' types [dictionary]
bool parse_builtin_cast(Parser *parser, OpState *state) {
  return parse_typed_operands(parser, state) && expect_word(parser, "to") &&
         parse_types(parser, &state->result_types) &&
         parse_optional_dictionary(parser, &state->attributes);
}

// The form that casts of one value share: operand [dictionary] ':' type 'to' type
bool parse_cast(Parser *parser, OpState *state) {
  if (!parse_operand(parser, state) || !parse_optional_dictionary(parser, &state->attributes) ||
      !expect_char(parser, ':', ""))
    return false;
  const Type *from = parse_type(parser);
  return from && resolve_operands_as(parser, state, from) && expect_word(parser, "to") &&
         parse_result_type(parser, state);
}
