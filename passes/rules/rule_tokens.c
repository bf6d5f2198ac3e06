// The words of the rule language: tokens, names and ops.
#include "ir/support/suggest.h"
#include "passes/rules/rule_reader.h"

enum { DEEPEST_RULE = 200, MOST_ALTERNATIVES = 256 };

RuleReader reader_start(RuleScope *scope, Rule *rule, Text text) {
  rule->axis_count = rule->axis_sizes[ALTERNATION_AXIS] = 1;
  RuleReader reader = {scope->context,
                       scope->arena,
                       scope,
                       rule,
                       .end = text.data + text.size,
                       .guards_end = &rule->guards};
  reader_move_to(&reader, text.data);
  return reader;
}

bool rule_error(RuleReader *reader, const char *position, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vformat(reader->arena, format, arguments);
  va_end(arguments);
  Location location = {.position = position};
  if (!reader->rule->name) return error_at(reader->context, location, "%s", message);
  return error_at(reader->context, location, "in rule '%s': %s", reader->rule->name, message);
}

const char *skip_rule_space(const char *from, const char *end) {
  while (from < end && (is_space(*from) || (from[0] == '/' && from[1] == '/')))
    from += *from == '/' ? strcspn(from, "\n") : 1;
  return from;
}

void reader_move_to(RuleReader *reader, const char *position) {
  reader->last_end = position;
  reader->cursor = skip_rule_space(position, reader->end);
}

static bool is_name_part(char c) { return is_identifier_start(c) || is_digit(c); }

bool reader_sees(const RuleReader *reader, const char *token) {
  if (*reader->cursor != *token) return false;
  size_t size = strlen(token);
  if (strncmp(reader->cursor, token, size) != 0) return false;
  char next = reader->cursor[size];
  if (is_letter(*token)) return !is_name_part(next);
  // One character is not a token if it starts a longer one.
  if (size == 1 && strchr("=!<>", *token) && next == '=') return false;
  return size > 1 || !((*token == '=' && next == '>') || (*token == '|' && next == '|') ||
                       (*token == '.' && next == '.'));
}

bool reader_accept(RuleReader *reader, const char *token) {
  if (!reader_sees(reader, token)) return false;
  reader_move_to(reader, reader->cursor + strlen(token));
  return true;
}

bool reader_accept_adjacent(RuleReader *reader, const char *token) {
  return reader->cursor == reader->last_end && reader_accept(reader, token);
}

bool reader_expect(RuleReader *reader, const char *token) {
  return reader_accept(reader, token) ||
         rule_error(reader, reader->last_end, "expected '%s'", token);
}

Text reader_peek_name(const RuleReader *reader) {
  const char *end = reader->cursor;
  if (is_identifier_start(*end))
    while (is_name_part(*end)) end++;
  return text_between(reader->cursor, end);
}

Text reader_take_name(RuleReader *reader) {
  Text name = reader_peek_name(reader);
  if (name.size) reader_move_to(reader, name.data + name.size);
  return name;
}

bool reader_nest(RuleReader *reader) {
  return ++reader->depth <= DEEPEST_RULE ||
         rule_error(reader, reader->cursor, "it nests deeper than %d levels", DEEPEST_RULE);
}

bool find_slot(const RuleReader *reader, Text name, size_t *slot) {
  for (*slot = 0; name.size && *slot < reader->rule->slot_count; ++*slot)
    if (text_equal(reader->slot_names[*slot], name)) return true;
  return false;
}

bool add_slot(RuleReader *reader, Text name, size_t *slot) {
  if (text_is(name, "_")) name.size = 0;
  if (find_slot(reader, name, slot))
    return rule_error(reader, name.data, "'%.*s' is already bound", TEXT_ARGS(name));
  if (reader->rule->slot_count == MOST_SLOTS)
    return rule_error(reader, reader->cursor, "it has more than %d names and ops", MOST_SLOTS);
  *slot = reader->rule->slot_count++;
  reader->slot_names[*slot] = name;
  return true;
}

bool note_alternatives(RuleReader *reader, const char *position, size_t count) {
  size_t *known = &reader->rule->axis_sizes[ALTERNATION_AXIS];
  if (*known == 1 && !reader->rule->pattern) *known = count;
  return count == 1 || count == *known ||
         rule_error(reader, position, "this has %zu alternatives, but the pattern has %zu", count,
                    *known);
}

const OpDef *read_op_name(RuleReader *reader) {
  Text name = {reader->cursor, 0};
  while (is_identifier_part(name.data[name.size])) name.size++;
  const OpDef *def = op_def_find(name);
  if (def) {
    reader_move_to(reader, name.data + name.size);
  } else if (!name.size) {
    rule_error(reader, name.data, "expected the name of an op");
  } else {
    Suggestion nearest = {.wrong = name};
    for (size_t i = 1; i < OPCODE_COUNT; i++) suggestion_offer(&nearest, op_defs[i].name);
    rule_error(reader, name.data, "unknown op '%.*s'%s", TEXT_ARGS(name),
               suggestion_hint(&nearest, reader->arena));
  }
  return def;
}

// op-choice ::= column | op-name {'|' op-name}
bool read_op_choice(RuleReader *reader, OpChoice *choice) {
  const char *start = reader->cursor;
  if (sees_set(reader, false)) {
    const SetColumn *column = read_column(reader, &choice->axis, &choice->count);
    return column &&
           ((choice->defs = column->defs) || rule_error(reader, start, "this column holds no ops"));
  }
  const OpDef *defs[MOST_ALTERNATIVES];
  size_t count = 0;
  do {
    if (count == MOST_ALTERNATIVES) return rule_error(reader, start, "too many alternatives");
    if (!(defs[count++] = read_op_name(reader))) return false;
  } while (reader_accept(reader, "|"));
  *choice =
      (OpChoice){arena_copy(reader->arena, (const void *)defs, count * sizeof(OpDef *)), count};
  return note_alternatives(reader, start, count);
}

bool check_arity(RuleReader *reader, const char *position, OpChoice choice, size_t count,
                 bool is_open) {
  for (size_t i = 0; i < choice.count; i++) {
    const OpDef *def = choice.defs[i];
    size_t singles = 0;
    for (size_t j = 0; j < def->operand_count; j++) singles += def->operands[j].arity == ARITY_ONE;
    bool takes_more = singles < def->operand_count;
    if (def->traits & TRAIT_UNDEFINED || count == singles ||
        (count < singles ? is_open : takes_more))
      continue;
    return rule_error(reader, position, "'%s' takes %s%zu operand%s, not %zu", def->name,
                      takes_more ? "at least " : "", singles, plural_ending(singles), count);
  }
  return true;
}

bool check_attribute(RuleReader *reader, OpChoice choice, Text name) {
  for (size_t i = 0; i < choice.count; i++) {
    const OpDef *def = choice.defs[i];
    if (def->traits & TRAIT_UNDEFINED || op_def_attr(def, name) || text_starts_with(name, "_") ||
        text_is(name, "device"))
      continue;
    Suggestion nearest = {.wrong = name};
    for (size_t j = 0; j < def->attr_count; j++) suggestion_offer(&nearest, def->attrs[j].name);
    return rule_error(reader, name.data, "'%s' has no attribute '%.*s'%s", def->name,
                      TEXT_ARGS(name), suggestion_hint(&nearest, reader->arena));
  }
  return true;
}
