// The signature and clauses of an `op` statement. Words such as traits become C constants
// unchecked: the compiler rejects the ones that ir/core/op_def.h lacks.
#include "utils/generate/generate.h"

// The initializers of one of an OpDef's arrays.
typedef struct List {
  const char *items;
  size_t count;
} List;

typedef struct OpReader {
  Constraints *constraints;
  Statement *statement;
  StringVector value_names[2];  // of operands, then of results
  List values[2], attrs, derived, regions, requirements, effects, parents;
  const char *traits, *fields;
} OpReader;

static void append(List *list, const char *item) {
  list->items = list->count++ ? FORMAT("%s, %s", list->items, item) : item;
}

static void add_trait(OpReader *reader, const char *trait) {
  reader->traits = FORMAT("%s | TRAIT_%s", reader->traits, upper_case(trait));
}

// values ::= '(' [name ':' set ['...' | '?'] {',' ...}] ')'
static void read_values(OpReader *reader, bool are_results) {
  Statement *statement = reader->statement;
  expect(statement, "(");
  if (accept(statement, ")")) return;
  do {
    const char *name = read_word(statement);
    expect(statement, ":");
    const char *constraint = read_type_constraint(reader->constraints, statement);
    const char *arity = accept(statement, "...") ? "VARIADIC"
                        : accept(statement, "?") ? "OPTIONAL"
                                                 : "ONE";
    vector_push(&reader->value_names[are_results], name);
    append(&reader->values[are_results],
           FORMAT("{\"%s\", %s, ARITY_%s}", strcmp(name, "_") == 0 ? "" : name, constraint, arity));
  } while (accept(statement, ","));
  expect(statement, ")");
}

// reference ::= ['->'] name, where the arrow picks a result over an operand of the same name
static const char *read_value_ref(OpReader *reader) {
  bool only_results = accept(reader->statement, "->");
  const char *name = read_word(reader->statement);
  for (int side = only_results; side < 2; side++)
    for (size_t i = 0; i < reader->value_names[side].count; i++)
      if (strcmp(reader->value_names[side].items[i], name) == 0)
        return FORMAT("{%d, %zu}", side, i);
  fail(reader->statement, "the op has no operand or result '%s'", name);
}

// default ::= string | 'true' | 'false' | number | '[' [number {',' number}] ']'
static const char *read_default(OpReader *reader) {
  Statement *statement = reader->statement;
  const char *string = accept_string(statement);
  if (string) return FORMAT("{.string = %s}", string);
  if (!accept(statement, "[")) {
    const char *word = read_word(statement);
    return FORMAT(strchr(word, '.') ? "{.real = %s}" : "{.integer = %s}", word);
  }
  List list = {0};
  for (; !accept(statement, "]"); accept(statement, ",")) append(&list, read_word(statement));
  if (!list.count) return "{0}";
  return FORMAT("{.list = {%s, %zu}}",
                define_array(reader->constraints->tables, "int64_t", list.items), list.count);
}

// attr ::= name ':' attribute ['?' | '=' default ['filled']]
static void read_attr(OpReader *reader) {
  Statement *statement = reader->statement;
  const char *name = read_word(statement);
  expect(statement, ":");
  const char *constraint = read_attr_constraint(reader->constraints, statement), *fallback = "NULL";
  bool has_default = accept(statement, "="), is_optional = has_default || accept(statement, "?");
  if (has_default)
    fallback = define_array(reader->constraints->tables, "AttrDefault", read_default(reader));
  append(&reader->attrs, FORMAT("{\"%s\", %s, %s, %d, %d}", name, constraint, fallback, is_optional,
                                accept(statement, "filled")));
}

// derived ::= name '=' kind '(' reference ')'
static void read_derived(OpReader *reader) {
  const char *name = read_word(reader->statement);
  expect(reader->statement, "=");
  const char *kind = upper_case(read_word(reader->statement));
  expect(reader->statement, "(");
  append(&reader->derived, FORMAT("{\"%s\", DERIVED_%s, %s}", name, kind, read_value_ref(reader)));
  expect(reader->statement, ")");
}

// region ::= name ':' ('block' | 'blocks') ['...']
static void read_region(OpReader *reader) {
  const char *name = read_word(reader->statement);
  expect(reader->statement, ":");
  bool is_single_block = accept(reader->statement, "block");
  if (!is_single_block) expect(reader->statement, "blocks");
  append(&reader->regions,
         FORMAT("{\"%s\", %d, %d}", name, is_single_block, accept(reader->statement, "...")));
}

// A requirement as it is written.
typedef struct Relation {
  const char *kind;
  StringVector names, refs, numbers;
  bool is_for_runtime;
} Relation;

static const char *joined(const char *const *items, size_t count) {
  List list = {0};
  for (size_t i = 0; i < count; i++) append(&list, items[i]);
  return count ? list.items : "0";
}

static void add_requirement(OpReader *reader, const Relation *relation, size_t first, size_t count,
                            const char *message) {
  append(
      &reader->requirements,
      FORMAT("{REQUIRE_%s, %s, %zu, {%s}, {%s}, %d}", upper_case(relation->kind), message, count,
             joined(relation->refs.items + first, count),
             joined(relation->numbers.items, relation->numbers.count), relation->is_for_runtime));
}

static const char *usual_rank_phrase(const Relation *relation) {
  const char *const *numbers = relation->numbers.items;
  if (strcmp(relation->kind, "min_rank") == 0) return FORMAT("is at least %s-D", numbers[0]);
  if (strcmp(relation->kind, "max_rank") == 0) return FORMAT("is at most %s-D", numbers[0]);
  return strcmp(numbers[0], numbers[1]) == 0
             ? FORMAT("is %s-D", numbers[0])
             : FORMAT("has rank range [%s, %s]", numbers[0], numbers[1]);
}

static size_t operand_index(const OpReader *reader, const char *name) {
  for (size_t i = 0; i < reader->value_names[0].count; i++)
    if (strcmp(reader->value_names[0].items[i], name) == 0) return i;
  fail(reader->statement, "expected a phrase, as '%s' is not an operand", name);
}

static void add_with_usual_phrase(OpReader *reader, const Relation *relation) {
  const char *const *names = relation->names.items;
  size_t count = relation->names.count;
  if (strcmp(relation->kind, "same_scales") == 0) {
    add_requirement(reader, relation, 0, count, "NULL");
  } else if (strcmp(relation->kind, "same_storage") == 0 && count == 2) {
    add_requirement(reader, relation, 0, count,
                    FORMAT("\"failed to verify that %s and %s must have same element type\"",
                           names[0], names[1]));
  } else if (!text_ends_with(text_of(relation->kind), "rank") || !relation->numbers.count) {
    fail(reader->statement, "expected a phrase");
  } else if (strcmp(relation->kind, "broadcast_rank") == 0) {
    add_requirement(reader, relation, 0, count,
                    FORMAT("\"failed to verify that operands do not have the same shape or "
                           "broadcastable shapes within the rank %s\"",
                           relation->numbers.items[0]));
  } else {
    for (size_t i = 0; i < count; i++)
      add_requirement(reader, relation, i, 1,
                      FORMAT("\"failed to verify that operand %zu %s\"",
                             operand_index(reader, names[i]), usual_rank_phrase(relation)));
  }
}

static void read_relation_argument(OpReader *reader, Relation *relation) {
  if (is_digit(*reader->statement->cursor)) {
    vector_push(&relation->numbers, read_word(reader->statement));
    return;
  }
  Statement name = *reader->statement;
  accept(&name, "->");
  vector_push(&relation->names, read_word(&name));
  vector_push(&relation->refs, read_value_ref(reader));
}

// requirement ::= kind '(' (reference | number) {',' ...} ')' [['else'] string]
// The string follows "failed to verify that ", or after `else` is the whole message.
static void read_relation(OpReader *reader, bool is_for_runtime) {
  Statement *statement = reader->statement;
  Relation relation = {.kind = read_word(statement), .is_for_runtime = is_for_runtime};
  for (expect(statement, "("); !accept(statement, ")"); accept(statement, ","))
    read_relation_argument(reader, &relation);
  if (!relation.refs.count) fail(statement, "expected an operand or a result");
  if (strcmp(relation.kind, "rank") == 0 && relation.numbers.count == 1) {
    const char *only = relation.numbers.items[0];
    vector_push(&relation.numbers, only);
  }
  const char *opening = accept(statement, "else") ? "" : "\"failed to verify that \" ";
  const char *phrase = accept_string(statement);
  if (phrase)
    add_requirement(reader, &relation, 0, relation.refs.count, FORMAT("%s%s", opening, phrase));
  else
    add_with_usual_phrase(reader, &relation);
  vector_free(&relation.names);
  vector_free(&relation.refs);
  vector_free(&relation.numbers);
}

static void read_requirement(OpReader *reader) { read_relation(reader, false); }
static void read_runtime_requirement(OpReader *reader) { read_relation(reader, true); }

// effect ::= ('reads' | 'writes' | 'allocates' | 'frees') resource ['(' reference ')'] ['if' name]
static void read_effect(OpReader *reader) {
  Statement *statement = reader->statement;
  const char *kind = upper_case(read_word(statement)), *resource = read_word(statement);
  bool has_target = accept(statement, "(");
  const char *target = has_target ? read_value_ref(reader) : "{0}";
  if (has_target) expect(statement, ")");
  const char *condition = accept(statement, "if") ? FORMAT("\"%s\"", read_word(statement)) : "NULL";
  append(&reader->effects,
         FORMAT("{EFFECT_%s, \"%s\", %d, %s, %s}", kind, resource, has_target, target, condition));
}

static void read_trait(OpReader *reader) { add_trait(reader, read_word(reader->statement)); }

static void read_parent(OpReader *reader) {
  append(&reader->parents, FORMAT("OP_%s", c_identifier(read_word(reader->statement))));
}

static void read_terminator(OpReader *reader) {
  reader->fields = FORMAT("%s, .implicit_terminator = OP_%s", reader->fields,
                          c_identifier(read_word(reader->statement)));
}

static void read_successors(OpReader *reader) {
  reader->fields =
      FORMAT("%s, .successor_count = %s", reader->fields, read_word(reader->statement));
}

// Its meaning was taken before the signature was read.
static void skip_where(OpReader *reader) {
  read_word(reader->statement);
  expect(reader->statement, "=");
  read_type_constraint(reader->constraints, reader->statement);
}

// clause ::= keyword item {',' item}
static void read_clause(OpReader *reader) {
  static const struct {
    const char *keyword;
    void (*read_item)(OpReader *reader);
  } clauses[] = {{"where", skip_where},          {"attr", read_attr},
                 {"derived", read_derived},      {"region", read_region},
                 {"require", read_requirement},  {"runtime", read_runtime_requirement},
                 {"effect", read_effect},        {"is", read_trait},
                 {"inside", read_parent},        {"terminator", read_terminator},
                 {"successors", read_successors}};
  for (size_t i = 0; i < COUNT_OF(clauses); i++) {
    if (!accept(reader->statement, clauses[i].keyword)) continue;
    do clauses[i].read_item(reader);
    while (accept(reader->statement, ","));
    return;
  }
  fail(reader->statement, "expected a clause such as 'attr' or 'is'");
}

static void find_where_clauses(Constraints *constraints, Statement statement) {
  constraints->local.count = 0;
  for (const char *at;
       (at = text_find(text_between(statement.cursor, statement.end), "\n  where "));) {
    statement.cursor = at + strlen("\n  where ");
    vector_push(&constraints->local, statement);
  }
}

static void add_segment_sizes(OpReader *reader, const char *trait, const char *name) {
  if (!strstr(reader->traits, trait)) return;
  // The trait checks the attribute, with messages of its own.
  const char *any = define_array(reader->constraints->tables, "AttrConstraint", "{.phrase = \"\"}");
  append(&reader->attrs, FORMAT("{\"%s\", %s, NULL, 1, 0}", name, any));
}

static void add_list(OpReader *reader, const char *type, const char *field, const char *count_field,
                     List list) {
  if (!list.count) return;
  reader->fields =
      FORMAT("%s, .%s = %s, .%s_count = %zu", reader->fields, field,
             define_array(reader->constraints->tables, type, list.items), count_field, list.count);
}

// op ::= values ['->' values] {clause}
const char *read_op_fields(Constraints *constraints, Statement *statement) {
  OpReader reader = {
      .constraints = constraints, .statement = statement, .traits = "0", .fields = ""};
  find_where_clauses(constraints, *statement);
  read_values(&reader, false);
  if (accept(statement, "->")) read_values(&reader, true);
  while (!at_end(statement)) read_clause(&reader);

  if (reader.values[1].count > 1) add_trait(&reader, "names_results");
  add_segment_sizes(&reader, "TRAIT_OPERAND_SEGMENTS", "operandSegmentSizes");
  add_segment_sizes(&reader, "TRAIT_RESULT_SEGMENTS", "resultSegmentSizes");
  add_list(&reader, "ValueSpec", "operands", "operand", reader.values[0]);
  add_list(&reader, "ValueSpec", "results", "result", reader.values[1]);
  add_list(&reader, "AttrSpec", "attrs", "attr", reader.attrs);
  add_list(&reader, "DerivedSpec", "derived", "derived", reader.derived);
  add_list(&reader, "RegionSpec", "regions", "region", reader.regions);
  add_list(&reader, "Requirement", "requirements", "requirement", reader.requirements);
  add_list(&reader, "Effect", "effects", "effect", reader.effects);
  add_list(&reader, "Opcode", "parents", "parent", reader.parents);
  return FORMAT(".traits = %s%s", reader.traits, reader.fields);
}
