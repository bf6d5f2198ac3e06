// Printed IR to FileCheck directives.
#pragma once

#include "utils/command/flags.h"

typedef struct CheckOptions {
  const char *prefix;
  bool frees_order;  // CHECK-DAG for every op whose place does not matter, not just constants
  const WordVector *all_prefixes;  // of the test, and
  const char *split_marker;        // its marker or null: no pattern may spell one
  const char *file_name;           // locations in it move with every edit, so match any
  bool checks_implied_module;      // so that --implicit-check-not finds nothing outside the checks
} CheckOptions;

// The directives for a function, or for what precedes the first function of a chunk.
typedef struct CheckSection {
  size_t chunk;
  const Name *function;  // "@name", or null
  size_t begin, end;     // in `text`
} CheckSection;

typedef struct Checks {
  Buffer text;
  VECTOR(CheckSection) sections;  // in the order that FileCheck needs
} Checks;

// `chunk_starts` are the offsets in `output` of what each chunk printed.
Checks checks_generate(Context *context, Text output, IntSpan chunk_starts,
                       const CheckOptions *options);
// A line that requires the function to be absent.
void checks_write_absence(const Name *function, const CheckOptions *options, Buffer *out);
void checks_free(Checks *checks);
