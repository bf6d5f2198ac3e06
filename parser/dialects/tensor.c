// The ops of `tensor`.
#include "parser/op_syntax.h"

// extract ::= operand '[' [operands] ']' [dictionary] ':' type
bool parse_tensor_extract(Parser *parser, OpState *state) {
  if (!parse_operand(parser, state) || !expect_char(parser, '[', "") ||
      !parse_operands(parser, state) || !expect_char(parser, ']', "") ||
      !parse_optional_dictionary(parser, &state->attributes) || !expect_char(parser, ':', ""))
    return false;
  const Type *tensor = parse_type(parser);
  if (!tensor) return false;
  vector_push(&state->result_types, type_element(tensor));
  for (size_t i = 0; i < state->names.count; i++)
    vector_push(&state->types, i ? type_scalar(parser->context, DTYPE_INDEX) : tensor);
  return resolve_operands(parser, state, TYPES_IN(state->types));
}
