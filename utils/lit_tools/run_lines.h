// The RUN lines of a lit test, read as a shell would split them. Nothing is ever executed.
#pragma once

#include "utils/command/flags.h"

typedef struct RunCommand {
  WordVector words;    // without quotes, redirections, or leading NAME=VALUE; `%s` stays as it is
  bool is_piped;       // its input is the output of the command before
  bool joins_errors;   // 2>&1
  bool needs_a_shell;  // it has another redirection, a variable or a subshell
} RunCommand;

typedef struct RunLine {
  const char *position;
  VECTOR(RunCommand) commands;
  WordVector prefixes;  // of its calls of FileCheck
  bool allows_unused_prefixes, verifies_diagnostics;
} RunLine;

typedef struct RunLines {
  VECTOR(RunLine) lines;
  WordVector prefixes;  // of them all
  Arena arena;
} RunLines;

// Accepts any text.
RunLines run_lines_read(Text test);
void run_lines_free(RunLines *runs);

// Whether the program, in any folder, has this name.
bool run_command_is(const RunCommand *command, const char *program);
// Appends a space and `word`, quoted if a shell would otherwise act on it.
void append_shell_word(Buffer *out, Text word);
