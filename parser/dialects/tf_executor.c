// Graphs, islands, and the nodes of loops and conditionals. A node's short form names only the type
// of its data: the operands that follow the data are controls, and so is its last result.
#include "ir/dialects/tf_executor/tf_executor.h"

#include "ir/core/compatibility.h"
#include "parser/op_syntax.h"

static const Type *control_type(const Parser *parser) {
  return type_scalar(parser->context, DTYPE_CONTROL);
}

static const Type *scalar_tensor(Parser *parser, DType dtype) {
  return type_tensor(parser->context, NO_INTS, type_scalar(parser->context, dtype));
}

static void add_results(OpState *state, TypeSpan types) {
  for (size_t i = 0; i < types.count; i++) vector_push(&state->result_types, types.items[i]);
}

// Types the first operands as `data`, and the others as controls.
static bool resolve_node_operands(Parser *parser, OpState *state, TypeSpan data) {
  if (state->names.count < data.count)
    return form_error(parser, state, "expects at least %zu operand%s", data.count,
                      plural_ending(data.count));
  state->types.count = 0;
  for (size_t i = 0; i < state->names.count; i++)
    vector_push(&state->types, i < data.count ? data.items[i] : control_type(parser));
  return resolve_operands(parser, state, TYPES_IN(state->types));
}

static bool finish_node(Parser *parser, OpState *state, TypeSpan data, TypeSpan outputs) {
  add_results(state, outputs);
  vector_push(&state->result_types, control_type(parser));
  return resolve_node_operands(parser, state, data) &&
         parse_optional_dictionary(parser, &state->attributes);
}

// The long form gives a function type in place of the data's.
static bool finish_long_node(Parser *parser, OpState *state, const Type *signature) {
  return apply_signature(parser, state, signature) &&
         parse_optional_dictionary(parser, &state->attributes);
}

// node-type ::= ':' type
static const Type *parse_node_type(Parser *parser, const OpState *state) {
  const Type *type = expect_char(parser, ':', "") ? parse_type(parser) : NULL;
  if (!type || peek(parser) != ',') return type;
  form_error(parser, state, " expects only a single data type");
  return NULL;
}

// controls ::= ['(' operands ')']
static bool parse_controls(Parser *parser, OpState *state) {
  return !accept_char(parser, '(') ||
         (parse_operands(parser, state) && expect_char(parser, ')', " in operand list"));
}

// graph ::= region [dictionary]
bool parse_tf_executor_graph(Parser *parser, OpState *state) {
  const Op *fetch = parse_single_block(parser, state, NULL, 0);
  if (!fetch) return false;
  for (size_t i = 0; i < fetch->operand_count && !type_is_control(op_operand_type(fetch, i)); i++)
    vector_push(&state->result_types, op_operand_type(fetch, i));
  return parse_optional_dictionary(parser, &state->attributes);
}

static const Op *parse_island_region(Parser *parser, OpState *state) {
  Region *region = parse_region(parser, state, NULL, 0);
  if (!region) return NULL;
  ensure_terminator(parser, state, region);
  return region->last->last;
}

// island ::= controls ('wraps' generic-op | region) [dictionary]
bool parse_tf_executor_island(Parser *parser, OpState *state) {
  if (!parse_controls(parser, state) || !resolve_operands_as(parser, state, control_type(parser)))
    return false;
  const Op *yield = accept_word(parser, "wraps") ? parse_wrapped_op(parser, state)
                                                 : parse_island_region(parser, state);
  if (!yield) return false;
  for (size_t i = 0; i < yield->operand_count; i++)
    vector_push(&state->result_types, op_operand_type(yield, i));
  vector_push(&state->result_types, control_type(parser));
  return parse_optional_dictionary(parser, &state->attributes);
}

// switch ::= operands node-type [dictionary]
bool parse_tf_executor_switch(Parser *parser, OpState *state) {
  const Type *type = parse_operands(parser, state) ? parse_node_type(parser, state) : NULL;
  if (!type) return false;
  if (state->names.count < 2)
    return form_error(parser, state, " expects a single data type and a predicate");
  if (type->kind == TYPE_FUNCTION) return finish_long_node(parser, state, type);
  return finish_node(parser, state, TYPES(type, scalar_tensor(parser, DTYPE_I1)),
                     TYPES(type, type));
}

// The short forms of an Exit and a _SwitchN name the type of the outputs, even where shape
// inference has given the data another.
static const Type *data_type(Parser *parser, const OpState *state, const Type *output) {
  const Value *data = state->names.count ? defined_value(&state->names.items[0]) : NULL;
  return data && types_are_cast_compatible(parser->context, data->type, output) ? data->type
                                                                                : output;
}

// switch-n ::= operand ',' operand 'of' integer controls node-type [dictionary]
bool parse_tf_executor_switch_n(Parser *parser, OpState *state) {
  int64_t count;
  if (!parse_operand(parser, state) || !expect_char(parser, ',', "") ||
      !parse_operand(parser, state) || !expect_word(parser, "of") || !parse_int64(parser, &count) ||
      !parse_controls(parser, state))
    return false;
  if (count < 0 || count > MOST_IMPLIED_RESULTS)
    return form_error(parser, state, "expects between 0 and %d outputs", MOST_IMPLIED_RESULTS);
  const Type *type = parse_node_type(parser, state);
  if (!type) return false;
  state_set_attr(parser, state, "num_outs", attr_i64(parser->context, count));
  for (int64_t i = 0; i < count; i++) vector_push(&state->result_types, type);
  return finish_node(parser, state,
                     TYPES(data_type(parser, state, type), scalar_tensor(parser, DTYPE_I32)),
                     NO_TYPES);
}

// merge ::= operands node-type [dictionary]
bool parse_tf_executor_merge(Parser *parser, OpState *state) {
  const Type *type = parse_operands(parser, state) ? parse_node_type(parser, state) : NULL;
  if (!type) return false;
  if (type->kind == TYPE_FUNCTION) return finish_long_node(parser, state, type);
  return finish_node(parser, state, TYPES(type, type),
                     TYPES(type, scalar_tensor(parser, DTYPE_I32)));
}

static bool parse_forwarded_type(Parser *parser, OpState *state) {
  const Type *type = parse_node_type(parser, state);
  if (!type) return false;
  if (type->kind == TYPE_FUNCTION) return finish_long_node(parser, state, type);
  const Type *data =
      state->def->opcode == OP_tf_executor_Exit ? data_type(parser, state, type) : type;
  return finish_node(parser, state, TYPES(data), TYPES(type));
}

// enter ::= operands 'frame' string ['parallel_iterations' integer] ['constant'] node-type
//           [dictionary]
bool parse_tf_executor_enter(Parser *parser, OpState *state) {
  Context *context = parser->context;
  int64_t iterations = op_def_attr(state->def, text_of("parallel_iterations"))->fallback->integer;
  if (!parse_operands(parser, state) || !expect_word(parser, "frame") ||
      !parse_string_attr(parser, state, "frame_name") ||
      (accept_word(parser, "parallel_iterations") && !parse_int64(parser, &iterations)))
    return false;
  state_set_attr(parser, state, "parallel_iterations", attr_i64(context, iterations));
  state_set_attr(parser, state, "is_constant", attr_bool(context, accept_word(parser, "constant")));
  return parse_forwarded_type(parser, state);
}

// forwarder ::= operands node-type [dictionary]
bool parse_tf_executor_forwarder(Parser *parser, OpState *state) {
  return parse_operands(parser, state) && parse_forwarded_type(parser, state);
}

// source ::= node-type [dictionary]
bool parse_tf_executor_source(Parser *parser, OpState *state) {
  const Type *type = parse_node_type(parser, state);
  return type && finish_node(parser, state, NO_TYPES,
                             TYPES(type, type_scalar(parser->context, DTYPE_TOKEN)));
}

// sink ::= '[' operand ']' operands node-type [dictionary]
bool parse_tf_executor_sink(Parser *parser, OpState *state) {
  if (!expect_char(parser, '[', "") || !parse_operand(parser, state) ||
      !expect_char(parser, ']', "") || !parse_operands(parser, state))
    return false;
  const Type *type = parse_node_type(parser, state);
  const Type *token = type_scalar(parser->context, DTYPE_TOKEN);
  return type && resolve_node_operands(parser, state, TYPES(token, type)) &&
         parse_optional_dictionary(parser, &state->attributes);
}
