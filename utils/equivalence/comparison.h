// Whether a rewritten function gives what the original gave on the same trial.
#pragma once

#include "utils/equivalence/trial.h"

typedef enum Verdict { VERDICT_SAME, VERDICT_DIFFERENT, VERDICT_UNCHECKED } Verdict;
// Exact comparison tells signed zeros apart, but not one NaN from another.
typedef enum Strictness { COMPARE_EXACTLY, COMPARE_WITH_TOLERANCE } Strictness;

// Runs `rewritten` on the trial that gave `before`, and compares results and variables. Unless they
// are the same, `explanation` says in one line what differs, or why nothing could be compared.
Verdict compare_runs(const Observation *before, const Op *rewritten, Trial trial,
                     Strictness strictness, Buffer *explanation);
