// Replication.
#include "parser/op_syntax.h"

// `[%a, %b] as %x: T` gives each replica its own value; `%a as %x: T` is packed, and gives all one.
typedef struct ReplicateInput {
  EntryArgument argument;
  bool is_packed;
  size_t first_name, name_count;
} ReplicateInput;

typedef struct ReplicateInputs {
  VECTOR(ReplicateInput) written;
  VECTOR(EntryArgument) arguments;  // the replicated ones, then the packed
} ReplicateInputs;

// input ::= ('[' operands ']' | operand) 'as' value-name ':' type
static bool parse_input(Parser *parser, OpState *state, ReplicateInput *input) {
  *input = (ReplicateInput){.first_name = state->names.count};
  input->is_packed = !accept_char(parser, '[');
  if (input->is_packed ? !parse_operand(parser, state)
                       : !parse_operands(parser, state) || !expect_char(parser, ']', ""))
    return false;
  input->name_count = state->names.count - input->first_name;
  if (!expect_word(parser, "as")) return false;
  input->argument.location.position = parser->cursor;
  return parse_value_name(parser, &input->argument.name) && expect_char(parser, ':', "") &&
         (input->argument.type = parse_type(parser));
}

// inputs ::= ['(' [input {',' input}] ')']
static bool parse_inputs(Parser *parser, OpState *state, ReplicateInputs *inputs) {
  if (!accept_char(parser, '(') || accept_char(parser, ')')) return true;
  do {
    ReplicateInput input;
    if (!parse_input(parser, state, &input)) return false;
    vector_push(&inputs->written, input);
  } while (accept_char(parser, ','));
  return expect_char(parser, ')', "");
}

// Makes operands and block arguments of the packed inputs, or of the others.
static bool resolve_inputs(Parser *parser, OpState *state, ReplicateInputs *inputs, bool are_packed,
                           size_t expected_count) {
  for (size_t i = 0; i < inputs->written.count; i++) {
    const ReplicateInput *input = &inputs->written.items[i];
    if (input->is_packed != are_packed) continue;
    if (input->name_count != expected_count)
      return form_error(
          parser, state,
          "expects number of operands for replicated input %zu to be 'n' (%zu), got %zu",
          inputs->arguments.count, expected_count, input->name_count);
    for (size_t j = 0; j < input->name_count; j++) {
      Value *value =
          resolve_value(parser, &state->names.items[input->first_name + j], input->argument.type);
      if (!value) return false;
      vector_push(&state->operands, value);
    }
    vector_push(&inputs->arguments, input->argument);
  }
  return true;
}

static bool parse_replicated_body(Parser *parser, OpState *state, ReplicateInputs *inputs,
                                  size_t n) {
  if (!resolve_inputs(parser, state, inputs, false, n)) return false;
  int64_t replicated = (int64_t)state->operands.count;
  if (!resolve_inputs(parser, state, inputs, true, 1)) return false;
  int64_t packed = (int64_t)state->operands.count - replicated;
  state_set_attr(parser, state, "operandSegmentSizes",
                 attr_dense_i32_array(parser->context, INTS(replicated, packed)));
  const Op *end =
      parse_single_block(parser, state, inputs->arguments.items, inputs->arguments.count);
  if (!end) return false;
  if (end->operand_count > MOST_IMPLIED_RESULTS / n)
    return form_error(parser, state, "expects at most %d results", MOST_IMPLIED_RESULTS);
  for (size_t i = 0; i < end->operand_count * n; i++)
    vector_push(&state->result_types, op_operand_type(end, i / n));
  return true;
}

static bool parse_replicate(Parser *parser, OpState *state, ReplicateInputs *inputs) {
  if (!parse_inputs(parser, state, inputs) ||
      !parse_optional_dictionary(parser, &state->attributes))
    return false;
  const Attr *n = dictionary_get(state->attributes, "n");
  if (!attr_is(n, ATTR_INTEGER)) return form_error(parser, state, "expects 'n' attribute");
  if (attr_int_value(n) < 2)
    return form_error(parser, state, "expects 'n' to be at least 2, got %lld",
                      (long long)attr_int_value(n));
  return parse_replicated_body(parser, state, inputs, (size_t)attr_int_value(n));
}

// replicate ::= inputs dictionary region
bool parse_tf_device_replicate(Parser *parser, OpState *state) {
  ReplicateInputs inputs = {0};
  bool is_parsed = parse_replicate(parser, state, &inputs);
  vector_free(&inputs.written);
  vector_free(&inputs.arguments);
  return is_parsed;
}
