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

// Whether the `#` or `!` at the cursor starts an alias and not a dialect's own syntax.
bool is_at_alias(const struct Parser *parser);
// Unconsumed.
AliasName peek_alias_name(const struct Parser *parser);
Alias find_alias(const Aliases *aliases, AliasName name);
// Consumes the name, and reports one that is not defined.
Alias parse_alias_use(struct Parser *parser);
bool parse_alias_definition(struct Parser *parser);
void alias_table_free(Aliases *aliases);
