// Files of arguments, which `@FILE` stands for on the command line.
#pragma once

#include "utils/command/flags.h"

// Appends the file's words, which last as long as the context, or reports why it cannot be read.
// Spaces and line breaks separate words, quotes of either kind join them, and a backslash makes the
// next character plain.
bool response_file_read(Context *context, const char *path, WordVector *words);
