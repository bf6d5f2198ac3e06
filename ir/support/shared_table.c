// Open addressing with linear probing, at most three quarters full.
#include "ir/support/shared_table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

static void place(SharedSlots *slots, uint32_t hash, void *entry) {
  size_t i = hash & slots->mask;
  while (atomic_load_explicit(&slots->hashes[i], memory_order_relaxed)) i = (i + 1) & slots->mask;
  slots->entries[i] = entry;
  atomic_store_explicit(&slots->hashes[i], hash, memory_order_release);
}

static SharedSlots *grown(SharedSlots *old, size_t capacity) {
  size_t zeroed = sizeof(SharedSlots) + capacity * sizeof(uint32_t);
  SharedSlots *slots = memset(memory_allocate_pages(zeroed + capacity * sizeof(void *)), 0, zeroed);
  slots->mask = capacity - 1;
  slots->outgrown = old;
  slots->entries = (void **)((char *)slots + zeroed);
  for (size_t i = 0; old && i <= old->mask; i++) {
    uint32_t hash = atomic_load_explicit(&old->hashes[i], memory_order_relaxed);
    if (hash) place(slots, hash, old->entries[i]);
  }
  return slots;
}

void shared_table_reserve(SharedTable *table, size_t more) {
  SharedSlots *slots = atomic_load_explicit(&table->slots, memory_order_relaxed);
  size_t capacity = slots ? slots->mask + 1 : FIRST_CAPACITY;
  while (table->count + more > capacity / 4 * 3) capacity *= 2;
  if (!slots || capacity > slots->mask + 1)
    atomic_store_explicit(&table->slots, grown(slots, capacity), memory_order_release);
}

void shared_table_insert(SharedTable *table, uint64_t hash, void *entry) {
  shared_table_reserve(table, 1);
  table->count++;
  place(atomic_load_explicit(&table->slots, memory_order_relaxed), shared_table_short_hash(hash),
        entry);
}

void shared_table_trim(SharedTable *table) {
  SharedSlots *slots = atomic_load_explicit(&table->slots, memory_order_relaxed);
  while (slots && slots->outgrown) {
    SharedSlots *old = slots->outgrown;
    slots->outgrown = old->outgrown;
    free(old);
  }
}

void shared_table_free(SharedTable *table) {
  shared_table_trim(table);
  free(atomic_exchange(&table->slots, NULL));
  table->count = 0;
}
