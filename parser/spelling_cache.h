// Real IR repeats a few hundred tensor types, and a few thousand ways of writing an op's
// attributes. This remembers what each spelling meant, so that most text is hashed, not parsed.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/table.h"

typedef struct Spellings {
  Table table;
  Arena arena;
} Spellings;

// Types are kept apart, so that the many attributes of a varied file do not crowd them out.
typedef struct SpellingCache {
  Spellings attrs, types;
} SpellingCache;

// What a generic op has between its operands and its types.
typedef struct WrittenAttrs {
  const OpDef *def;
  const Attr *properties, *attributes;
} WrittenAttrs;

struct Parser;

// If the text at the cursor is known, each consumes it and returns its meaning; otherwise null.
const Type *accept_known_type(struct Parser *parser);
const WrittenAttrs *accept_known_attrs(struct Parser *parser, const OpDef *def);
// Called with the cursor just past what was parsed from `start`. For attributes that is past the
// colon that follows them.
void remember_type(struct Parser *parser, const char *start, const Type *type);
void remember_attrs(struct Parser *parser, const char *start, WrittenAttrs meaning);
void spelling_cache_free(SpellingCache *cache);
