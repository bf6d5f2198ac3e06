// The pieces that op forms share: operands, their types, and attributes.
#include "parser/op_syntax.h"

bool parse_operand(Parser *parser, OpState *state) {
  vector_reserve(&state->names, 1);
  return parse_value_use(parser, &state->names.items[state->names.count++]);
}

bool parse_operands(Parser *parser, OpState *state) {
  for (bool has_more = peek(parser) == '%'; has_more; has_more = accept_char(parser, ','))
    if (!parse_operand(parser, state)) return false;
  return true;
}

static inline bool resolve_operand(Parser *parser, OpState *state, size_t index, const Type *type) {
  Value *value = resolve_value(parser, &state->names.items[index], type);
  vector_push(&state->operands, value);
  return value != NULL;
}

bool resolve_operands(Parser *parser, OpState *state, TypeSpan types) {
  size_t count = state->names.count;
  if (types.count != count)
    return syntax_error(parser, state->location.position, "expected %zu operand type%s but had %zu",
                        count, plural_ending(count), types.count);
  for (size_t i = 0; i < count; i++)
    if (!resolve_operand(parser, state, i, types.items[i])) return false;
  state->names.count = 0;
  return true;
}

bool resolve_operands_as(Parser *parser, OpState *state, const Type *type) {
  for (size_t i = 0; i < state->names.count; i++)
    if (!resolve_operand(parser, state, i, type)) return false;
  state->names.count = 0;
  return true;
}

bool parse_typed_operands(Parser *parser, OpState *state) {
  if (peek(parser) != '%') return true;
  state->types.count = 0;
  return parse_operands(parser, state) && expect_char(parser, ':', "") &&
         parse_types(parser, &state->types) &&
         resolve_operands(parser, state, TYPES_IN(state->types));
}

bool parse_result_type(Parser *parser, OpState *state) {
  const Type *type = parse_type(parser);
  if (type) vector_push(&state->result_types, type);
  return type != NULL;
}

bool apply_signature(Parser *parser, OpState *state, const Type *function) {
  TypeSpan results = type_results(function);
  for (size_t i = 0; i < results.count; i++) vector_push(&state->result_types, results.items[i]);
  return resolve_operands(parser, state, type_inputs(function));
}

bool parse_op_types(Parser *parser, OpState *state) {
  if (peek(parser) != '(') {
    const Type *aliased = parse_function_type(parser);
    return aliased && apply_signature(parser, state, aliased);
  }
  size_t base = parser->types.count;
  return parse_function_parts(parser, &parser->types, &state->result_types) &&
         resolve_operands(parser, state, pop_types(parser, base));
}

bool parse_signature(Parser *parser, OpState *state) {
  return expect_char(parser, ':', "") && parse_op_types(parser, state);
}

void state_set_attr(Parser *parser, OpState *state, const char *name, const Attr *value) {
  state->attributes = dictionary_set(parser->context, state->attributes, name, value);
}

bool parse_string_attr(Parser *parser, OpState *state, const char *name) {
  Text text;
  if (peek(parser) != '"') return expected(parser, "a string for '%s'", name);
  if (!parse_string(parser, &text)) return false;
  state_set_attr(parser, state, name, attr_string(parser->context, text));
  return true;
}

bool parse_keyword_attributes(Parser *parser, OpState *state) {
  if (!accept_word(parser, "attributes")) return true;
  if (peek(parser) != '{') return expected(parser, "'{' in attribute dictionary");
  return parse_optional_dictionary(parser, &state->attributes);
}
