// Symbols: ops that have a `sym_name`, directly in an op that is a symbol table.
#pragma once

#include "ir/core/attr.h"
#include "ir/core/block.h"
#include "ir/support/map.h"

// Null if the op is not a symbol.
const Name *symbol_name(const Op *op);
bool symbol_is_public(const Op *op);
bool symbol_is_private(const Op *op);
// "public", "private" or "nested".
void symbol_set_visibility(Context *context, Op *op, const char *visibility);

// An index of symbol tables, each built when it is first asked. A zeroed one is empty and ready.
// While it lives, symbols are added through it, and one that is erased must not be looked up.
typedef struct Symbols {
  Map by_op;
  VECTOR(struct SymbolTable *) tables;
  const struct Symbols *shared;  // if not null, its tables are used, and only read
} Symbols;

// `op` if it is a symbol table, else the nearest around it; null if there is none.
Op *symbol_table_around(const Op *op);
// Builds the index of a table before it is asked.
void symbols_build(Symbols *symbols, Op *table);
Op *symbols_find(Symbols *symbols, Op *table, const Name *name);
// The first symbol of the table whose name an earlier one has; null if there is none.
Op *symbols_find_redefinition(Symbols *symbols, Op *table);
// What a symbol reference or #tf_type.func written on `from` names; null for any other attribute.
Op *symbols_resolve(Symbols *symbols, const Op *from, const Attr *reference);
// Records a symbol that has just been put in its table, first renaming it `name_N` if need be.
void symbols_add(Context *context, Symbols *symbols, Op *symbol);
void symbols_free(Symbols *symbols);

// A quick test, which every op passes that has a reference among its attributes.
static inline bool op_mentions_symbols(const Op *op) {
  return (op->properties && op->properties->nesting.has_symbol) ||
         (op->attributes && op->attributes->nesting.has_symbol);
}
// Appends each symbol reference among the op's attributes, however deeply it is nested there.
void op_collect_symbol_refs(const Op *op, AttrVector *references);
// The same for the op and all that it holds, short of what a symbol table holds: these references
// all name symbols of the table around `op`.
void op_collect_nested_symbol_refs(const Op *op, AttrVector *references);
// Makes the op's own references to `from` refer to `to`.
void op_rename_symbol_refs(Context *context, Op *op, const Name *from, const Name *to);
