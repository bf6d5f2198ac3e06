// What a pass is. Each is a constant in a file of its own, listed in passes/manager/pass_list.h.
#pragma once

#include "ir/core/ir.h"

typedef enum OptionKind { OPTION_BOOL, OPTION_INT, OPTION_TEXT } OptionKind;

typedef struct PassOption {
  const char *name;
  OptionKind kind;
  const char *fallback;  // as it would be written
  const char *help;
  const char *choices;  // "a|b", for text that has only a few
} PassOption;

typedef struct Pass Pass;

// A pass with a checked value for each of its options.
typedef struct PassInstance {
  const Pass *pass;
  const char **values;
} PassInstance;

// One run of a pass on one op.
typedef struct PassRun {
  Context *context;
  const PassInstance *instance;
  struct RuleLibrary *rules;  // the rules, and the settings of all rewriting
  Arena scratch;              // emptied after the run
  bool skips_functions;       // see `splits_by_function`
} PassRun;

struct Pass {
  const char *name, *summary;
  // OP_builtin_module, OP_func_func, or OP_UNKNOWN for either. A function pass may run on several
  // functions at once, so it touches nothing outside its own.
  Opcode anchor;
  // On a module, run on each function as a function pass, then on the rest with `skips_functions`.
  bool splits_by_function;
  // Every change goes through a rewriter, so a run that made none need not be verified.
  bool counts_changes;
  const PassOption *options;  // null, or ended by a null name
  // If not null, looks at the options before any input is read.
  bool (*check)(PassRun *run);
  // Both return false after reporting an error.
  bool (*run)(PassRun *run, Op *op);
  // In place of `run`: writes the pipeline that this name stands for.
  void (*expand)(const PassInstance *instance, Buffer *pipeline);
};

// The option must be one of the pass's.
const char *option_text(const PassInstance *instance, const char *name);
bool option_bool(const PassInstance *instance, const char *name);
int64_t option_int(const PassInstance *instance, const char *name);

#define PASS(identifier) extern const Pass identifier##_pass;
#include "passes/manager/pass_list.h"
#undef PASS
