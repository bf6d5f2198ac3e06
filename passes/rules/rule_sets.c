// Sets of ops, and tables whose rows also hold other ops and literals. A trait is a set too.
#include "passes/rules/rule_reader.h"

enum { MOST_COLUMNS = 8, MOST_ROWS = OPCODE_COUNT };

static const RuleSet *find_compiled(const RuleSet *list, Text name) {
  while (list && !text_equal(name, list->name)) list = list->next;
  return list;
}

static const RuleSet *set_of_trait(RuleScope *scope, const TraitName *trait) {
  size_t count = 0;
  for (size_t code = 1; code < OPCODE_COUNT; code++)
    count += (op_defs[code].traits & trait->trait) != 0;
  RuleSet *set = ARENA_NEW(scope->arena, RuleSet);
  *set = (RuleSet){text_of(trait->name), ARENA_NEW(scope->arena, SetColumn), 1,
                   .next = scope->builtins->sets};
  set->columns->defs = ARENA_ARRAY(scope->arena, const OpDef *, count);
  for (size_t code = 1; code < OPCODE_COUNT; code++)
    if (op_defs[code].traits & trait->trait) set->columns->defs[set->row_count++] = &op_defs[code];
  return scope->builtins->sets = set;
}

static const RuleSet *find_set(RuleScope *scope, Text name) {
  const RuleSet *set = find_compiled(scope->own.sets, name);
  if (!set) set = find_compiled(scope->builtins->sets, name);
  for (const BuiltinDefinition *builtin = scope->book->sets; !set && builtin->name; builtin++) {
    if (!text_is(name, builtin->name)) continue;
    Text text = text_of(builtin->text);
    set = set_compile(&(RuleScope){scope->context, scope->arena, scope->book, scope->builtins},
                      &text, &scope->builtins->sets);
  }
  for (const TraitName *trait = trait_names; !set && trait->name; trait++)
    if (text_is(name, trait->name)) set = set_of_trait(scope, trait);
  return set;
}

static const SetColumn *find_column(const RuleSet *set, Text name) {
  for (size_t i = 0; i < set->column_count; i++)
    if (text_equal(name, set->columns[i].name)) return &set->columns[i];
  return NULL;
}

bool sees_set(RuleReader *reader, bool of_ops) {
  Text name = reader_peek_name(reader);
  size_t slot;
  if (!name.size || name.data[name.size] == '(' || dialect_find(name) ||
      (reader->rule->pattern && find_slot(reader, name, &slot)))
    return false;
  const RuleSet *set = find_set(reader->scope, name);
  if (!set || !of_ops) return set;
  RuleReader ahead = *reader;
  reader_take_name(&ahead);
  const SetColumn *column = reader_accept_adjacent(&ahead, ".")
                                ? find_column(set, reader_peek_name(&ahead))
                                : set->columns;
  return column && column->defs;
}

// A match takes the first row with its op, so a later one would never be reached.
static bool check_distinct(RuleReader *reader, const char *position, const RuleSet *set,
                           const SetColumn *column) {
  Map seen = {0};
  size_t row = 0;
  while (row < set->row_count && map_add(&seen, column->defs[row])) row++;
  map_free(&seen);
  return row == set->row_count ||
         rule_error(reader, position, "'%s' is in two rows of '%.*s', so it cannot choose one",
                    column->defs[row]->name, TEXT_ARGS(set->name));
}

static bool find_axis(RuleReader *reader, const char *position, const RuleSet *set,
                      const SetColumn *column, size_t *axis) {
  Rule *rule = reader->rule;
  for (*axis = 1; *axis < rule->axis_count; ++*axis)
    if (reader->axis_sets[*axis] == set) return true;
  if (rule->pattern || !rule->group || !column->defs)
    return rule_error(
        reader, position,
        "nothing chooses a row of '%.*s': the pattern must first match one of its ops",
        TEXT_ARGS(set->name));
  if (rule->axis_count == MOST_AXES)
    return rule_error(reader, position, "a rule may name %d sets at most", MOST_AXES - 1);
  reader->axis_sets[*axis] = set;
  rule->axis_sizes[rule->axis_count++] = set->row_count;
  return check_distinct(reader, position, set, column);
}

const SetColumn *read_column(RuleReader *reader, size_t *axis, size_t *row_count) {
  const char *start = reader->cursor;
  const RuleSet *set = find_set(reader->scope, reader_take_name(reader));
  Text name = reader_accept_adjacent(reader, ".") ? reader_take_name(reader) : set->columns->name;
  const SetColumn *column = find_column(set, name);
  *row_count = set->row_count;
  if (column) return find_axis(reader, start, set, column, axis) ? column : NULL;
  rule_error(reader, name.data, "'%.*s' has no column '%.*s'", TEXT_ARGS(set->name),
             TEXT_ARGS(name));
  return NULL;
}

// columns ::= ['(' name {',' name} ')']
static bool read_column_names(RuleReader *reader, RuleSet *set) {
  set->columns = ARENA_ARRAY(reader->arena, SetColumn, MOST_COLUMNS);
  set->column_count = 1;
  if (!reader_accept(reader, "(")) return true;
  for (SetColumn *column = set->columns;; column++, set->column_count++) {
    if (set->column_count > MOST_COLUMNS)
      return rule_error(reader, reader->cursor, "a table may have %d columns at most",
                        MOST_COLUMNS);
    if (!(column->name = reader_take_name(reader)).size)
      return rule_error(reader, reader->cursor, "expected the name of a column");
    if (!reader_accept(reader, ",")) return reader_expect(reader, ")");
  }
}

// The cells of the rows so far, row by row. An op is a TERM_UNKNOWN with its definition beside it.
typedef struct Cells {
  VECTOR(Term) literals;
  VECTOR(const OpDef *) defs;
} Cells;

static bool read_cell(RuleReader *reader, const RuleSet *set, Cells *cells) {
  const char *start = reader->cursor;
  Text word = reader_peek_name(reader);
  const OpDef *def = NULL;
  Term literal = term_unknown();
  if (word.size && word.data[word.size] == '.' ? !(def = read_op_name(reader))
                                               : !(literal = read_literal(reader)).kind)
    return false;
  vector_push(&cells->defs, def);
  vector_push(&cells->literals, literal);
  return !def == !cells->defs.items[(cells->defs.count - 1) % set->column_count] ||
         rule_error(reader, start, "a column holds either ops or literals");
}

// row ::= set | cell {cell}, where a set brings all of its ops
static bool read_row(RuleReader *reader, const RuleSet *set, Cells *cells) {
  if (cells->defs.count > MOST_ROWS * set->column_count)
    return rule_error(reader, reader->cursor, "too many rows");
  if (set->column_count == 1 && sees_set(reader, true) &&
      (!cells->defs.count || cells->defs.items[0])) {
    const RuleSet *other = find_set(reader->scope, reader_take_name(reader));
    for (size_t i = 0; other->columns->defs && i < other->row_count; i++) {
      vector_push(&cells->defs, other->columns->defs[i]);
      vector_push(&cells->literals, term_unknown());
    }
    return true;
  }
  for (size_t i = 0; i < set->column_count; i++)
    if (!read_cell(reader, set, cells)) return false;
  return true;
}

static void fill_columns(Arena *arena, RuleSet *set, const Cells *cells) {
  set->row_count = cells->defs.count / set->column_count;
  for (size_t i = 0; i < set->column_count; i++) {
    const OpDef **defs = ARENA_ARRAY(arena, const OpDef *, set->row_count);
    Term *literals = set->columns[i].literals = ARENA_ARRAY(arena, Term, set->row_count);
    for (size_t row = 0; row < set->row_count; row++) {
      defs[row] = cells->defs.items[row * set->column_count + i];
      literals[row] = cells->literals.items[row * set->column_count + i];
    }
    set->columns[i].defs = defs[0] ? defs : NULL;
  }
}

// set ::= 'set' name columns '=' row {'|' row}
const RuleSet *set_compile(RuleScope *scope, Text *rest, RuleSet **list) {
  RuleReader reader = reader_start(scope, &(Rule){0}, text_after(*rest, strlen("set")));
  RuleSet *set = ARENA_NEW(scope->arena, RuleSet);
  set->name = reader_take_name(&reader);
  Cells cells = {0};
  bool is_read =
      (set->name.size || rule_error(&reader, reader.cursor, "expected the name of a set")) &&
      read_column_names(&reader, set) && reader_expect(&reader, "=");
  while (is_read && (is_read = read_row(&reader, set, &cells)) && reader_accept(&reader, "|"))
    continue;
  is_read =
      is_read && (cells.defs.count || rule_error(&reader, set->name.data, "the set is empty"));
  if (is_read) fill_columns(scope->arena, set, &cells);
  vector_free(&cells.defs);
  vector_free(&cells.literals);
  if (!is_read) return NULL;
  *rest = text_between(reader.cursor, reader.end);
  set->next = *list;
  return *list = set;
}
