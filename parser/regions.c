// Regions and their blocks.
#include "parser/op_syntax.h"
#include "parser/parallel.h"

Region *state_add_region(Parser *parser, OpState *state) {
  Region *region = ARENA_NEW(&parser->arena, Region);
  vector_push(&state->regions, region);
  return region;
}

static bool add_argument(Parser *parser, Block *block, const EntryArgument *argument) {
  return define_values(
      parser, &argument->name,
      block_add_argument(parser->context, block, argument->type, argument->location), 1);
}

// argument ::= value-name ':' type [location]
static bool parse_block_argument(Parser *parser, Block *block) {
  EntryArgument argument = {.location.position = parser->cursor};
  return parse_value_name(parser, &argument.name) &&
         expect_char(parser, ':', " and type for SSA operand") &&
         (argument.type = parse_type(parser)) &&
         parse_trailing_location(parser, &argument.location) &&
         add_argument(parser, block, &argument);
}

// label ::= block-name ['(' [argument {',' argument}] ')'] ':'
static Block *parse_label(Parser *parser) {
  Block *block = parse_block_definition(parser, NULL);
  if (block && accept_char(parser, '(')) {
    for (bool has_more = peek(parser) != ')'; has_more; has_more = accept_char(parser, ','))
      if (!parse_block_argument(parser, block)) return NULL;
    if (!expect_char(parser, ')', "")) return NULL;
  }
  return block && expect_char(parser, ':', " after block name") ? block : NULL;
}

static bool parse_block_ops(Parser *parser, Region *region, Block *block) {
  region_insert(region, NULL, block);
  Trail trail = {0};
  for (size_t count = 0; peek(parser) != '^' && peek(parser) != '}'; count++) {
    if (!parse_ahead_in_parallel(parser, block, count) && !parse_op(parser, block)) return false;
    if (block->last) trail_add(&trail, block->last);
  }
  return true;
}

// blocks ::= {op} {label {op}}
static bool parse_blocks(Parser *parser, Region *region, const EntryArgument *arguments,
                         size_t argument_count) {
  if (argument_count && peek(parser) == '^')
    return syntax_error(parser, parser->cursor,
                        "invalid block name in region with named arguments");
  if (argument_count || (peek(parser) != '^' && peek(parser) != '}')) {
    Block *entry = block_create(parser->context);
    for (size_t i = 0; i < argument_count; i++)
      if (!add_argument(parser, entry, &arguments[i])) return false;
    if (!parse_block_ops(parser, region, entry)) return false;
  }
  while (!accept_char(parser, '}')) {
    Block *block = parse_label(parser);
    if (!block || !parse_block_ops(parser, region, block)) return false;
  }
  return true;
}

Region *parse_region(Parser *parser, OpState *state, const EntryArgument *arguments,
                     size_t argument_count) {
  Region *region = state_add_region(parser, state);
  if (!expect_char(parser, '{', " to begin a region") || !enter_nesting(parser)) return NULL;
  scope_open(parser);
  if (!parse_blocks(parser, region, arguments, argument_count)) return NULL;
  leave_nesting(parser);
  return scope_close(parser, state->def->traits & TRAIT_ISOLATED) ? region : NULL;
}

void ensure_terminator(Parser *parser, const OpState *state, Region *region) {
  if (!region->first) region_insert(region, NULL, block_create(parser->context));
  Opcode terminator = state->def->implicit_terminator;
  const Op *last = region->last->last;
  if (!terminator || (last && op_has_trait(last, TRAIT_TERMINATOR))) return;
  block_insert(region->last, NULL,
               op_create(parser->context,
                         &(OpSpec){.def = &op_defs[terminator], .location = state->location}));
}

const Op *parse_single_block(Parser *parser, OpState *state, const EntryArgument *arguments,
                             size_t argument_count) {
  Region *region = parse_region(parser, state, arguments, argument_count);
  if (!region) return NULL;
  ensure_terminator(parser, state, region);
  const OpDef *terminator = &op_defs[state->def->implicit_terminator];
  if (!region_has_one_block(region))
    form_error(parser, state, "expects a single block region");
  else if (region->last->last->def != terminator)
    form_error(parser, state, "expects a %s terminator", terminator->name);
  else
    return region->last->last;
  return NULL;
}

const Op *parse_wrapped_op(Parser *parser, OpState *state) {
  Block *body = block_create(parser->context);
  region_insert(state_add_region(parser, state), NULL, body);
  const Op *wrapped = enter_nesting(parser) ? parse_generic_op(parser, body) : NULL;
  if (!wrapped) return NULL;
  leave_nesting(parser);
  state->location = wrapped->location;
  size_t own_count = state->operands.count;
  for (size_t i = 0; i < wrapped->result_count; i++)
    vector_push(&state->operands, op_result(wrapped, i));
  OpSpec yield = {.def = &op_defs[state->def->implicit_terminator], .location = wrapped->location};
  if (wrapped->result_count)
    yield.operands = (ValueSpan){state->operands.items + own_count, wrapped->result_count};
  block_insert(body, NULL, op_create(parser->context, &yield));
  state->operands.count = own_count;
  return body->last;
}

bool parse_entry_argument(Parser *parser, EntryArgument *argument) {
  argument->location = (Location){.position = parser->cursor};
  return parse_value_name(parser, &argument->name) && expect_char(parser, ':', "") &&
         (argument->type = parse_type(parser)) &&
         parse_trailing_location(parser, &argument->location);
}

bool parse_loop_variables(Parser *parser, OpState *state, EntryArguments *variables) {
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
