// The ops of `mhlo` and `chlo`, and their attributes.
#include "parser/op_syntax.h"

// Appends text with each run of space as one blank, and none that pads a bracket or ends a list.
static void append_on_one_line(Buffer *out, Text text) {
  const char *end = text.data + text.size;
  for (const char *c = text.data; c < end;) {
    const char *next = c + 1;
    while (next < end && is_space(*next)) next++;
    char following = next < end ? *next : '>';
    if (*c != ',' || following != '>') buffer_append_char(out, *c);
    if (next > c + 1 && !strchr("<[", *c) && !strchr(">],", following))
      buffer_append_char(out, ' ');
    c = next;
  }
}

const Attr *parse_hlo_attr(Parser *parser) {
  Text name = peek_suffix(parser), body = {0};
  parser->cursor = name.data + name.size;
  if (peek(parser) == '<' && !parse_balanced(parser, &body)) return NULL;
  skip_to(parser, parser->cursor);
  Buffer *spelling = &parser->bytes;
  spelling->size = 0;
  buffer_append_text(spelling, name);
  if (body.size && (text_find(body, "\"") || text_find(body, "//")))
    buffer_append_text(spelling, body);
  else if (body.size)
    append_on_one_line(spelling, body);
  return attr_opaque(parser->context, buffer_text(spelling));
}

static bool parse_attrs_and_signature(Parser *parser, OpState *state) {
  return parse_optional_dictionary(parser, &state->attributes) && parse_signature(parser, state);
}

// The type of one operand, in a form that names only the result's.
static const Type *implied_type(Parser *parser, const OpState *state, const Type *result,
                                size_t index) {
  if (state->def->opcode == OP_mhlo_tuple && result->kind == TYPE_TUPLE &&
      index < result->member_count)
    return result->members[index];
  const Type *element = type_element(result);
  if (state->def->opcode == OP_mhlo_complex && element->kind == TYPE_COMPLEX)
    return type_with_element(parser->context, result, element->element);
  return result;
}

// plain ::= operands [dictionary] ':' (function-type | [predicate-type ','] type)
bool parse_hlo_plain(Parser *parser, OpState *state) {
  if (!parse_operands(parser, state) || !parse_optional_dictionary(parser, &state->attributes) ||
      !expect_char(parser, ':', ""))
    return false;
  const Type *type = parse_type(parser);
  if (type && type->kind == TYPE_FUNCTION) return apply_signature(parser, state, type);
  if (type && state->def->opcode == OP_mhlo_select) {
    vector_push(&state->types, type);
    type = expect_char(parser, ',', "") ? parse_type(parser) : NULL;
  }
  if (!type) return false;
  vector_push(&state->result_types, type);
  for (size_t i = state->types.count; i < state->names.count; i++)
    vector_push(&state->types, implied_type(parser, state, type, i));
  return resolve_operands(parser, state, TYPES_IN(state->types));
}

// constant ::= [dictionary] attr | '(' ')' dictionary ':' function-type
bool parse_mhlo_constant(Parser *parser, OpState *state) {
  if (accept_char(parser, '('))
    return expect_char(parser, ')', "") && parse_attrs_and_signature(parser, state);
  if (!parse_optional_dictionary(parser, &state->attributes)) return false;
  const Attr *value = parse_constrained_attr(parser, &(AttrConstraint){.form = FORM_TYPED});
  if (!value) return false;
  state_set_attr(parser, state, "value", value);
  vector_push(&state->result_types, value->type);
  return true;
}

static bool parse_parenthesized_operands(Parser *parser, OpState *state) {
  return expect_char(parser, '(', "") && parse_operands(parser, state) &&
         expect_char(parser, ')', "");
}

// custom-call ::= symbol '(' operands ')' [dictionary] ':' function-type
bool parse_mhlo_custom_call(Parser *parser, OpState *state) {
  const Name *target = parse_symbol_name(parser);
  if (!target) return false;
  state_set_attr(parser, state, "call_target_name",
                 attr_string(parser->context, name_text(target)));
  return parse_parenthesized_operands(parser, state) && parse_attrs_and_signature(parser, state);
}

// ints ::= '[' [item {',' item}] ']', where with `are_pairs` an item is itself two in brackets.
static bool parse_ints(Parser *parser, IntVector *values, bool are_pairs) {
  if (!expect_char(parser, '[', "")) return false;
  if (accept_char(parser, ']')) return true;
  do {
    int64_t value = accept_word(parser, "true");
    size_t before = values->count;
    if (are_pairs ? !parse_ints(parser, values, false)
                  : !value && !accept_word(parser, "false") && !parse_int64(parser, &value))
      return false;
    if (!are_pairs) vector_push(values, value);
    if (are_pairs && values->count != before + 2) return expected(parser, "a pair of numbers");
  } while (accept_char(parser, ','));
  return expect_char(parser, ']', "");
}

static bool parse_ints_attr(Parser *parser, OpState *state, const char *name, DType dtype,
                            bool are_pairs) {
  Context *context = parser->context;
  IntVector values = {0};
  bool is_parsed = expect_char(parser, '=', "") && parse_ints(parser, &values, are_pairs);
  int64_t count = (int64_t)values.count;
  const Type *type = type_tensor(context, are_pairs ? INTS(count / 2, 2) : INTS(count),
                                 type_scalar(context, dtype));
  if (is_parsed) state_set_attr(parser, state, name, dense_from_ints(context, type, values.items));
  vector_free(&values);
  return is_parsed;
}

// window-entry ::= ('stride' | 'pad' | 'lhs_dilate' | 'rhs_dilate' | 'reverse') '=' ints
static bool parse_window_entry(Parser *parser, OpState *state) {
  if (accept_word(parser, "stride"))
    return parse_ints_attr(parser, state, "window_strides", DTYPE_I64, false);
  if (accept_word(parser, "pad")) return parse_ints_attr(parser, state, "padding", DTYPE_I64, true);
  if (accept_word(parser, "lhs_dilate"))
    return parse_ints_attr(parser, state, "lhs_dilation", DTYPE_I64, false);
  if (accept_word(parser, "rhs_dilate"))
    return parse_ints_attr(parser, state, "rhs_dilation", DTYPE_I64, false);
  if (accept_word(parser, "reverse"))
    return parse_ints_attr(parser, state, "window_reversal", DTYPE_I1, false);
  return expected(parser, "stride, pad, lhs_dilate, rhs_dilate or reverse");
}

static bool parse_layouts(Parser *parser, OpState *state) {
  const Attr *layouts = parse_convolution_layouts(parser, &attr_defs[ATTR_DEF_mhlo_conv]);
  if (layouts) state_set_attr(parser, state, "dimension_numbers", layouts);
  return layouts != NULL;
}

// convolution ::= '(' operands ')' 'dim_numbers' '=' layouts ','
//                 'window' '=' '{' [window-entry {',' window-entry}] '}' [dictionary] ':'
//                 function-type
bool parse_mhlo_convolution(Parser *parser, OpState *state) {
  if (!parse_parenthesized_operands(parser, state) || !expect_word(parser, "dim_numbers") ||
      !expect_char(parser, '=', "") || !parse_layouts(parser, state) ||
      !expect_char(parser, ',', "") || !expect_word(parser, "window") ||
      !expect_char(parser, '=', "") || !expect_char(parser, '{', ""))
    return false;
  for (bool has_entry = peek(parser) != '}'; has_entry; has_entry = accept_char(parser, ','))
    if (!parse_window_entry(parser, state)) return false;
  return expect_char(parser, '}', "") && parse_attrs_and_signature(parser, state);
}

// inputs ::= '(' operand 'init' ':' operand ')' {',' ...}. The initial values go after all inputs.
static bool parse_reduced_inputs(Parser *parser, OpState *state) {
  do {
    if (!expect_char(parser, '(', "") || !parse_operand(parser, state) ||
        !expect_word(parser, "init") || !expect_char(parser, ':', "") ||
        !parse_operand(parser, state) || !expect_char(parser, ')', ""))
      return false;
  } while (accept_char(parser, ','));
  size_t count = state->names.count;
  const ValueName *written =
      arena_copy(&parser->arena, state->names.items, count * sizeof(ValueName));
  for (size_t i = 0; i < count; i++) state->names.items[i / 2 + i % 2 * (count / 2)] = written[i];
  return true;
}

static bool parse_reducer_argument(Parser *parser, EntryArgument *argument) {
  argument->location = (Location){.position = parser->cursor};
  return parse_value_name(parser, &argument->name) && expect_char(parser, ':', "") &&
         (argument->type = parse_type(parser)) &&
         parse_trailing_location(parser, &argument->location);
}

// reducer ::= 'reducer' {'(' argument ',' argument ')'} region, with one pair for each input
static bool parse_reducer(Parser *parser, OpState *state) {
  size_t count = state->operands.count / 2;
  EntryArgument *arguments = ARENA_ARRAY(&parser->arena, EntryArgument, 2 * count);
  if (!expect_word(parser, "reducer")) return false;
  for (size_t i = 0; i < count; i++)
    if (!expect_char(parser, '(', "") || !parse_reducer_argument(parser, &arguments[i]) ||
        !expect_char(parser, ',', "") || !parse_reducer_argument(parser, &arguments[count + i]) ||
        !expect_char(parser, ')', ""))
      return false;
  return parse_region(parser, state, arguments, 2 * count) != NULL;
}

// The body that `applies` stands for: one op on two scalars.
static void add_implied_reducer(Parser *parser, OpState *state, const OpDef *applied) {
  Context *context = parser->context;
  const Type *scalar = state->operands.items[1]->type;
  Block *body = block_create(context);
  region_insert(state_add_region(parser, state), NULL, body);
  for (int i = 0; i < 2; i++) block_add_argument(context, body, scalar, state->location);
  Op *op = op_create(context, &(OpSpec){.def = applied,
                                        .location = state->location,
                                        .operands = block_arguments(body),
                                        .result_types = TYPES(scalar)});
  block_insert(body, NULL, op);
  block_insert(body, NULL,
               op_create(context, &(OpSpec){.def = &op_defs[OP_mhlo_return],
                                            .location = state->location,
                                            .operands = VALUES(op->results)}));
}

// reduce ::= inputs ['applies' op-name] 'across' 'dimensions' '=' ints [dictionary] ':'
// function-type [reducer]
bool parse_mhlo_reduce(Parser *parser, OpState *state) {
  if (!parse_reduced_inputs(parser, state)) return false;
  const OpDef *applied = NULL;
  if (accept_word(parser, "applies")) {
    Text name = peek_word(parser);
    if (!(applied = op_def_find(name)) || state->names.count != 2)
      return syntax_error(parser, parser->cursor,
                          "expected the name of an op, to apply to one input");
    skip_to(parser, name.data + name.size);
  }
  if (!expect_word(parser, "across") || !expect_word(parser, "dimensions") ||
      !parse_ints_attr(parser, state, "dimensions", DTYPE_I64, false) ||
      !parse_attrs_and_signature(parser, state))
    return false;
  if (applied) add_implied_reducer(parser, state, applied);
  return applied || parse_reducer(parser, state);
}
