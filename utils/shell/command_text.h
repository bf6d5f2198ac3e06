// The syntax of what is typed at the shell. These accept any text, and act on nothing.
#pragma once

#include "utils/command/flags.h"

// Removes and returns the first word, which ends at a space or `|` outside quotes and braces.
Text take_shell_word(Text *rest);
// The word without its quotes and backslashes, and with `~/` expanded.
const char *word_as_path(Context *context, Text word);
// Removes and returns what precedes the first comma outside brackets and quotes.
Text take_listed_value(Text *rest);
bool word_as_count(Text word, size_t *count);

// Appends "name" or "name=options" for each pass of
//   passes ::= pass {['|'] pass}
//   pass   ::= ['--'] name ['=' options | '{' options '}'] {option}
// or reports a mistake. Names and options are not checked.
bool parse_passes(Context *context, Text text, WordVector *passes);
// The name that a word gives a pass: "cse" for "--cse=...".
Text pass_name_in(Text word);
