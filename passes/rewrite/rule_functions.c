// Functions: expressions with a name, which rules share.
#include "passes/rewrite/rule_reader.h"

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
  return function->body.alternative_count == 1 ||
         rule_error(reader, name.data, "a function has no pattern, so it cannot have alternatives");
}

const RuleFunction *function_compile(RuleScope *scope, Text *rest, RuleFunction **list) {
  RuleFunction *function = ARENA_NEW(scope->arena, RuleFunction);
  *function = (RuleFunction){.body.alternative_count = 1};
  RuleReader reader = {.context = scope->context,
                       .arena = scope->arena,
                       .scope = scope,
                       .rule = &function->body,
                       .end = rest->data + rest->size,
                       .may_build = true};
  reader_move_to(&reader, rest->data + strlen("let"));
  if (!read_function(&reader, function, list)) return NULL;
  *rest = text_between(reader.cursor, reader.end);
  return function;
}

static const RuleFunction *find_compiled(const RuleFunction *list, Text name) {
  while (list && !text_is(name, list->body.name)) list = list->next;
  return list;
}

bool find_function(RuleScope *scope, Text name, const RuleFunction **function) {
  *function = find_compiled(scope->own, name);
  if (!*function) *function = find_compiled(*scope->builtins, name);
  if (*function) return true;
  const BuiltinFunction *builtin = builtin_functions;
  while (builtin->name && !text_is(name, builtin->name)) builtin++;
  if (!builtin->name) return false;
  Text text = text_of(builtin->text);
  RuleScope builtin_scope = {scope->context, scope->arena, scope->builtins, NULL};
  *function = function_compile(&builtin_scope, &text, scope->builtins);
  return true;
}
