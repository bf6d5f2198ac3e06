#include "parser/op_syntax.h"

// constant ::= [dictionary] attr
bool parse_arith_constant(Parser *parser, OpState *state) {
  if (!parse_optional_dictionary(parser, &state->attributes)) return false;
  const char *position = parser->cursor;
  const Attr *value = parse_attr(parser);
  if (!value) return false;
  if (!attr_satisfies(value, state->def->attrs[0].constraint))
    return syntax_error(parser, position,
                        "invalid kind of attribute specified: expected one that has a type");
  state_set_attr(parser, state, "value", value);
  vector_push(&state->result_types, value->type);
  return true;
}
