// --canonicalize: the greedy driver with the rules of the `canonicalize` group.
#include "passes/rules/apply.h"
#include "passes/rules/rule_library.h"

static bool collect_rules(PassRun *run, const char *option, Map *rules) {
  TextSpan names = option_texts(run->instance, option);
  for (size_t i = 0; i < names.count; i++) {
    const Rule *rule = rule_library_find(run->rules, run->context, names.items[i]);
    if (!rule) return false;
    map_add(rules, rule);
  }
  return true;
}

static bool check_rule_names(PassRun *run) {
  Map rules = {0};
  bool are_known = collect_rules(run, "disable-patterns", &rules) &&
                   collect_rules(run, "enable-patterns", &rules);
  map_free(&rules);
  return are_known;
}

static RegionSimplification region_simplification(const PassInstance *instance) {
  Text level = text_of(option_text(instance, "region-simplify"));
  if (text_is(level, "disabled") || text_is(level, "false")) return REGIONS_KEPT;
  return text_is(level, "aggressive") ? REGIONS_MERGED : REGIONS_PRUNED;
}

static bool run_canonicalize(PassRun *run, Op *op) {
  const PassInstance *instance = run->instance;
  Map disabled = {0}, enabled = {0};
  collect_rules(run, "disable-patterns", &disabled);
  collect_rules(run, "enable-patterns", &enabled);
  int64_t most_rewrites = option_int(instance, "max-num-rewrites");
  RuleSelection rules = {RULE_GROUPS("canonicalize"), .disabled = disabled.count ? &disabled : NULL,
                         .enabled = enabled.count ? &enabled : NULL};
  GreedyOptions options = {.is_top_down = option_bool(instance, "top-down"),
                           .regions = region_simplification(instance),
                           .most_sweeps = option_int(instance, "max-iterations"),
                           .most_rewrites = most_rewrites < 0 ? 0 : most_rewrites};
  GreedyOutcome outcome =
      options.most_sweeps ? apply_rules(run, op, &rules, &options) : GREEDY_OUT_OF_SWEEPS;
  map_free(&disabled);
  map_free(&enabled);
  if (outcome == GREEDY_OUT_OF_SWEEPS && option_bool(instance, "test-convergence"))
    return error_at(run->context, op->location,
                    "canonicalization did not converge within max-iterations=%lld",
                    (long long)options.most_sweeps);
  return outcome != GREEDY_FAILED;
}

const Pass canonicalize_pass = {
    .name = "canonicalize",
    .summary = "Fold constants, erase dead code and apply the canonical rewrites",
    .splits_by_function = true,
    .options =
        (const PassOption[]){
            {"top-down", OPTION_BOOL, "true", "Visit ops first to last"},
            {"region-simplify", OPTION_TEXT, "normal",
             "normal erases dead blocks and arguments, aggressive also merges blocks, disabled "
             "does neither",
             "normal|aggressive|disabled|true|false"},
            {"max-iterations", OPTION_INT, "10", "Most sweeps over the IR; -1 for no limit"},
            {"max-num-rewrites", OPTION_INT, "-1",
             "Most rewrites in one sweep of a function; -1 for no limit"},
            {"test-convergence", OPTION_BOOL, "false",
             "Fail if the last sweep still changed something"},
            {"disable-patterns", OPTION_TEXTS, "", "Rules not to apply, with commas between"},
            {"enable-patterns", OPTION_TEXTS, "", "The only rules to apply, besides folds"},
            {0}},
    .check = check_rule_names,
    .run = run_canonicalize,
};
