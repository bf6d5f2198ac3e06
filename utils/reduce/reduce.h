// --reduce: the smallest valid IR that can be found for which a command still succeeds.
#pragma once

#include "utils/command/flags.h"
#include "utils/command/output_file.h"

bool run_reducer(Context *context, const Flags *flags, OutputFile *output);
