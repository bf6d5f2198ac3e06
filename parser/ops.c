// Ops: their result names, their generic form, and the way into their custom forms.
#include "ir/dialects/lint.h"
#include "ir/support/hash.h"
#include "parser/op_syntax.h"

static ParseHook *const parse_hooks[OPCODE_COUNT] = {
#include "generated/parse_table.inc"
};

// A hook may read more spellings than the format, which then only prints.
static ParseHook *parse_hook(const OpDef *def) {
  return parse_hooks[def->opcode] ? parse_hooks[def->opcode] : def->format ? parse_by_format : NULL;
}

typedef struct OpParser {
  Table defs;                    // those met so far, all accepted
  ValueNameVector result_names;  // `index` holds how many results each names
  VECTOR(OpState *) states;      // one for each level of nesting, reused
  size_t open_states;
} OpParser;

void op_parser_create(Parser *parser) { parser->ops = ARENA_NEW(&parser->arena, OpParser); }

void op_parser_free(Parser *parser) {
  OpParser *ops = parser->ops;
  for (size_t i = 0; i < ops->states.count; i++) {
    OpState *state = ops->states.items[i];
    vector_free(&state->operands);
    vector_free(&state->result_types);
    vector_free(&state->successors);
    vector_free(&state->regions);
    vector_free(&state->names);
    vector_free(&state->types);
  }
  vector_free(&ops->states);
  vector_free(&ops->result_names);
  table_free(&ops->defs);
}

static OpState *open_state(Parser *parser) {
  OpParser *ops = parser->ops;
  if (ops->open_states == ops->states.count)
    vector_push(&ops->states, ARENA_NEW(&parser->arena, OpState));
  OpState *state = ops->states.items[ops->open_states++];
  state->location = (Location){.position = parser->cursor};
  state->properties = state->attributes = NULL;
  state->operands.count = state->result_types.count = state->successors.count = 0;
  state->regions.count = state->names.count = state->types.count = 0;
  return state;
}

static Op *close_state(Parser *parser, OpState *state, Block *block) {
  if (!parse_trailing_location(parser, &state->location)) return NULL;
  Op *op = op_create(parser->context, &(OpSpec){.def = state->def,
                                                .location = state->location,
                                                .operands = VALUES_IN(state->operands),
                                                .result_types = TYPES_IN(state->result_types),
                                                .properties = state->properties,
                                                .attributes = state->attributes,
                                                .region_count = state->regions.count,
                                                .successors = state->successors.items,
                                                .successor_count = state->successors.count});
  for (size_t i = 0; i < state->regions.count; i++)
    region_take_blocks(op_region(op, i), state->regions.items[i]);
  block_insert(block, NULL, op);
  parser->ops->open_states--;
  return op;
}

static bool def_matches(const void *entry, const void *name) {
  const OpDef *def = entry;
  return text_equal((Text){def->name, def->name_size}, *(const Text *)name);
}

static bool is_accepted(Parser *parser, const char *position, const OpDef *def) {
  if (!def->name_size) return syntax_error(parser, position, "empty operation name is invalid");
  if (strlen(def->name) != def->name_size)
    return syntax_error(parser, position, "null character not allowed in operation name");
  if (def->opcode || parser->context->options.allows_unregistered_dialects ||
      (def->dialect && def->dialect->is_open))
    return true;
  if (def->dialect)
    return syntax_error(parser, position,
                        "unregistered operation '%s' found in dialect ('%s') that does not allow "
                        "unknown operations",
                        def->name, def->dialect->name);
  return syntax_error(parser, position,
                      "operation being parsed with an unregistered dialect. If this is intended, "
                      "please use --allow-unregistered-dialect");
}

static const OpDef *recall_def(const Parser *parser, Text name) {
  return table_find(&parser->ops->defs, hash_bytes(name.data, name.size), def_matches, &name);
}

static void remember_def(Parser *parser, const OpDef *def) {
  table_insert(&parser->ops->defs, hash_bytes(def->name, def->name_size), (void *)def);
}

// The names in the tables need no escapes, so their text can be compared undecoded.
static const OpDef *accept_known_name(Parser *parser) {
  if (peek(parser) != '"' || parser_is_done(parser)) return NULL;
  const char *start = parser->cursor + 1, *end = memchr(start, '"', (size_t)(parser->end - start));
  const OpDef *def = end ? recall_def(parser, text_between(start, end)) : NULL;
  if (!def || !def->opcode) return NULL;
  skip_to(parser, end + 1);
  return def;
}

OUT_OF_LINE static const OpDef *parse_quoted_name(Parser *parser) {
  const char *position = parser->cursor;
  Text name;
  if (!parse_string(parser, &name)) return NULL;
  const OpDef *def = recall_def(parser, name);
  if (def) return def;
  if ((def = find_renamed_op(name)) &&
      (text_starts_with(name, "std.") || !parser->context->options.allows_unregistered_dialects))
    return def;
  def = op_def_intern(parser->context, name);
  if (!is_accepted(parser, position, def)) return NULL;
  remember_def(parser, def);
  return def;
}

// successors ::= '[' block-name {',' block-name} ']'
static bool parse_successors(Parser *parser, OpState *state) {
  do {
    Block *successor = parse_block_use(parser);
    if (!successor) return false;
    vector_push(&state->successors, successor);
  } while (accept_char(parser, ','));
  return expect_char(parser, ']', " to end successor list");
}

// properties ::= '<' attr '>'
static bool parse_properties(Parser *parser, OpState *state) {
  const char *position = parser->cursor;
  const Attr *properties = parse_attr(parser);
  if (!properties || !expect_char(parser, '>', " to close properties")) return false;
  if (properties->kind != ATTR_DICTIONARY && !(state->def->traits & TRAIT_UNDEFINED))
    return syntax_error(
        parser, position,
        "invalid properties %s for op %s: expected DictionaryAttr to set properties",
        attr_text(parser->context, properties), state->def->name);
  state->properties = properties;
  return true;
}

// regions ::= '(' region {',' region} ')'
static bool parse_regions(Parser *parser, OpState *state) {
  do {
    if (!parse_region(parser, state, NULL, 0)) return false;
  } while (accept_char(parser, ','));
  return expect_char(parser, ')', " to end region list");
}

static bool is_in_dictionary(NamedAttr entry, const void *dictionary) {
  return dictionary && dictionary_find(dictionary, name_text(entry.name));
}

// As in MLIR, a property that the op does not have is dropped. Returns whether there was one.
static bool sort_written_attrs(Parser *parser, OpState *state) {
  Context *context = parser->context;
  const Attr *written = state->attributes;
  bool has_properties = state->properties != NULL;
  op_def_sort_attrs(context, state->def, &state->properties, &state->attributes);
  const Attr *sorted = state->attributes;
  if (!has_properties || sorted == written) return false;
  for (size_t i = 0; !context->options.drops_properties_silently && i < dictionary_count(sorted);
       i++)
    if (!is_in_dictionary(sorted->entries[i], written))
      lint_dropped_property(context, state->location, state->def, sorted->entries[i].name);
  state->attributes = dictionary_filter(context, sorted, is_in_dictionary, written);
  return state->attributes != sorted;
}

// extras ::= [successors] [properties] [regions] [dictionary] ':'
static bool parse_extras(Parser *parser, OpState *state) {
  const WrittenAttrs *known = accept_known_attrs(parser, state->def);
  if (known) {
    state->properties = known->properties;
    state->attributes = known->attributes;
    return true;
  }
  const char *start = parser->cursor;
  if ((accept_char(parser, '[') && !parse_successors(parser, state)) ||
      (accept_char(parser, '<') && !parse_properties(parser, state)) ||
      (accept_char(parser, '(') && !parse_regions(parser, state)) ||
      !parse_optional_dictionary(parser, &state->attributes) ||
      !expect_char(parser, ':', " followed by operation type"))
    return false;
  respell_old_attrs(parser, state);
  bool has_dropped = sort_written_attrs(parser, state);
  if (!state->successors.count && !state->regions.count && !has_dropped)
    remember_attrs(parser, start, (WrittenAttrs){state->def, state->properties, state->attributes});
  return true;
}

// generic-op ::= string '(' [operands] ')' extras function-type [location]
Op *parse_generic_op(Parser *parser, Block *block) {
  OpState *state = open_state(parser);
  bool is_parsed =
      ((state->def = accept_known_name(parser)) || (state->def = parse_quoted_name(parser))) &&
      expect_char(parser, '(', " to start operand list") && parse_operands(parser, state) &&
      expect_char(parser, ')', " to end operand list") &&
      ((!state->def->attr_count && accept_char(parser, ':')) || parse_extras(parser, state)) &&
      parse_op_types(parser, state);
  return is_parsed ? close_state(parser, state, block) : NULL;
}

bool form_error(Parser *parser, const OpState *state, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vformat(&parser->arena, format, arguments);
  va_end(arguments);
  return syntax_error(parser, state->location.position, "custom op '%s' %s", state->def->name,
                      message);
}

// The cursor is past the name.
static const OpDef *find_custom_op(Parser *parser, Text name) {
  const OpDef *def = recall_def(parser, name);
  if (def && parse_hook(def)) return def;
  def = memchr(name.data, '.', name.size) ? op_def_find(name) : NULL;
  if (def && parse_hook(def)) remember_def(parser, def);
  if (!def && (def = find_renamed_op(name)) && def->opcode == OP_arith_constant &&
      is_at_function_constant(parser))
    def = &op_defs[OP_func_constant];
  if (!def)
    syntax_error(parser, name.data, "custom op '%.*s' is unknown", TEXT_ARGS(name));
  else if (!parse_hook(def))
    syntax_error(parser, name.data,
                 "custom op '%s' has no custom assembly form; write it as \"%s\"(...)", def->name,
                 def->name);
  return def && parse_hook(def) ? def : NULL;
}

// custom-op ::= word ... [location]
static Op *parse_custom_op(Parser *parser, Block *block) {
  Text name = peek_word(parser);
  if (!name.size && !expected(parser, "operation name in quotes")) return NULL;
  OpState *state = open_state(parser);
  skip_to(parser, name.data + name.size);
  if (!(state->def = find_custom_op(parser, name))) return NULL;
  if (!parse_hook(state->def)(parser, state)) return NULL;
  op_def_sort_attrs(parser->context, state->def, &state->properties, &state->attributes);
  return close_state(parser, state, block);
}

// result-names ::= value-name [':' count] {',' value-name [':' count]} '='
static bool parse_result_names(Parser *parser) {
  ValueNameVector *names = &parser->ops->result_names;
  do {
    vector_reserve(names, 1);
    ValueName *name = &names->items[names->count++];
    int64_t count = 1;
    if (!parse_value_name(parser, name) ||
        (accept_char(parser, ':') && !parse_int64(parser, &count)))
      return false;
    if (count < 1 || count > INT32_MAX)
      return syntax_error(parser, name->position,
                          "expected named operation to have at least 1 result");
    name->index = (uint32_t)count;
  } while (accept_char(parser, ','));
  return expect_char(parser, '=', " after SSA name");
}

bool is_at_result_names(Parser *parser) {
  const char *start = parser->cursor;
  size_t reported = parser->context->diagnostics.count, named = parser->ops->result_names.count;
  bool is_next_op = peek(parser) == '%' && parse_result_names(parser);
  parser->cursor = start;
  parser->context->diagnostics.count = reported;
  parser->ops->result_names.count = named;
  return is_next_op;
}

static bool bind_results(Parser *parser, Op *op, const ValueName *names, size_t name_count) {
  size_t named = 0;
  for (size_t i = 0; i < name_count; i++) named += names[i].index;
  if (!op->result_count)
    return syntax_error(parser, names->position, "cannot name an operation with no results");
  if (named != op->result_count)
    return syntax_error(parser, names->position,
                        "operation defines %u results but was provided %zu to bind",
                        op->result_count, named);
  Value *next = op->results;
  for (size_t i = 0; i < name_count; next += names[i++].index)
    if (!define_values(parser, &names[i], next, names[i].index)) return false;
  return true;
}

// op ::= [result-names] (generic-op | custom-op)
bool parse_op(Parser *parser, Block *block) {
  release_text_before(parser, parser->cursor);
  ValueNameVector *names = &parser->ops->result_names;
  size_t base = names->count;
  if (peek(parser) == '%' && !parse_result_names(parser)) return false;
  Op *op = peek(parser) == '"' ? parse_generic_op(parser, block) : parse_custom_op(parser, block);
  size_t count = names->count - base;
  names->count = base;
  return op && (!count || bind_results(parser, op, names->items + base, count));
}
