// From the statements of all `.rules` files to an index of rules by root op, and a table of their
// helpers. Rules stay text: the program compiles each when it first meets that op.
#include "utils/generate/generate.h"

typedef struct RootIndex {
  const char *op, *rule_numbers;
} RootIndex;

typedef struct RuleTables {
  Buffer *prototypes;
  Buffer helpers, functions, rules, trait_rules;
  VECTOR(RootIndex) roots;
  StringVector rule_names, callable_names;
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

// function ::= 'let' name ...
static void read_function(RuleTables *tables, Statement *statement) {
  buffer_format(&tables->functions, "  {\"%s\", %s, %s},\n",
                read_new_name(&tables->callable_names, statement),
                c_string(text_between(statement->start, statement->end)),
                c_string(statement->comment));
}

// helper ::= ('helper' | 'action') name '(' [kind {',' kind}] ')'
static void read_helper(RuleTables *tables, Statement *statement, bool is_action) {
  const char *name = read_new_name(&tables->callable_names, statement), *kinds = "";
  size_t count = 0;
  for (expect(statement, "("); !accept(statement, ")"); accept(statement, ","), count++)
    kinds = FORMAT("%sPARAMETER_%s, ", kinds, upper_case(read_word(statement)));
  if (!at_end(statement)) fail(statement, "expected the end of the declaration");
  buffer_format(tables->prototypes, "RuleHelper rule_%s;\n", name);
  buffer_format(&tables->helpers, "  {\"%s\", rule_%s, %d, %zu, {%s}, %s, %s},\n", name, name,
                is_action, count, count ? kinds : "0",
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

// rule ::= name ':' [name '@'] '(' (trait | op {'|' op}) ...
static void read_rule(RuleTables *tables, Statement *statement) {
  if (!tables->group) fail(statement, "expected 'for GROUP' before the first rule");
  size_t number = tables->rule_names.count;
  const char *name = read_new_name(&tables->rule_names, statement);
  expect(statement, ":");
  if (!accept(statement, "(")) {
    read_word(statement);
    expect(statement, "@");
    expect(statement, "(");
  }
  do index_root(tables, read_word(statement), number);
  while (accept(statement, "|"));
  buffer_format(&tables->rules, "  {\"%s\", \"%s\", %d, %s, %s},\n", name, tables->group,
                tables->is_bare, c_string(text_between(statement->start, statement->end)),
                c_string(statement->comment));
}

static void read_rule_statement(RuleTables *tables, Statement *statement) {
  if (accept(statement, "for")) {
    tables->group = read_word(statement);
    tables->is_bare = accept(statement, "bare");
  } else if (accept(statement, "let")) {
    read_function(tables, statement);
  } else if (accept(statement, "helper")) {
    read_helper(tables, statement, false);
  } else if (accept(statement, "action")) {
    read_helper(tables, statement, true);
  } else {
    read_rule(tables, statement);
  }
}

void generate_rule_tables(StatementVector statements) {
  RuleTables tables = {.prototypes = output_file("rule_helpers.h")};
  for (size_t i = 0; i < statements.count; i++) {
    if (i && statements.items[i].source != statements.items[i - 1].source) tables.group = NULL;
    read_rule_statement(&tables, &statements.items[i]);
  }
  Buffer *out = output_file("rule_tables.c");
  buffer_append_string(
      out, "#include \"passes/rules/helpers.h\"\n#include \"passes/rewrite/builtin_rules.h\"\n");
  buffer_format(out, "const HelperDef builtin_helpers[] = {\n%s  {0}};\n",
                buffer_text(&tables.helpers).data);
  buffer_format(out, "const BuiltinFunction builtin_functions[] = {\n%s  {0}};\n",
                buffer_text(&tables.functions).data);
  buffer_format(out, "const BuiltinRule builtin_rules[] = {\n%s  {0}};\n",
                buffer_text(&tables.rules).data);
  buffer_format(out, "const TraitRule builtin_trait_rules[] = {\n%s  {0}};\n",
                buffer_text(&tables.trait_rules).data);
  buffer_format(out, "const size_t builtin_rule_count = %zu;\n", tables.rule_names.count);
  buffer_append_string(out,
                       "const int16_t *const builtin_rules_by_root[OPCODE_COUNT] = {\n  NULL,\n");
  for (size_t i = 0; i < tables.roots.count; i++)
    buffer_format(out, "  [OP_%s] = (const int16_t[]){%s -1},\n",
                  c_identifier(tables.roots.items[i].op), tables.roots.items[i].rule_numbers);
  buffer_append_string(out, "};\n");
}
