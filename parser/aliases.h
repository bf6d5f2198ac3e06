// `#name = attribute` and `!name = type`.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/table.h"

// What an alias stands for. Both are null if it is not defined.
typedef struct Alias {
  const Attr *attr;
  const Type *type;
} Alias;

// A dump has a `#loc12` for every op or more, so those are found by their number, without hashing.
typedef struct Aliases {
  Table named;
  AttrVector numbered;
  size_t count;
} Aliases;

enum { UNNUMBERED = INT32_MAX };

typedef struct AliasName {
  Text text;        // with its `#` or `!`
  uint32_t number;  // its place in `numbered`, or UNNUMBERED
} AliasName;

struct Parser;

// Whether it is an alias, and not the start of a dialect's own syntax.
bool is_alias(AliasName name);
// Unconsumed.
AliasName peek_alias_name(const struct Parser *parser);
Alias find_alias(const Aliases *aliases, AliasName name);
// Consumes the name, and reports one that is not defined.
Alias parse_alias_use(struct Parser *parser, AliasName name);
bool parse_alias_definition(struct Parser *parser);
void alias_table_free(Aliases *aliases);
