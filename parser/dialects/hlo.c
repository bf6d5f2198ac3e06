// The custom forms of the HLO dialects that are beyond a `format`.
#include "ir/dialects/accessors.h"
#include "parser/op_syntax.h"

static bool parse_attrs_and_signature(Parser *parser, OpState *state) {
  return parse_optional_dictionary(parser, &state->attributes) && parse_signature(parser, state);
}

// The type of one operand, in a form that names only the result's.
static const Type *implied_type(Parser *parser, const OpState *state, const Type *result,
                                size_t index) {
  if (state->def->twin == OP_mhlo_tuple && result->kind == TYPE_TUPLE &&
      index < result->member_count)
    return result->members[index];
  const Type *element = type_element(result);
  if (state->def->twin == OP_mhlo_complex && element->kind == TYPE_COMPLEX)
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
  if (type && state->def->twin == OP_mhlo_select) {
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
bool parse_hlo_constant(Parser *parser, OpState *state) {
  if (accept_char(parser, '('))
    return expect_char(parser, ')', "") && parse_attrs_and_signature(parser, state);
  if (!parse_optional_dictionary(parser, &state->attributes)) return false;
  const Attr *value = parse_constrained_attr(parser, &(AttrConstraint){.form = FORM_TYPED});
  if (!value) return false;
  state_set_attr(parser, state, "value", value);
  vector_push(&state->result_types, value->type);
  return true;
}

// barrier ::= [dictionary] (operands ':' types | '(' ')')
bool parse_hlo_barrier(Parser *parser, OpState *state) {
  if (!parse_optional_dictionary(parser, &state->attributes)) return false;
  if (accept_char(parser, '(')) return expect_char(parser, ')', "");
  if (!parse_typed_operands(parser, state)) return false;
  for (size_t i = 0; i < state->operands.count; i++)
    vector_push(&state->result_types, state->operands.items[i]->type);
  return true;
}

// state-update ::= [dictionary]
bool parse_mhlo_rng_state(Parser *parser, OpState *state) {
  Context *context = parser->context;
  vector_push(&state->result_types,
              type_tensor(context, INTS(2), type_scalar(context, DTYPE_UI64)));
  return parse_optional_dictionary(parser, &state->attributes);
}

// while ::= variables [':' types] ['attributes' dictionary] 'cond' region 'do' region
bool parse_hlo_while(Parser *parser, OpState *state) {
  EntryArguments variables = {0};
  bool is_parsed = parse_loop_variables(parser, state, &variables) &&
                   (!variables.count ||
                    (expect_char(parser, ':', "") && parse_types(parser, &state->result_types))) &&
                   resolve_operands(parser, state, TYPES_IN(state->result_types));
  for (size_t i = 0; is_parsed && i < variables.count; i++)
    variables.items[i].type = state->result_types.items[i];
  is_parsed = is_parsed && parse_keyword_attributes(parser, state) && expect_word(parser, "cond") &&
              parse_region(parser, state, variables.items, variables.count) &&
              expect_word(parser, "do") &&
              parse_region(parser, state, variables.items, variables.count);
  vector_free(&variables);
  return is_parsed;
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

// reducer ::= 'reducer' {'(' argument ',' argument ')'} region, with one pair for each input
static bool parse_reducer(Parser *parser, OpState *state) {
  size_t count = state->operands.count / 2;
  EntryArgument *arguments = ARENA_ARRAY(&parser->arena, EntryArgument, 2 * count);
  if (!expect_word(parser, "reducer")) return false;
  for (size_t i = 0; i < count; i++)
    if (!expect_char(parser, '(', "") || !parse_entry_argument(parser, &arguments[i]) ||
        !expect_char(parser, ',', "") || !parse_entry_argument(parser, &arguments[count + i]) ||
        !expect_char(parser, ')', ""))
      return false;
  return parse_region(parser, state, arguments, 2 * count) != NULL;
}

// The body that `applies` stands for: one op on two scalars.
static void add_implied_reducer(Parser *parser, OpState *state, const OpDef *applied) {
  Context *context = parser->context;
  const Type *scalar = type_tensor(context, NO_INTS, type_element(state->operands.items[0]->type));
  Block *body = block_create(context);
  region_insert(state_add_region(parser, state), NULL, body);
  for (int i = 0; i < 2; i++) block_add_argument(context, body, scalar, state->location);
  Op *op = op_create(context, &(OpSpec){.def = applied,
                                        .location = state->location,
                                        .operands = block_arguments(body),
                                        .result_types = TYPES(scalar)});
  block_insert(body, NULL, op);
  Opcode end = state->def->opcode == OP_mhlo_reduce ? OP_mhlo_return : OP_stablehlo_return;
  block_insert(body, NULL,
               op_create(context, &(OpSpec){.def = &op_defs[end],
                                            .location = state->location,
                                            .operands = VALUES(op->results)}));
}

// axes ::= 'across' 'dimensions' '=' ints
static bool parse_reduced_axes(Parser *parser, OpState *state) {
  if (!expect_word(parser, "across") || !expect_word(parser, "dimensions") ||
      !expect_char(parser, '=', ""))
    return false;
  const Attr *axes =
      parse_constrained_attr(parser, op_def_attr(state->def, text_of(KEY_dimensions))->constraint);
  if (axes) state_set_attr(parser, state, KEY_dimensions, axes);
  return axes != NULL;
}

// reduce ::= inputs ['applies' op-name] axes [dictionary] ':' function-type [reducer]
bool parse_hlo_reduce(Parser *parser, OpState *state) {
  if (!parse_reduced_inputs(parser, state)) return false;
  const OpDef *applied = NULL;
  if (accept_word(parser, "applies")) {
    Text name = peek_word(parser);
    if (!(applied = op_def_find(name)) || state->names.count != 2)
      return syntax_error(parser, parser->cursor,
                          "expected the name of an op, to apply to one input");
    skip_to(parser, name.data + name.size);
  }
  if (!parse_reduced_axes(parser, state) || !parse_attrs_and_signature(parser, state)) return false;
  if (applied) add_implied_reducer(parser, state, applied);
  return applied || parse_reducer(parser, state);
}
