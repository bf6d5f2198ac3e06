// --reduce: the smallest valid IR that can be found for which a command still succeeds.
#pragma once

#include "utils/driver/flags.h"
#include "utils/driver/output_file.h"

bool run_reducer(Context *context, const Flags *flags, OutputFile *output);
