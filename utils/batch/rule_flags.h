// The flags that load rules and explain them.
#pragma once

#include "utils/command/flags.h"
#include "utils/explain/explain.h"

typedef struct RuleSetup {
  RuleLibrary *library;
  const Flags *flags;
  Tracer tracer;
  Buffer trace;  // to standard error
} RuleSetup;

// The setup must not move afterwards, and is closed even if this fails.
bool rule_setup_open(RuleSetup *setup, Context *context, const Flags *flags, bool uses_color);
// Call after the passes: finishes the trace, and answers --why-not.
void rule_setup_report(RuleSetup *setup, Context *context, Op *module_if_valid);
void rule_setup_close(RuleSetup *setup);
