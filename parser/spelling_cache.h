// Real IR repeats a few hundred tensor types, and as many ways of ending a generic op's line. This
// remembers what each spelling meant, so that most text is hashed, not parsed.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/table.h"

typedef struct Spelling {
  Text text;         // a guess at how far it reaches; empty if there is none
  const OpDef *def;  // whose line it ends; null for a type
  uint64_t hash;
  const Type *type;  // or the op's signature
  const Attr *properties, *attributes;
} Spelling;

typedef struct SpellingCache {
  Table spellings;
  Arena arena;
  bool lines_have_locations;
} SpellingCache;

struct Parser;

// If the text at the cursor is known, each consumes it and returns its meaning. Otherwise it
// prepares `guess` for `remember_spelling`.
const Spelling *accept_known_tail(struct Parser *parser, const OpDef *def, Spelling *guess);
const Spelling *accept_known_type(struct Parser *parser, Spelling *guess);
// Called with the meaning filled in, and the cursor just past what was parsed.
void remember_spelling(struct Parser *parser, const Spelling *guess);
void spelling_cache_free(SpellingCache *cache);
