// The build-time generator: turns `.ops` and `.rules` files into constant C tables.
// It stops at the first mistake, and frees nothing.
#pragma once

#include "ir/support/arena.h"
#include "ir/support/buffer.h"
#include "ir/support/source.h"

// A line that starts in column 1, with the indented lines after it. Reading moves `cursor`.
typedef struct Statement {
  Source *source;
  Text comment;  // the `//` lines just above
  const char *start, *cursor, *end;
} Statement;

typedef VECTOR(Statement) StatementVector;
typedef VECTOR(const char *) StringVector;

extern Arena generator_arena;
#define FORMAT(...) arena_format(&generator_arena, __VA_ARGS__)

// statement.c
void split_statements(Source *source, StatementVector *statements);
_Noreturn void fail(const Statement *statement, const char *format, ...) PRINTF_LIKE(2, 3);
bool at_end(const Statement *statement);
bool accept(Statement *statement, const char *token);
void expect(Statement *statement, const char *token);
// A name or a number.
const char *read_word(Statement *statement);
// With its quotes, ready to be a C literal; null if no string is next.
const char *accept_string(Statement *statement);

// output.c
Buffer *output_file(const char *name);
// Leaves unchanged files untouched, so that nothing rebuilds without need.
void write_output_files(const char *folder);
// The name of a constant array of `type` in `tables`. Equal arrays are defined once.
const char *define_array(Buffer *tables, const char *type, const char *items);
const char *c_identifier(const char *name);
const char *upper_case(const char *name);
const char *c_string(Text text);

// constraints.c
typedef struct Constraints {
  Buffer *tables;
  StatementVector named;  // each `type` and `attribute` statement, after its first word
  StatementVector local;  // the `where` clauses of the current op
} Constraints;
// Each reads a constraint and returns the name of its table entry.
const char *read_type_constraint(Constraints *constraints, Statement *statement);
const char *read_attr_constraint(Constraints *constraints, Statement *statement);

// op_statement.c: the fields of an OpDef, for what follows the names in an `op` statement.
const char *read_op_fields(Constraints *constraints, Statement *statement);

void generate_op_tables(StatementVector statements);
void generate_rule_tables(StatementVector statements);
