// MLIR's greedy driver: erase, fold and rewrite until nothing changes. Every choice of order here
// shows in the output, so each follows MLIR's. passes/rules/apply.h runs it with rules.
#pragma once

#include "passes/core/pass.h"
#include "passes/rewrite/settings.h"
#include "passes/rewrite/simplify_regions.h"

// Zeroed options are those of a pass that is not `canonicalize`.
typedef struct GreedyOptions {
  bool is_top_down;
  RegionSimplification regions;
  bool keeps_constants;             // they are neither hoisted nor merged
  bool only_applies_rules;          // nothing is folded, and nothing erased for being unused
  bool (*is_sealed)(const Op *op);  // may be null; what such an op holds is left alone
  int64_t most_sweeps;              // 0 means 10, and a negative number no limit
  int64_t most_rewrites;            // in one sweep; 0 means no limit
} GreedyOptions;

typedef enum GreedyOutcome {
  GREEDY_CONVERGED,
  GREEDY_OUT_OF_SWEEPS,
  GREEDY_FAILED,  // rules undo each other for ever, which has been reported
} GreedyOutcome;

typedef struct GreedyDriver GreedyDriver;

// Tries to rewrite an op that is not dead, and returns whether it did.
typedef bool Simplifier(GreedyDriver *driver, Op *op, void *data);

// Rewrites what `root` holds, honouring `run->skips_functions`.
GreedyOutcome greedy_run(PassRun *run, RewriteSettings *settings, Op *root,
                         const GreedyOptions *options, Simplifier *simplify, void *data);

// The rest is for a Simplifier.

// The folds that need no rule: moving constants to the right, and running the op's kernel.
bool greedy_fold(GreedyDriver *driver, Op *op);
// These two go around a rewrite of `ops`, the root first, which may yet decline. The second returns
// `has_fired`.
Rewriter *greedy_begin(GreedyDriver *driver, const char *name, Op *const *ops, size_t count);
bool greedy_end(GreedyDriver *driver, const char *name, bool has_fired);
