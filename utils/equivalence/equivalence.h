// Checks, by running both, that IR computes the same before and after it is rewritten.
// Each writes what it checked to `report`, and returns false only after reporting an error.
#pragma once

#include "passes/manager/pipeline.h"

// Runs the pipeline on `module` as `pipeline_run` does, and compares each function with what it
// was. A difference is an error that names the pass and the rule that first caused it.
bool check_equivalence(Context *context, const Pipeline *pipeline, Op *module,
                       const PipelineSettings *settings, uint64_t seed, Buffer *report);

// Builds small programs that a rule rewrites, and compares them likewise. An empty `name` means
// every rule of the library.
bool check_rules(Context *context, struct RuleLibrary *library, Text name, uint64_t seed,
                 Buffer *report);
