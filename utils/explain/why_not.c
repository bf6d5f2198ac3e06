// --why-not
#include "passes/rules/attempt.h"
#include "utils/explain/explain.h"

static void explain_at(Attempt *attempt, const Rule *rule, Op *op) {
  Context *context = attempt->match.context;
  attempt->match.root = op;
  if (!attempt_match(attempt, rule) || !attempt_apply(attempt, NULL))
    diagnose(context, SEVERITY_REMARK, op->location, "%s does not fire: %s", rule->name,
             attempt->explanation);
  else if (rule->is_action)
    diagnose(context, SEVERITY_REMARK, op->location,
             "%s matches and its guards hold; '%.*s' decides the rest", rule->name,
             TEXT_ARGS(rule->steps->text));
  else
    diagnose(context, SEVERITY_REMARK, op->location, "%s would fire here", rule->name);
}

void explain_why_not(Context *context, RuleLibrary *library, const Rule *rule, Op *root) {
  Arena scratch = {0};
  Attempt attempt = {.match = {context, &scratch,
                               .is_strict_math = rule_library_settings(library)->is_strict_math},
                     .explains = true};
  bool has_start = false;
  FOR_EACH_NESTED_OP(op, root) {
    if (!rule_starts_from(rule, op->def)) continue;
    has_start = true;
    explain_at(&attempt, rule, op);
    arena_reset(&scratch);
  }
  if (!has_start)
    diagnose(context, SEVERITY_REMARK, NOWHERE,
             "%s does not fire: no op is left that could start '%.*s'", rule->name,
             TEXT_ARGS(rule->pattern->text));
  arena_free(&scratch);
}
