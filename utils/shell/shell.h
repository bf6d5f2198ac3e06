// The interactive shell, which is a script interpreter when its input is not a terminal.
#pragma once

#include "utils/command/flags.h"
#include "utils/command/output_file.h"

// Returns false if it could not start, or if a command of a script failed.
bool run_shell(Context *context, const Flags *flags, OutputFile *output);
