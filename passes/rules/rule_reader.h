// What the parts of the rule compiler share. Failing functions report, and return false or null.
#pragma once

#include "passes/rules/rule.h"

typedef struct RuleReader {
  Context *context;
  Arena *arena;
  RuleScope *scope;
  Rule *rule;
  const char *cursor, *end;
  const char *last_end;  // of the token before the cursor
  Text slot_names[MOST_SLOTS];
  const RuleSet *axis_sets[MOST_AXES];
  Expr **guards_end;
  bool may_build, has_built, has_search;
  unsigned depth;
} RuleReader;

// rule_tokens.c

RuleReader reader_start(RuleScope *scope, Rule *rule, Text text);
bool rule_error(RuleReader *reader, const char *position, const char *format, ...)
    PRINTF_LIKE(3, 4);
// Past space and comments.
const char *skip_rule_space(const char *from, const char *end);
void reader_move_to(RuleReader *reader, const char *position);
bool reader_sees(const RuleReader *reader, const char *token);
bool reader_accept(RuleReader *reader, const char *token);
// Only if nothing separates it from the token before.
bool reader_accept_adjacent(RuleReader *reader, const char *token);
bool reader_expect(RuleReader *reader, const char *token);
// Letters, digits and `_`; empty if the next token is not a name.
Text reader_peek_name(const RuleReader *reader);
Text reader_take_name(RuleReader *reader);
bool reader_nest(RuleReader *reader);

bool find_slot(const RuleReader *reader, Text name, size_t *slot);
// With an empty name, or `_`, nothing can refer to the slot.
bool add_slot(RuleReader *reader, Text name, size_t *slot);
bool note_alternatives(RuleReader *reader, const char *position, size_t count);
const OpDef *read_op_name(RuleReader *reader);
bool read_op_choice(RuleReader *reader, OpChoice *choice);
// Whether each op can have `count` operands, or with `is_open` that many or more.
bool check_arity(RuleReader *reader, const char *position, OpChoice choice, size_t count,
                 bool is_open);
// Whether each op has the attribute, where its definition lists them all.
bool check_attribute(RuleReader *reader, OpChoice choice, Text name);

// rule_expressions.c

Expr *new_expr(RuleReader *reader, ExprKind kind, const char *start, Expr *first);
// A number, a string, a boolean or an element type; unknown after an error.
Term read_literal(RuleReader *reader);
Expr *read_expression(RuleReader *reader);
// An expression, or `name = expression`. In a guard, `&&` ends it.
Expr *read_step(RuleReader *reader, bool is_guard);
Expr *read_call(RuleReader *reader, bool is_action);
// steps ::= {step ';'} step
bool read_steps(RuleReader *reader);

// rule_sets.c
// Whether a set, or a trait, is named next.
bool sees_set(RuleReader *reader, bool of_ops);
// column ::= set ['.' name]. Gives the set an axis when the pattern first names it.
const SetColumn *read_column(RuleReader *reader, size_t *axis, size_t *row_count);

// rule_check.c: reports what can never have an answer. Returns the kinds of the last step, or 0.
unsigned check_kinds(RuleReader *reader);

// rule_functions.c

// Whether a function has this name. If so, `*function` is null only after an error.
bool find_function(RuleScope *scope, Text name, const RuleFunction **function);
