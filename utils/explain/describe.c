// --help=NAME, and the shell's `help NAME`.
#include "ir/support/suggest.h"
#include "passes/manager/pass_table.h"
#include "utils/explain/explain.h"

typedef struct Lookup {
  Context *context;
  RuleLibrary *library;
  Suggestion nearest;  // holds the name
  Buffer *out;
  size_t found_count;
} Lookup;

// If this is the name, starts its entry. One name may have several, as a trait and a helper may.
static bool is_wanted(Lookup *lookup, const char *name) {
  suggestion_offer(&lookup->nearest, name);
  if (!text_is(lookup->nearest.wrong, name)) return false;
  if (lookup->found_count++) buffer_append_char(lookup->out, '\n');
  return true;
}

static void look_in_passes(Lookup *lookup) {
  for (const Pass *const *entry = all_passes; *entry; entry++) {
    const Pass *pass = *entry;
    if (!is_wanted(lookup, pass->name)) continue;
    buffer_format(lookup->out, "pass %s\n  %s\n", pass->name, pass->summary);
    for (const PassOption *option = pass->options; option && option->name; option++)
      buffer_format(lookup->out, "  %s=%s\n    %s\n", option->name, option->fallback, option->help);
  }
}

// People often leave out an op's dialect.
static const char *op_without_dialect(Text name) {
  for (size_t i = 1; i < OPCODE_COUNT; i++)
    if (text_is(name, op_def_mnemonic(&op_defs[i]))) return op_defs[i].name;
  return NULL;
}

static void look_in_ops(Lookup *lookup) {
  for (size_t i = 1; i < OPCODE_COUNT; i++)
    if (is_wanted(lookup, op_defs[i].name))
      describe_op(lookup->context, lookup->library, &op_defs[i], lookup->out);
  for (const TraitName *trait = trait_names; trait->name; trait++)
    if (is_wanted(lookup, trait->name)) describe_trait(trait, lookup->out);
}

static void look_in_rules(Lookup *lookup) {
  Text name = lookup->nearest.wrong;
  const Rule *rule = rule_library_has(lookup->library, name)
                         ? rule_library_find(lookup->library, lookup->context, name)
                         : NULL;
  if (rule && lookup->found_count++) buffer_append_char(lookup->out, '\n');
  if (rule) describe_rule(rule, lookup->out);
  rule_library_offer_names(lookup->library, &lookup->nearest);
}

static void look_in_vocabulary(Lookup *lookup) {
  const RuleBook *book = rule_library_book(lookup->library);
  for (const HelperDef *helper = book->helpers; helper->name; helper++)
    if (is_wanted(lookup, helper->name))
      describe_declaration(helper->comment, helper->declaration, lookup->out);
  for (const BuiltinDefinition *function = book->functions; function->name; function++)
    if (is_wanted(lookup, function->name))
      describe_declaration(function->comment, function->text, lookup->out);
  for (const BuiltinDefinition *set = book->sets; set->name; set++)
    if (is_wanted(lookup, set->name)) describe_declaration(set->comment, set->text, lookup->out);
  if (is_wanted(lookup, "option"))
    describe_declaration("// An option of the pass that is running, or else its default.",
                         "option(string) -> any", lookup->out);
}

bool describe_name(Context *context, RuleLibrary *library, Text name, const char *other_name,
                   Buffer *out) {
  Lookup lookup = {context, library, {.wrong = name}, out};
  if (other_name) suggestion_offer(&lookup.nearest, other_name);
  look_in_passes(&lookup);
  look_in_rules(&lookup);
  look_in_vocabulary(&lookup);
  look_in_ops(&lookup);
  if (lookup.found_count) return true;
  if (is_upstream_pass(name)) return report_unknown_pass(context, name);
  if (!lookup.nearest.best) lookup.nearest.best = op_without_dialect(name);
  return error_at(context, NOWHERE, "no pass, op, rule, helper, function or set is called '%.*s'%s",
                  TEXT_ARGS(name), suggestion_hint(&lookup.nearest, &context->arena));
}
