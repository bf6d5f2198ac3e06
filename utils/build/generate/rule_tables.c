// From the statements of all `.rules` files to an index of rules by root op, and a table of their
// helpers. Rules stay text: the program compiles each when it first meets that op.
#include "utils/build/generate/generate.h"

typedef struct RootIndex {
  const char *op, *rule_numbers;
} RootIndex;

typedef struct RuleTables {
  Buffer *prototypes;
  StatementVector set_statements;  // each after its first word
  Buffer helpers, functions, sets, rules, trait_rules;
  VECTOR(RootIndex) roots;
  StringVector rule_names, callable_names, set_names;
  const char *group;
  bool is_bare;
} RuleTables;

static const char *read_new_name(StringVector *names, Statement *statement) {
  const char *name = read_word(statement);
  for (size_t i = 0; i < names->count; i++)
    if (strcmp(names->items[i], name) == 0) fail(statement, "'%s' is defined twice", name);
  vector_push(names, name);
  return name;
}

// definition ::= ('let' | 'set') name ...
static void read_definition(Buffer *table, StringVector *names, Statement *statement) {
  buffer_format(table, "  {\"%s\", %s, %s},\n", read_new_name(names, statement),
                c_string(text_between(statement->start, statement->end)),
                c_string(statement->comment));
}

// helper ::= ('helper' | 'action') name '(' [kind {',' kind}] ')' ['->' kind]
static void read_helper(RuleTables *tables, Statement *statement, bool is_action) {
  const char *name = read_new_name(&tables->callable_names, statement), *kinds = "";
  size_t count = 0;
  for (expect(statement, "("); !accept(statement, ")"); accept(statement, ","), count++)
    kinds = FORMAT("%sPARAMETER_%s, ", kinds, upper_case(read_word(statement)));
  if (!is_action) expect(statement, "->");
  const char *result = is_action ? "BOOL" : upper_case(read_word(statement));
  if (!at_end(statement)) fail(statement, "expected the end of the declaration");
  buffer_format(tables->prototypes, "RuleHelper rule_%s;\n", name);
  buffer_format(&tables->helpers, "  {\"%s\", rule_%s, %d, %zu, {%s}, PARAMETER_%s, %s, %s},\n",
                name, name, is_action, count, count ? kinds : "0", result,
                c_string(text_between(statement->start, statement->end)),
                c_string(statement->comment));
}

static void index_root(RuleTables *tables, const char *op, size_t rule_number) {
  if (!strchr(op, '.')) {
    buffer_format(&tables->trait_rules, "  {TRAIT_%s, %zu},\n", upper_case(op), rule_number);
    return;
  }
  size_t i = 0;
  while (i < tables->roots.count && strcmp(tables->roots.items[i].op, op) != 0) i++;
  if (i == tables->roots.count) vector_push(&tables->roots, (RootIndex){op, ""});
  RootIndex *root = &tables->roots.items[i];
  const char *entry = FORMAT(" %zu,", rule_number);
  if (!text_ends_with(text_of(root->rule_numbers), entry))
    root->rule_numbers = FORMAT("%s%s", root->rule_numbers, entry);
}

static void index_roots(RuleTables *tables, const char *word, size_t rule_number);

// `set` is past its name. With no `column`, the first.
static void index_column(RuleTables *tables, Statement set, Text column, size_t rule_number) {
  size_t count = 0, wanted = 0;
  for (bool has_more = accept(&set, "("); has_more;
       has_more = accept(&set, ",") || !accept(&set, ")"), count++)
    if (text_is(column, read_word(&set))) wanted = count;
  expect(&set, "=");
  for (size_t i = 0; !at_end(&set); i = accept(&set, "|") ? 0 : i + 1) {
    const char *cell = accept_string(&set) ? "" : read_word(&set);
    if (i == wanted) index_roots(tables, cell, rule_number);
  }
}

// An op, a trait, or a column of a set.
static void index_roots(RuleTables *tables, const char *word, size_t rule_number) {
  Text column = text_of(word), name = text_split(&column, '.');
  for (size_t i = 0; i < tables->set_statements.count; i++) {
    Statement set = tables->set_statements.items[i];
    if (!text_is(name, read_word(&set))) continue;
    index_column(tables, set, column, rule_number);
    return;
  }
  index_root(tables, word, rule_number);
}

// rule ::= name ['priority' number] ['formerly' name {',' name}] ':' [name '@'] '(' roots ...
static void read_rule(RuleTables *tables, Statement *statement) {
  if (!tables->group) fail(statement, "expected 'for GROUP' before the first rule");
  size_t number = tables->rule_names.count;
  const char *name = read_new_name(&tables->rule_names, statement);
  const char *former_names = "";
  if (accept(statement, "priority")) read_word(statement);
  for (bool has_more = accept(statement, "formerly"); has_more; has_more = accept(statement, ","))
    former_names = FORMAT("%s%s ", former_names, read_word(statement));
  expect(statement, ":");
  if (!accept(statement, "(")) {
    read_word(statement);
    expect(statement, "@");
    expect(statement, "(");
  }
  do index_roots(tables, read_word(statement), number);
  while (accept(statement, "|"));
  buffer_format(&tables->rules, "  {\"%s\", \"%s\", %d, \"%s\", %s, %s},\n", name, tables->group,
                tables->is_bare, former_names,
                c_string(text_between(statement->start, statement->end)),
                c_string(statement->comment));
}

static void read_rule_statement(RuleTables *tables, Statement *statement) {
  if (accept(statement, "for")) {
    tables->group = read_word(statement);
    tables->is_bare = accept(statement, "bare");
  } else if (accept(statement, "let")) {
    read_definition(&tables->functions, &tables->callable_names, statement);
  } else if (accept(statement, "set")) {
    read_definition(&tables->sets, &tables->set_names, statement);
  } else if (accept(statement, "helper")) {
    read_helper(tables, statement, false);
  } else if (accept(statement, "action")) {
    read_helper(tables, statement, true);
  } else {
    read_rule(tables, statement);
  }
}

static void write_table(Buffer *out, const char *type, const char *name, Buffer *items) {
  buffer_format(out, "static const %s %s[] = {\n%s  {0}};\n", type, name, buffer_text(items).data);
}

void generate_rule_tables(StatementVector statements) {
  RuleTables tables = {.prototypes = output_file("rule_helpers.h")};
  for (size_t i = 0; i < statements.count; i++) {
    Statement statement = statements.items[i];
    if (accept(&statement, "set")) vector_push(&tables.set_statements, statement);
  }
  for (size_t i = 0; i < statements.count; i++) {
    if (i && statements.items[i].source != statements.items[i - 1].source) tables.group = NULL;
    read_rule_statement(&tables, &statements.items[i]);
  }

  Buffer *out = output_file("rule_tables.c");
  buffer_append_string(
      out, "#include \"passes/manager/pass_table.h\"\n#include \"passes/rules/helpers.h\"\n");
  write_table(out, "HelperDef", "helpers", &tables.helpers);
  write_table(out, "BuiltinDefinition", "functions", &tables.functions);
  write_table(out, "BuiltinDefinition", "sets", &tables.sets);
  write_table(out, "BuiltinRule", "rules", &tables.rules);
  write_table(out, "TraitRule", "trait_rules", &tables.trait_rules);
  buffer_append_string(out, "static const int16_t *const by_root[OPCODE_COUNT] = {\n  NULL,\n");
  for (size_t i = 0; i < tables.roots.count; i++)
    buffer_format(out, "  [OP_%s] = (const int16_t[]){%s -1},\n",
                  c_identifier(tables.roots.items[i].op), tables.roots.items[i].rule_numbers);
  buffer_format(
      out,
      "};\nconst RuleBook builtin_rules = {helpers, functions, sets, rules, %zu, by_root, "
      "trait_rules, find_pass_option};\n",
      tables.rule_names.count);
}
