// Output that replaces a file only once it is complete, so that a failure never damages one.
#pragma once

#include "ir/core/context.h"

typedef struct OutputFile {
  Buffer buffer;
  const char *path;
  char *target, *temporary;  // null when writing straight to a stream or device
} OutputFile;

// "-" is standard output. These report a failure in `context` and return false.
bool output_open(Context *context, OutputFile *output, const char *path);
bool output_close(Context *context, OutputFile *output, bool is_complete);
bool output_write_whole(Context *context, OutputFile *output, const char *path, Text text);
// Removes the unfinished file, if any. Safe in a signal handler.
void output_abandon(const OutputFile *output);
