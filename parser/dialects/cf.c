// Branches between blocks.
#include "parser/op_syntax.h"

// target ::= block-name ['(' operands ':' types ')']
static bool parse_target(Parser *parser, OpState *state) {
  Block *target = parse_block_use(parser);
  if (!target) return false;
  vector_push(&state->successors, target);
  return !accept_char(parser, '(') ||
         (parse_typed_operands(parser, state) && expect_char(parser, ')', ""));
}

// br ::= target [dictionary]
bool parse_cf_br(Parser *parser, OpState *state) {
  return parse_target(parser, state) && parse_optional_dictionary(parser, &state->attributes);
}

// cond-br ::= operand ',' target ',' target [dictionary]
bool parse_cf_cond_br(Parser *parser, OpState *state) {
  if (!parse_operand(parser, state) ||
      !resolve_operands_as(parser, state, type_scalar(parser->context, DTYPE_I1)) ||
      !expect_char(parser, ',', "") || !parse_target(parser, state))
    return false;
  int64_t if_true = (int64_t)state->operands.count - 1;
  if (!expect_char(parser, ',', "") || !parse_cf_br(parser, state)) return false;
  int64_t if_false = (int64_t)state->operands.count - 1 - if_true;
  state_set_attr(parser, state, "operandSegmentSizes",
                 attr_dense_i32_array(parser->context, INTS(1, if_true, if_false)));
  return true;
}
