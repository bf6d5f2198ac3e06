// The jobs of the program besides a batch run, and the flags that each heeds.
#pragma once

#include "utils/command/flags.h"
#include "utils/command/output_file.h"

// Does the job that the flags ask for, after refusing any flag that it would ignore.
bool run_mode(Context *context, const Flags *flags, OutputFile *output);
