// The main job: a file in, passes, text out.
#pragma once

#include "utils/driver/flags.h"
#include "utils/driver/output_file.h"

// Shows diagnostics as it goes, but may leave the last ones in the context.
bool run_batch(Context *context, const Flags *flags, OutputFile *output);
void show_diagnostics(Context *context);
