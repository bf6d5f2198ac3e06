// Running the greedy driver with rules.
#pragma once

#include "passes/rewrite/greedy.h"
#include "passes/rules/rule_library.h"

// The rules to try after those that fold.
typedef struct RuleSelection {
  const char *const *groups;  // null, or null-terminated
  const Map *disabled;        // a set of Rule; may be null
  const Map *enabled;         // likewise; if given, no other rule of the groups is applied
  // May be null. Whether a rule of the groups is for this op.
  bool (*admits)(PassRun *run, const Rule *rule, const Op *op);
  bool obeys_runtime;  // a rule is taken back if an op that it builds fails `verify_runtime`
} RuleSelection;

#define RULE_GROUPS(...) ((const char *const[]){__VA_ARGS__, NULL})

GreedyOutcome apply_rules(PassRun *run, Op *root, const RuleSelection *selection,
                          const GreedyOptions *options);
// The whole of a pass that only applies the rules of one group.
bool apply_rule_group(PassRun *run, Op *root, const char *group);
// What `--canonicalize` does by default.
bool canonicalize(PassRun *run, Op *root);
