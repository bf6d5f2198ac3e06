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

static SharedSlots *grown(SharedSlots *old) {
  size_t old_capacity = old ? old->mask + 1 : 0, capacity = old ? old_capacity * 2 : FIRST_CAPACITY;
  size_t zeroed = sizeof(SharedSlots) + capacity * sizeof(uint32_t);
  SharedSlots *slots = memset(memory_allocate_pages(zeroed + capacity * sizeof(void *)), 0, zeroed);
  slots->mask = capacity - 1;
  slots->outgrown = old;
  slots->entries = (void **)((char *)slots + zeroed);
  for (size_t i = 0; i < old_capacity; i++) {
    uint32_t hash = atomic_load_explicit(&old->hashes[i], memory_order_relaxed);
    if (hash) place(slots, hash, old->entries[i]);
  }
  return slots;
}

void shared_table_insert(SharedTable *table, uint64_t hash, void *entry) {
  SharedSlots *slots = atomic_load_explicit(&table->slots, memory_order_relaxed);
  if (!slots || table->count * 4 > slots->mask * 3)
    atomic_store_explicit(&table->slots, slots = grown(slots), memory_order_release);
  table->count++;
  place(slots, shared_table_short_hash(hash), entry);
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
