// Running a pipeline again on a copy of its input, all the way or stopping short, and so finding
// the step that first changes a result.
#pragma once

#include "ir/core/symbols.h"
#include "passes/manager/pipeline.h"

typedef struct Replay {
  Context *context;
  const Pipeline *pipeline;
  const Op *input;
  struct RuleLibrary *rules;
  bool is_strict_math;
} Replay;

// A new module, or null if the pipeline failed. Reports nothing.
Op *replay_all(const Replay *replay);

typedef struct Culprit {
  const char *pass;
  const char *rule;  // null if the pass's own code is at fault
  Location location;
} Culprit;

// `is_faulty` must hold for the pipeline's output, and not for its input.
typedef bool FaultTest(void *data, Op *module);
Culprit replay_find_culprit(const Replay *replay, FaultTest *is_faulty, void *data);
