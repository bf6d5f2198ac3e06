// A hash set of pointers to entries that the caller owns, hashes and compares. A zeroed Table is
// empty and ready. It cannot be iterated, so no output can depend on hash order.
#pragma once

#include "ir/support/memory.h"

typedef struct TableSlot {
  uint64_t hash;
  void *entry;
} TableSlot;

typedef struct Table {
  TableSlot *slots;
  size_t count, capacity;
} Table;

typedef bool TableMatch(const void *entry, const void *key);

static inline void *table_find(const Table *table, uint64_t hash, TableMatch *matches,
                               const void *key) {
  if (!table->count) return NULL;
  size_t mask = table->capacity - 1;
  for (size_t i = hash & mask; table->slots[i].entry; i = (i + 1) & mask)
    if (table->slots[i].hash == hash && matches(table->slots[i].entry, key))
      return table->slots[i].entry;
  return NULL;
}

void table_insert(Table *table, uint64_t hash, void *entry);
// `entry` must be present under `hash`.
void table_remove(Table *table, uint64_t hash, const void *entry);
// Keeps its room.
void table_clear(Table *table);
void table_free(Table *table);
