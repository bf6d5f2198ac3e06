// Recognising the text that FileCheck, lit and --verify-diagnostics act on.
#pragma once

#include "utils/command/flags.h"

// "-NEXT" and the rest, ended by null. "-COUNT-n" is not among them.
extern const char *const directive_suffixes[];

// The run of letters, digits, `_` and `-` that `text` starts with: FileCheck's idea of a word.
Text directive_word(Text text);
// A word without its suffix, if it has a valid one.
Text directive_prefix(Text word);
// Whether the colon of a directive comes next, with or without "{LITERAL}".
bool starts_with_directive_colon(Text text);
bool words_contain(const WordVector *words, Text word);

// Whether FileCheck ignores the rest of the line, as it does after "COM:" by default.
bool starts_comment(Text text, const WordVector *comment_prefixes);
// The place in `line` where FileCheck would act, or null.
const char *find_directive(Text line, const WordVector *prefixes,
                           const WordVector *comment_prefixes);

// Whether lit, FileCheck, the diagnostic verifier or the splitter could act on what starts at `at`
// in `text`, which must then be disguised to remain plain text.
bool starts_keyword(Text text, size_t at, const WordVector *prefixes, const char *split_marker);
