#include "passes/rules/apply.h"

#include "passes/rules/attempt.h"

enum { MOST_GROUPS = 8 };

typedef struct Application {
  PassRun *run;
  const RuleSelection *selection;
  RuleGroup *folds, *groups[MOST_GROUPS + 1];  // the first is null if nothing is folded
  Arena scratch;
  Attempt attempt;
} Application;

OUT_OF_LINE static bool try_rule(GreedyDriver *driver, Attempt *attempt, const Rule *rule) {
  arena_reset(attempt->match.scratch);
  if (!attempt_match(attempt, rule)) return false;
  Rewriter *rewriter = greedy_begin(driver, rule->name, attempt->matched, attempt->matched_count);
  if (rewriter->log) rewriter->log->instance = attempt_instance(attempt);
  return greedy_end(driver, rule->name, attempt_apply(attempt, rewriter));
}

static bool is_enabled(const Application *application, const RuleGroup *group, const Rule *rule) {
  const RuleSelection *selection = application->selection;
  if (selection->admits &&
      !selection->admits(application->run, rule, application->attempt.match.root))
    return false;
  if (selection->disabled && map_has(selection->disabled, rule)) return false;
  return !selection->enabled || group == application->folds || map_has(selection->enabled, rule);
}

static bool try_group(GreedyDriver *driver, Application *application, RuleGroup *group,
                      const Op *op) {
  RuleList rules = *rule_group_for_op(group, application->run->context, op_code(op));
  if (!rules.count) return false;
  Sieve sieve = sieve_of_op(op, NULL);
  for (size_t i = 0; i < rules.count; i++)
    if (sieves_meet(rules.sieves[i], sieve) && is_enabled(application, group, rules.items[i]) &&
        try_rule(driver, &application->attempt, rules.items[i]))
      return true;
  return false;
}

static bool simplify_by_rules(GreedyDriver *driver, Op *op, void *data) {
  Application *application = data;
  application->attempt.match.root = op;
  if (application->folds && !op_has_trait(op, TRAIT_CONSTANT) &&
      (try_group(driver, application, application->folds, op) || greedy_fold(driver, op)))
    return true;
  for (RuleGroup *const *group = application->groups; *group; group++)
    if (try_group(driver, application, *group, op)) return true;
  return false;
}

GreedyOutcome apply_rules(PassRun *run, Op *root, const RuleSelection *selection,
                          const GreedyOptions *options) {
  RewriteSettings *settings = rule_library_settings(run->rules);
  Application application = {.run = run, .selection = selection};
  if (!options->only_applies_rules) application.folds = rule_library_group(run->rules, FOLD_GROUP);
  for (size_t i = 0; selection->groups && selection->groups[i] && i < MOST_GROUPS; i++)
    application.groups[i] = rule_library_group(run->rules, selection->groups[i]);
  application.attempt.match = (Match){.context = run->context,
                                      .scratch = &application.scratch,
                                      .is_strict_math = settings->is_strict_math,
                                      .obeys_runtime = selection->obeys_runtime,
                                      .pass = run->instance};
  GreedyOutcome outcome = greedy_run(run, settings, root, options, simplify_by_rules, &application);
  arena_free(&application.scratch);
  return outcome;
}

bool apply_rule_group(PassRun *run, Op *root, const char *group) {
  return apply_rules(run, root, &(RuleSelection){RULE_GROUPS(group)}, &(GreedyOptions){0}) !=
         GREEDY_FAILED;
}

bool canonicalize(PassRun *run, Op *root) {
  GreedyOptions options = {.is_top_down = true, .regions = REGIONS_PRUNED};
  return apply_rules(run, root, &(RuleSelection){RULE_GROUPS("canonicalize")}, &options) !=
         GREEDY_FAILED;
}
