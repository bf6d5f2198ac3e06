// Structured control flow.
#include "parser/op_syntax.h"

// if ::= operand ['->' result-types] region ['else' region] [dictionary]
bool parse_scf_if(Parser *parser, OpState *state) {
  if (!parse_operand(parser, state) ||
      !resolve_operands_as(parser, state, type_scalar(parser->context, DTYPE_I1)) ||
      (accept_arrow(parser) && !parse_result_types(parser, &state->result_types)) ||
      !parse_single_block(parser, state, NULL, 0))
    return false;
  if (!accept_word(parser, "else"))
    state_add_region(parser, state);
  else if (!parse_single_block(parser, state, NULL, 0))
    return false;
  return parse_optional_dictionary(parser, &state->attributes);
}

typedef VECTOR(EntryArgument) LoopVariables;

// variables ::= ['(' [value-name '=' operand {',' value-name '=' operand}] ')']
static bool parse_variables(Parser *parser, OpState *state, LoopVariables *variables) {
  if (!accept_char(parser, '(') || accept_char(parser, ')')) return true;
  do {
    EntryArgument variable = {.location.position = parser->cursor};
    if (!parse_value_name(parser, &variable.name) || !expect_char(parser, '=', "") ||
        !parse_operand(parser, state))
      return false;
    vector_push(variables, variable);
  } while (accept_char(parser, ','));
  return expect_char(parser, ')', "");
}

// while ::= variables ':' function-type region 'do' region ['attributes' dictionary]
bool parse_scf_while(Parser *parser, OpState *state) {
  LoopVariables variables = {0};
  bool is_parsed = parse_variables(parser, state, &variables) && parse_signature(parser, state);
  for (size_t i = 0; is_parsed && i < variables.count; i++)
    variables.items[i].type = state->operands.items[i]->type;
  is_parsed = is_parsed && parse_region(parser, state, variables.items, variables.count) &&
              expect_word(parser, "do") && parse_region(parser, state, NULL, 0) &&
              parse_keyword_attributes(parser, state);
  vector_free(&variables);
  return is_parsed;
}
