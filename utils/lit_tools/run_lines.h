// The RUN lines of a lit test, read as a shell would split them. Nothing is ever executed.
#pragma once

#include "utils/lit_tools/file_check_flags.h"

typedef struct RunCommand {
  WordVector words;    // without quotes, redirections, or leading NAME=VALUE; `%s` stays as it is
  bool is_piped;       // its input is the output of the command before
  bool joins_errors;   // 2>&1
  bool needs_a_shell;  // it has another redirection, or a `$` or a backtick to expand
} RunCommand;

typedef struct RunLine {
  const char *position;
  VECTOR(RunCommand) commands;
  FileCheckFlags file_check;
  bool verifies_diagnostics;
} RunLine;

typedef struct RunLines {
  VECTOR(RunLine) lines;
  WordVector prefixes;                     // of them all
  WordVector comment_prefixes;             // those that every call of FileCheck has
  const char *problem, *problem_position;  // why the prefixes may not all be known, or null
  Arena arena;
} RunLines;

// Accepts any text.
RunLines run_lines_read(Text test);
void run_lines_free(RunLines *runs);

// Whether the program, in any folder, has this name.
bool run_command_is(const RunCommand *command, const char *program);
// Appends a space and `word`, quoted if a shell would otherwise act on it.
void append_shell_word(Buffer *out, Text word);
