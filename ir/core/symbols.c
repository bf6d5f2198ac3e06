#include "ir/core/symbols.h"

#include "ir/core/context.h"
#include "ir/core/op_attrs.h"
#include "ir/core/walk.h"

typedef struct SymbolTable {
  Map by_name;
  Op *redefinition;
  size_t next_suffix;
} SymbolTable;

const Name *symbol_name(const Op *op) {
  const Attr *name = op_attr(op, "sym_name");
  return attr_is(name, ATTR_STRING) ? name->name : NULL;
}

bool symbol_is_public(const Op *op) {
  Text visibility = op_string_attr(op, "sym_visibility");
  return !visibility.size || text_is(visibility, "public");
}

bool symbol_is_private(const Op *op) {
  return text_is(op_string_attr(op, "sym_visibility"), "private");
}

void symbol_set_visibility(Context *context, Op *op, const char *visibility) {
  bool is_default = strcmp(visibility, "public") == 0;
  op_set_attr(context, op, "sym_visibility",
              is_default ? NULL : attr_string(context, text_of(visibility)));
}

Op *symbol_table_around(const Op *op) {
  while (op && !op_has_trait(op, TRAIT_SYMBOL_TABLE)) op = op_parent(op);
  return (Op *)op;
}

static SymbolTable *table_of(Symbols *symbols, Op *owner) {
  SymbolTable *table = map_get(&symbols->by_op, owner);
  if (!table && symbols->shared) table = map_get(&symbols->shared->by_op, owner);
  if (table) return table;
  table = memory_allocate_zeroed(1, sizeof(SymbolTable));
  vector_push(&symbols->tables, table);
  map_set(&symbols->by_op, owner, table);
  if (!op_body(owner, 0)) return table;
  FOR_EACH_OP(op, op_body(owner, 0)) {
    if (op->next) op_prefetch(op->next->properties);
    const Name *name = symbol_name(op);
    if (name && !map_has(&table->by_name, name))
      map_set(&table->by_name, name, op);
    else if (name && !table->redefinition)
      table->redefinition = op;
  }
  return table;
}

void symbols_build(Symbols *symbols, Op *table) { table_of(symbols, table); }

Op *symbols_find(Symbols *symbols, Op *table, const Name *name) {
  return map_get(&table_of(symbols, table)->by_name, name);
}

Op *symbols_find_redefinition(Symbols *symbols, Op *table) {
  return table_of(symbols, table)->redefinition;
}

Op *symbols_resolve(Symbols *symbols, const Op *from, const Attr *reference) {
  if (attr_is(reference, ATTR_TF_FUNC)) reference = reference->items[0];
  Op *table = symbol_table_around(from);
  if (!table || !attr_is(reference, ATTR_SYMBOL_REF)) return NULL;
  Op *found = symbols_find(symbols, table, reference->name);
  for (size_t i = 0; found && i < reference->count; i++)
    found = op_has_trait(found, TRAIT_SYMBOL_TABLE)
                ? symbols_find(symbols, found, reference->items[i]->name)
                : NULL;
  return found;
}

void symbols_add(Context *context, Symbols *symbols, Op *symbol) {
  // The table is built without the newcomer, so that an older symbol keeps its name.
  Block *block = symbol->block;
  Op *next = symbol->next;
  op_unlink(symbol);
  SymbolTable *table = table_of(symbols, block_parent(block));
  block_insert(block, next, symbol);

  const Name *wanted = symbol_name(symbol), *name = wanted;
  while (map_has(&table->by_name, name))
    name = name_of(context,
                   arena_format(&context->arena, "%s_%zu", wanted->data, table->next_suffix++));
  if (name != wanted)
    op_set_attr(context, symbol, "sym_name", attr_string(context, name_text(name)));
  map_set(&table->by_name, name, symbol);
}

void symbols_free(Symbols *symbols) {
  for (size_t i = 0; i < symbols->tables.count; i++) {
    map_free(&symbols->tables.items[i]->by_name);
    free(symbols->tables.items[i]);
  }
  vector_free(&symbols->tables);
  map_free(&symbols->by_op);
}

static void collect_symbol_refs(const Attr *attr, AttrVector *references) {
  if (!attr || !attr->nesting.has_symbol || attr_is_location(attr)) return;
  if (attr->kind == ATTR_SYMBOL_REF) {
    vector_push(references, attr);
  } else if (attr->kind == ATTR_DICTIONARY) {
    for (size_t i = 0; i < attr->count; i++)
      collect_symbol_refs(attr->entries[i].value, references);
  } else if (attr_has_items(attr)) {
    for (size_t i = 0; i < attr->count; i++) collect_symbol_refs(attr->items[i], references);
  }
}

void op_collect_symbol_refs(const Op *op, AttrVector *references) {
  collect_symbol_refs(op->properties, references);
  collect_symbol_refs(op->attributes, references);
}

void op_collect_nested_symbol_refs(const Op *op, AttrVector *references) {
  for (const Op *inner = op; inner; inner = op_has_trait(inner, TRAIT_SYMBOL_TABLE)
                                                ? op_next_skipping(inner, op)
                                                : op_next_preorder(inner, op))
    op_collect_symbol_refs(inner, references);
}

static const Attr *renamed(Context *context, const Attr *attr, const Name *from, const Name *to) {
  if (!attr || !attr->nesting.has_symbol || attr_is_location(attr)) return attr;
  Attr pattern = *attr;
  Arena scratch = {0};
  if (attr->kind == ATTR_SYMBOL_REF) {
    if (attr->name == from) pattern.name = to;
  } else if (attr->kind == ATTR_DICTIONARY) {
    NamedAttr *entries = arena_copy(&scratch, attr->entries, attr->size);
    for (size_t i = 0; i < attr->count; i++)
      entries[i].value = renamed(context, entries[i].value, from, to);
    pattern.entries = entries;
  } else if (attr_has_items(attr)) {
    const Attr **items = ARENA_ARRAY(&scratch, const Attr *, attr->count);
    for (size_t i = 0; i < attr->count; i++) items[i] = renamed(context, attr->items[i], from, to);
    pattern.items = items;
  }
  attr = attr_intern(context, &pattern);
  arena_free(&scratch);
  return attr;
}

void op_rename_symbol_refs(Context *context, Op *op, const Name *from, const Name *to) {
  op_set_dictionaries(context, op, renamed(context, op->properties, from, to),
                      renamed(context, op->attributes, from, to));
}
