// A rule, and its pattern.
#include "passes/rules/rule_reader.h"

static void add_guard(RuleReader *reader, Expr *guard) {
  *reader->guards_end = guard;
  reader->guards_end = &guard->next;
}

// attribute ::= name '=' (new-name | expression). It becomes a guard that binds or compares.
static bool read_attribute_pattern(RuleReader *reader, const Pattern *op) {
  Text name = reader_take_name(reader);
  if (!name.size) return rule_error(reader, reader->cursor, "expected the name of an attribute");
  if (!check_attribute(reader, op->op, name) || !reader_expect(reader, "=")) return false;
  Expr *owner = new_expr(reader, EXPR_NAME, name.data, NULL),
       *attribute = new_expr(reader, EXPR_ATTRIBUTE, name.data, owner);
  owner->slot = op->slot;
  attribute->name = arena_copy_string(reader->arena, name.data, name.size);

  Text word = reader_peek_name(reader);
  size_t slot = 0;
  bool binds = word.size && word.data[word.size] != '(' && !find_slot(reader, word, &slot) &&
               !text_is(word, "true") && !text_is(word, "false");
  if (binds ? !add_slot(reader, reader_take_name(reader), &slot)
            : !(attribute->next = read_expression(reader)))
    return false;
  Expr *guard = new_expr(reader, binds ? EXPR_BIND : EXPR_EQUAL, name.data, attribute);
  guard->slot = slot;
  add_guard(reader, guard);
  return true;
}

static Pattern *read_pattern(RuleReader *reader, bool is_root);

// `before... pattern after...` finds the pattern at any place.
static bool note_search(RuleReader *reader, Pattern *op, const Pattern *second_rest) {
  const Pattern *first_rest = op->first_operand;
  while (first_rest->kind != PATTERN_REST) first_rest = first_rest->next;
  if (first_rest->next == second_rest)
    return rule_error(reader, second_rest->text.data, "two '...' need an operand between them");
  if (reader->has_search)
    return rule_error(reader, second_rest->text.data,
                      "only one op of a rule may have a second '...'");
  return reader->has_search = op->searches = true;
}

static bool read_operand_patterns(RuleReader *reader, Pattern *op) {
  for (Pattern **end = &op->first_operand; !reader_accept(reader, ")"); end = &(*end)->next) {
    if (!reader_sees(reader, "(") && !reader_peek_name(reader).size)
      return rule_error(reader, reader->cursor, "expected a name, an op or ')'");
    if (!(*end = read_pattern(reader, false))) return false;
    bool is_rest = (*end)->kind == PATTERN_REST;
    if (is_rest && op->has_rest && !note_search(reader, op, *end)) return false;
    op->has_rest |= is_rest;
    op->single_count += !is_rest;
  }
  return check_arity(reader, op->text.data, op->op, op->single_count, op->has_rest);
}

// op-pattern ::= '(' op-choice ['{' attribute {',' attribute} '}'] {pattern} ')' ['#' digits]
static bool read_op_pattern(RuleReader *reader, Pattern *op) {
  op->kind = PATTERN_OP;
  if (!reader_expect(reader, "(") || !reader_nest(reader) || !read_op_choice(reader, &op->op))
    return false;
  if (reader_accept(reader, "{")) {
    do {
      if (!read_attribute_pattern(reader, op)) return false;
    } while (reader_accept(reader, ","));
    if (!reader_expect(reader, "}")) return false;
  }
  if (!read_operand_patterns(reader, op)) return false;
  reader->depth--;
  if (!reader_accept_adjacent(reader, "#")) return true;
  if (!is_digit(*reader->cursor))
    return rule_error(reader, reader->cursor, "expected the number of a result");
  char *end;
  op->result_index = strtoul(reader->cursor, &end, 10);
  reader_move_to(reader, end);
  return true;
}

// pattern ::= name ['...'] | [name '@'] op-pattern
static Pattern *read_pattern(RuleReader *reader, bool is_root) {
  Pattern *pattern = ARENA_NEW(reader->arena, Pattern);
  pattern->text.data = reader->cursor;
  Text name = reader_take_name(reader);
  bool is_op = !name.size || reader_accept(reader, "@");
  if (is_root && !is_op &&
      !rule_error(reader, name.data, "a pattern starts with an op, as in (tf.Neg x)"))
    return NULL;
  if (!is_op && reader_accept(reader, "...")) pattern->kind = PATTERN_REST;
  if (!is_op && pattern->kind == PATTERN_NAME && find_slot(reader, name, &pattern->slot))
    pattern->kind = PATTERN_REPEAT;
  else if (!add_slot(reader, name, &pattern->slot))
    return NULL;
  if (is_op && !read_op_pattern(reader, pattern)) return NULL;
  pattern->text = text_between(pattern->text.data, reader->last_end);
  return pattern;
}

// result ::= ['bare'] {name '=' expression ';'} (expression | 'do' call)
static bool read_result(RuleReader *reader) {
  Rule *rule = reader->rule;
  rule->is_bare |= reader_accept(reader, "bare");
  rule->is_action = reader_accept(reader, "do");
  if (rule->is_action) return (rule->steps = read_call(reader, true)) != NULL;
  reader->may_build = !name_is(rule->group, FOLD_GROUP);
  return read_steps(reader);
}

// marks ::= ['priority' integer] ['formerly' name {',' name}]
static bool read_marks(RuleReader *reader) {
  const char *start = reader->cursor;
  if ((reader->rule->has_priority = reader_accept(reader, "priority"))) {
    Term number = read_literal(reader);
    if (number.kind != TERM_INT)
      return number.kind && rule_error(reader, start, "a priority is an integer");
    reader->rule->priority = number.integer;
  }
  // The generator has taken note of the former names of a built-in rule.
  for (bool has_more = reader->scope->is_builtin && reader_accept(reader, "formerly"); has_more;
       has_more = reader_accept(reader, ","))
    reader_take_name(reader);
  return true;
}

// rule ::= name marks ':' pattern {'&&' guard} '=>' result
Rule *rule_compile(RuleScope *scope, Text *rest, const Name *group, bool is_bare) {
  Arena *arena = scope->arena;
  Rule *rule = ARENA_NEW(arena, Rule);
  *rule = (Rule){.comment = "", .group = group, .is_bare = is_bare, .slot_count = 1};
  RuleReader reader = reader_start(scope, rule, *rest);
  reader.slot_names[ROOT_SLOT] = text_of("root");
  Text name = reader_take_name(&reader);
  if (!name.size &&
      !rule_error(&reader, name.data, "expected the name of a rule, as in 'Name: (tf.Neg x) => x'"))
    return NULL;
  rule->name = arena_copy_string(arena, name.data, name.size);
  if (!read_marks(&reader) || !reader_expect(&reader, ":") ||
      !(rule->pattern = read_pattern(&reader, true)))
    return NULL;
  while (reader_accept(&reader, "&&")) {
    Expr *guard = read_step(&reader, true);
    if (!guard) return NULL;
    add_guard(&reader, guard);
  }
  if (!reader_expect(&reader, "=>") || !read_result(&reader) || !check_kinds(&reader)) return NULL;
  rule->sieve = sieve_of_rule(rule);
  rule->text = text_between(name.data, reader.last_end);
  *rest = text_between(reader.cursor, reader.end);
  return rule;
}
