// What the calls of FileCheck in one RUN line ask for.
#pragma once

#include "utils/command/flags.h"

typedef struct FileCheckFlags {
  WordVector prefixes, comment_prefixes;
  WordVector implicit_nots;  // patterns that may occur only where a directive matches
  bool allows_unused_prefixes;
  const char *unhonoured;  // the first flag under which generated checks might fail, or null
} FileCheckFlags;

// Adds the flags of one call, from the words that follow the program's name.
void file_check_flags_add(Arena *arena, FileCheckFlags *flags, const char *const *words,
                          size_t count);
void file_check_flags_free(FileCheckFlags *flags);
