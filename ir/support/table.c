// Open addressing with linear probing, at most half full.
#include "ir/support/table.h"

#include <stdlib.h>
#include <string.h>

static void place(Table *table, TableSlot slot) {
  size_t mask = table->capacity - 1, i = slot.hash & mask;
  while (table->slots[i].entry) i = (i + 1) & mask;
  table->slots[i] = slot;
}

static void grow(Table *table) {
  Table old = *table;
  table->capacity = old.capacity ? old.capacity * 2 : 32;
  table->slots = memory_allocate_slots(table->capacity, sizeof(TableSlot));
  for (size_t i = 0; i < old.capacity; i++)
    if (old.slots[i].entry) place(table, old.slots[i]);
  free(old.slots);
}

void table_insert(Table *table, uint64_t hash, void *entry) {
  if (++table->count * 2 > table->capacity) grow(table);
  place(table, (TableSlot){hash, entry});
}

void table_remove(Table *table, uint64_t hash, const void *entry) {
  size_t mask = table->capacity - 1, hole = hash & mask;
  while (table->slots[hole].entry != entry) hole = (hole + 1) & mask;
  // Later members of the run move back, so that no search stops early at the hole.
  for (size_t i = (hole + 1) & mask; table->slots[i].entry; i = (i + 1) & mask) {
    if (((i - table->slots[i].hash) & mask) < ((i - hole) & mask)) continue;
    table->slots[hole] = table->slots[i];
    hole = i;
  }
  table->slots[hole].entry = NULL;
  table->count--;
}

void table_clear(Table *table) {
  if (table->count) memset(table->slots, 0, table->capacity * sizeof(TableSlot));
  table->count = 0;
}

void table_free(Table *table) {
  free(table->slots);
  *table = (Table){0};
}
