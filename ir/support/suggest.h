// Finds the known name nearest to a misspelt one.
#pragma once

#include "ir/support/arena.h"
#include "ir/support/text.h"

// Start from `{.wrong = text}`, offer each known name, then read `best`: null if none is near.
typedef struct Suggestion {
  Text wrong;
  const char *best;
  size_t best_distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
// "; did you mean 'name'?" to end a message with, or nothing.
const char *suggestion_hint(const Suggestion *suggestion, Arena *arena);
