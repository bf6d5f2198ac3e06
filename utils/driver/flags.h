// The command line.
#pragma once

#include "ir/core/context.h"
#include "printer/printer.h"

typedef VECTOR(const char *) WordVector;

typedef struct Flags {
  const char *input, *output;  // "-" for the standard streams
  WordVector passes;           // "name" or "name=options", in order
  const char *pass_pipeline;
  WordVector rule_files;
  bool is_strict_math;
  ContextOptions context;
  PrintOptions print;
  bool shows_help, shows_version;
  bool splits_input, verifies_diagnostics;
} Flags;

// Reports a mistake in `context` and returns false. Any flag that is not ours is taken for a pass.
bool flags_parse(Context *context, Flags *flags, int argc, char **argv);
void flags_free(Flags *flags);
void flags_print_help(Buffer *out);
