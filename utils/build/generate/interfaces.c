// The clauses in which an op says what it does: `effect`, `control` and `forwards`.
#include "utils/build/generate/op_reader.h"

static const char *read_attr_name(OpReader *reader) {
  const char *name = read_word(reader->statement);
  bool is_known = member_index(&reader->members->attrs, name) < reader->members->attrs.count;
  if (!is_known && strcmp(name, "device") != 0)
    fail(reader->statement, "the op has no attribute '%s'", name);
  return FORMAT("\"%s\"", name);
}

// ['(' item {',' item} ')']
static List read_parenthesized(OpReader *reader, const char *(*read_item)(OpReader *)) {
  List list = {"0"};
  if (!accept(reader->statement, "(")) return list;
  do append(&list, read_item(reader));
  while (accept(reader->statement, ","));
  expect(reader->statement, ")");
  return list;
}

// effect ::= ('reads' | 'writes' | 'allocates' | 'frees') resource ['(' reference ')'] ['if' name]
//            ['by' '(' names ')' | 'own'] ['unless_given_handles']
void read_effect(OpReader *reader) {
  Statement *statement = reader->statement;
  const char *kind = upper_case(read_word(statement)), *resource = read_word(statement);
  List target = read_parenthesized(reader, read_value_ref);
  const char *condition = accept(statement, "if") ? read_attr_name(reader) : "NULL";
  const char *keys =
      accept(statement, "by") ? read_parenthesized(reader, read_attr_name).items : "0";
  bool is_own = accept(statement, "own");
  append(&reader->effects,
         FORMAT("{EFFECT_%s, RESOURCE_%s, %zu, %s, %s, {%s}, %d, %d}", kind, resource, target.count,
                target.count ? target.items : "{0}", condition, keys, is_own,
                accept(statement, "unless_given_handles")));
}

// control ::= kind ['(' references ')'] ['through' '(' names ')']
void read_control(OpReader *reader) {
  const char *kind = read_word(reader->statement);
  List inputs = read_parenthesized(reader, read_value_ref), callees = {"0"};
  if (accept(reader->statement, "through")) callees = read_parenthesized(reader, read_attr_name);
  if (strcmp(kind, "call") == 0) add_trait(reader, "call");
  const char *spec = FORMAT("{CONTROL_%s, %zu, %zu, {%s}, {%s}}", upper_case(kind), inputs.count,
                            callees.count, inputs.count ? inputs.items : "{0}", callees.items);
  reader->fields = FORMAT("%s, .control = %s", reader->fields,
                          define_array(reader->constraints->tables, "ControlSpec", spec));
}

// forward ::= operand '->' result
void read_forward(OpReader *reader) {
  const char *from = read_value_ref(reader);
  append(&reader->forwards, FORMAT("{%s, %s}", from, read_value_ref(reader)));
}
