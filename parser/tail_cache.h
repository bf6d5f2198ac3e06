// Real IR repeats a few hundred ways of ending a generic op's line: the attributes and signature
// after its operands. This remembers what each meant, so that most lines are hashed, not parsed.
#pragma once

#include "parser/scanner.h"

typedef struct OpTail {
  const OpDef *def;
  Text text;  // empty if this line cannot be cached
  uint64_t hash;
  const Attr *properties, *attributes;
  const Type *signature;
} OpTail;

typedef struct TailCache {
  Table tails;
  Arena arena;
  bool lines_have_locations;
} TailCache;

// If the tail at the cursor is known, consumes it and returns it. Otherwise prepares `tail` for
// `tail_cache_remember`.
const OpTail *tail_cache_accept(TailCache *cache, Parser *parser, const OpDef *def, OpTail *tail);
// Called with the tail's meaning filled in, and the cursor just past its signature.
void tail_cache_remember(TailCache *cache, const Parser *parser, const OpTail *tail);
void tail_cache_free(TailCache *cache);
