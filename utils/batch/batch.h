// The main job: a file in, passes, text out.
#pragma once

#include "passes/manager/pipeline.h"
#include "utils/command/flags.h"
#include "utils/command/output_file.h"

// Shows diagnostics as it goes, but may leave the last ones in the context.
bool run_batch(Context *context, const Flags *flags, OutputFile *output);
void show_diagnostics(Context *context);
// Whether it is a terminal on which the user has not turned colour off.
bool takes_color(int descriptor);
// Appends the passes of the command line, or reports a mistake in them.
bool add_flagged_passes(Context *context, const Flags *flags, Pipeline *pipeline);
