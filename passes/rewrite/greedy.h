// MLIR's greedy driver: erase, fold and rewrite until nothing changes. Every choice of order here
// shows in the output, so each follows MLIR's.
#pragma once

#include "ir/support/map.h"
#include "passes/pass.h"

// Zeroed options are those of a pass that is not `canonicalize`.
typedef struct GreedyOptions {
  const char *const *groups;  // of the rules to apply after folding; null, or null-terminated
  bool is_top_down;
  bool keeps_regions;       // no region simplification
  bool keeps_constants;     // they are neither hoisted nor merged
  bool only_applies_rules;  // nothing is folded, and nothing erased for being unused
  bool obeys_runtime;       // a rule is taken back if an op that it builds fails `verify_runtime`
  bool (*is_sealed)(const Op *op);  // may be null; what such an op holds is left alone
  int64_t most_sweeps;              // 0 means 10, and a negative number no limit
  int64_t most_rewrites;            // in one sweep; 0 means no limit
  const Map *disabled;              // a set of Rule; may be null
  const Map *enabled;               // likewise; if given, no other rule of the groups is applied
} GreedyOptions;

typedef enum GreedyOutcome {
  GREEDY_CONVERGED,
  GREEDY_OUT_OF_SWEEPS,
  GREEDY_FAILED,  // rules undo each other for ever, which has been reported
} GreedyOutcome;

// Rewrites what `root` holds, honouring `run->skips_functions`.
GreedyOutcome apply_greedily(PassRun *run, Op *root, const GreedyOptions *options);
// The whole of a pass that only applies the rules of one group.
bool apply_rule_group(PassRun *run, Op *root, const char *group);
// What `--canonicalize` does by default.
bool canonicalize(PassRun *run, Op *root);
