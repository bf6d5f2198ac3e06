// What a command line would print and report for some text, found without starting a process.
#pragma once

#include "utils/command/flags.h"

typedef struct Report {
  Severity severity;
  size_t line;  // from 1; 0 if it has no place in the text
  size_t chunk;
  const char *message;
} Report;

typedef struct Transcript {
  Buffer output;
  IntVector chunk_starts;  // where each chunk's output starts
  IntVector chunk_lines;   // where each chunk's text starts, from 1
  VECTOR(Report) reports;
  bool has_failure;
  bool has_other_output;  // a pass wrote something of its own to standard error
} Transcript;

// Diagnostics about the text go into the transcript. Mistakes in the flags stay in the context,
// and make this return false.
bool transcript_record(Context *context, const Flags *flags, const char *name, Text text,
                       Transcript *transcript);
void transcript_free(Transcript *transcript);
