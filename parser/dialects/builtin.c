// Modules.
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
