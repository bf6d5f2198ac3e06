// Functions: expressions with a name, which rules share.
#include "passes/rules/rule_reader.h"

// parameters ::= '(' [name {',' name}] ')'
static bool read_parameters(RuleReader *reader) {
  if (!reader_expect(reader, "(")) return false;
  if (reader_accept(reader, ")")) return true;
  do {
    size_t slot;
    Text name = reader_take_name(reader);
    if (!name.size) return rule_error(reader, reader->cursor, "expected the name of a parameter");
    if (!add_slot(reader, name, &slot)) return false;
  } while (reader_accept(reader, ","));
  return reader_expect(reader, ")");
}

// function ::= 'let' name parameters '=' steps
static bool read_function(RuleReader *reader, RuleFunction *function, RuleFunction **list) {
  Text name = reader_take_name(reader);
  if (!name.size) return rule_error(reader, name.data, "expected the name of a function");
  function->body.name = arena_copy_string(reader->arena, name.data, name.size);
  if (!read_parameters(reader) || !reader_expect(reader, "=")) return false;
  function->parameter_count = function->body.slot_count;
  // It joins the list first, so that it can call itself.
  function->next = *list;
  *list = function;
  if (!read_steps(reader)) return false;
  function->builds = reader->has_built;
  if (rule_instance_count(&function->body) > 1)
    return rule_error(reader, name.data,
                      "a function has no pattern, so it cannot have alternatives");
  return (function->result_kinds = check_kinds(reader)) != 0;
}

const RuleFunction *function_compile(RuleScope *scope, Text *rest, RuleFunction **list) {
  RuleFunction *function = ARENA_NEW(scope->arena, RuleFunction);
  RuleReader reader = reader_start(scope, &function->body, text_after(*rest, strlen("let")));
  reader.may_build = true;
  if (!read_function(&reader, function, list)) return NULL;
  *rest = text_between(reader.cursor, reader.end);
  return function;
}

static const RuleFunction *find_compiled(const RuleFunction *list, Text name) {
  while (list && !text_is(name, list->body.name)) list = list->next;
  return list;
}

bool find_function(RuleScope *scope, Text name, const RuleFunction **function) {
  *function = find_compiled(scope->own.functions, name);
  if (!*function) *function = find_compiled(scope->builtins->functions, name);
  if (*function) return true;
  const BuiltinDefinition *builtin = scope->book->functions;
  while (builtin->name && !text_is(name, builtin->name)) builtin++;
  if (!builtin->name) return false;
  Text text = text_of(builtin->text);
  RuleScope builtin_scope = {scope->context, scope->arena, scope->book, scope->builtins};
  *function = function_compile(&builtin_scope, &text, &scope->builtins->functions);
  return true;
}
