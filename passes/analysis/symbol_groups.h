// The ops of a module, in groups that never mention each other. A pass that follows only calls and
// other references can work on the groups at the same time.
#pragma once

#include "ir/core/ir.h"
#include "ir/core/symbols.h"

typedef struct SymbolGroup {
  OpVector members;  // directly in the module
  OpVector users;    // the ops at or under those that mention any symbol
} SymbolGroup;

typedef VECTOR(SymbolGroup) SymbolGroups;

// All is in the order of the text, except that the group of `leader`, unless that is null, is
// first.
SymbolGroups symbol_groups_find(Context *context, Symbols *symbols, Op *module, const Op *leader);
void symbol_groups_free(SymbolGroups *groups);
