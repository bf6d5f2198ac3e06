// The `require` and `runtime` clauses of an op.
#include "utils/build/generate/op_reader.h"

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
  size_t index = member_index(&reader->members->values[0], name);
  if (index == reader->members->values[0].count)
    fail(reader->statement, "expected a phrase, as '%s' is not an operand", name);
  return index;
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

void read_requirement(OpReader *reader) { read_relation(reader, false); }
void read_runtime_requirement(OpReader *reader) { read_relation(reader, true); }
