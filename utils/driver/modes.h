// The jobs of the program besides a batch run, and the flags that each heeds.
#pragma once

#include "utils/driver/flags.h"
#include "utils/driver/output_file.h"

// Does the job that the flags ask for, after refusing any flag that it would ignore.
bool run_mode(Context *context, const Flags *flags, OutputFile *output);
// The first flag given that might make a batch run print something other than its IR, or null.
const char *flag_beyond_printing_ir(const Flags *flags);
