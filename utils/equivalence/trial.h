// One run of a function on made-up inputs, and the comparison of two such runs.
#pragma once

#include "ir/eval/interpreter/inputs.h"
#include "ir/eval/interpreter/interpreter.h"

// Says which inputs to make. Equal trials make equal inputs.
typedef struct Trial {
  TypeSpan types;
  uint64_t seed;
  InputStyle style;
} Trial;

// The trial at `index` of a series, which cycles through the styles.
Trial trial_at(TypeSpan types, uint64_t seed, size_t index);

typedef struct Observation {
  Outcome outcome;
  const char *failure;  // unless it is done; lasts as long as the observation
  TensorVector arguments, results;
  Interpreter interpreter;
  int64_t cost;  // in elements computed
  // Of all the floats that it computed.
  bool has_met_special;
  unsigned lowest_precision;
} Observation;

void observe(Context *context, const Op *function, Trial trial, Observation *observation);
void observation_free(Observation *observation);

typedef enum Verdict { VERDICT_SAME, VERDICT_DIFFERENT, VERDICT_UNCHECKED } Verdict;
// Exact comparison tells signed zeros apart, but not one NaN from another.
typedef enum Strictness { COMPARE_EXACTLY, COMPARE_WITH_TOLERANCE } Strictness;

// Whether work has moved to TensorFlow Lite. That is another runtime, with its own order of sums
// and 32-bit indices, so a rewrite into it need not keep every bit.
bool moves_to_tflite(const Op *before, const Op *after);

// Runs `rewritten` on the trial that gave `before`, and compares results and variables. Unless they
// are the same, `explanation` says in one line what differs, or why nothing could be compared.
Verdict trial_compare(const Observation *before, const Op *rewritten, Trial trial,
                      Strictness strictness, Buffer *explanation);
// "%arg0 = dense<...>, %arg1 = ...", as they were before the run.
void trial_print_inputs(Context *context, Trial trial, Buffer *out);
