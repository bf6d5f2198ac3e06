// What MLIR and TensorFlow once printed, where it has one modern meaning. `!tf.` and `#tf.` are in
// the table of dialect_symbols.c.
#include "parser/op_syntax.h"

// Some of these are also how `func` and `builtin` ops are still written for short.
static const struct {
  const char *old;
  Opcode modern;
} renamed_ops[] = {
    {"addf", OP_arith_addf},
    {"addi", OP_arith_addi},
    {"br", OP_cf_br},
    {"call", OP_func_call},
    {"call_indirect", OP_func_call_indirect},
    {"cond_br", OP_cf_cond_br},
    {"constant", OP_arith_constant},
    {"divf", OP_arith_divf},
    {"func", OP_func_func},
    {"module", OP_builtin_module},
    {"mulf", OP_arith_mulf},
    {"muli", OP_arith_muli},
    {"return", OP_func_return},
    {"subf", OP_arith_subf},
    {"subi", OP_arith_subi},
    {"tensor_cast", OP_tensor_cast},
    {"unrealized_conversion_cast", OP_builtin_unrealized_conversion_cast},
};

const OpDef *find_renamed_op(Text name) {
  text_take_prefix(&name, "std.");
  if (text_is(name, "builtin.func")) name = text_of("func");
  for (size_t i = 0; name.size && i < COUNT_OF(renamed_ops); i++)
    if (name.data[0] == renamed_ops[i].old[0] && text_is(name, renamed_ops[i].old))
      return &op_defs[renamed_ops[i].modern];
  return NULL;
}

// `constant` was one op for values and for functions, and still is the short name of the latter.
bool is_at_function_constant(Parser *parser) {
  const char *start = parser->cursor;
  size_t reported = parser->context->diagnostics.count;
  unsigned depth = parser->depth;
  bool is_function = (peek(parser) != '{' || parse_dictionary(parser)) && peek(parser) == '@';
  parser->cursor = start;
  parser->context->diagnostics.count = reported;
  parser->depth = depth;
  return is_function;
}

void respell_old_attrs(Parser *parser, OpState *state) {
  if (state->def->opcode != OP_func_func || dictionary_get(state->attributes, "function_type"))
    return;
  state_set_attr(parser, state, "function_type", dictionary_get(state->attributes, "type"));
  state_set_attr(parser, state, "type", NULL);
}

// opaque ::= '<' string ',' string '>' ':' type
//
// TensorFlow's own held a serialised tensor. Any other stood for a constant that was left out.
const Attr *parse_opaque_elements(Parser *parser) {
  Text text;
  if (!expect_char(parser, '<', " after 'opaque'") || !parse_string(parser, &text)) return NULL;
  bool is_proto = text_is(text, "tf");
  if (!expect_char(parser, ',', "")) return NULL;
  Attr elements = {.kind = ATTR_DENSE_RESOURCE, .name = name_of(parser->context, "__elided__")};
  if (is_proto) elements = (Attr){.kind = ATTR_TF_PROTO, .name = parse_hex_string(parser)};
  bool is_parsed = (is_proto ? elements.name != NULL : parse_string(parser, &text)) &&
                   expect_char(parser, '>', "") && (elements.type = parse_constant_type(parser));
  return is_parsed ? attr_intern(parser->context, &elements) : NULL;
}
