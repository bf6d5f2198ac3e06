// What a pass is. Each is a constant in a file of its own, listed in passes/manager/pass_list.h.
#pragma once

#include "ir/core/ir.h"
#include "passes/core/options.h"

typedef struct Pass Pass;

// A pass with a checked value for each of its options.
typedef struct PassInstance {
  const Pass *pass;
  OptionValue *values;
  _Atomic size_t *counts;  // one for each of the pass's statistics; may be null
} PassInstance;

typedef struct PassStatistic {
  const char *name, *help;
} PassStatistic;

// One run of a pass on one op.
typedef struct PassRun {
  Context *context;
  const PassInstance *instance;
  struct RuleLibrary *rules;  // the rules, and the settings of all rewriting
  Arena scratch;              // emptied after the run
  struct Analyses *analyses;  // see analyses.h
  bool skips_functions;       // see `splits_by_function`
} PassRun;

struct Pass {
  const char *name, *summary;
  // OP_builtin_module, OP_func_func, or OP_UNKNOWN for either. A function pass may run on several
  // functions at once, so it touches nothing outside its own.
  Opcode anchor;
  // On a module, run on each function as a function pass, then on the rest with `skips_functions`.
  bool splits_by_function;
  bool strips_prints;               // on purpose, so `--check-equivalence` does not miss them
  const PassOption *options;        // null, or ended by a null name
  const PassStatistic *statistics;  // likewise
  // If not null, looks at the options before any input is read.
  bool (*check)(PassRun *run);
  // Both return false after reporting an error.
  bool (*run)(PassRun *run, Op *op);
  // In place of `run`: writes the pipeline that this name stands for.
  void (*expand)(const PassInstance *instance, Buffer *pipeline);
};

static inline void pass_count(const PassRun *run, size_t statistic, size_t amount) {
  if (run->instance->counts) run->instance->counts[statistic] += amount;
}

size_t pass_option_count(const Pass *pass);
// Null if it has none of this name.
const PassOption *pass_option(const Pass *pass, Text name);

// The option must be one of the pass's, and of the kind that is asked for.
const char *option_text(const PassInstance *instance, const char *name);
bool option_bool(const PassInstance *instance, const char *name);
int64_t option_int(const PassInstance *instance, const char *name);
double option_float(const PassInstance *instance, const char *name);
TextSpan option_texts(const PassInstance *instance, const char *name);
