// A Table that any number of threads may search, without a lock, while one of them adds to it. A
// search may miss an entry that is being added. A zeroed SharedTable is empty and ready.
#pragma once

#include <stdatomic.h>

#include "ir/support/table.h"

// The hashes lie apart from the entries, so that a search for something new stays in the cache.
typedef struct SharedSlots {
  size_t mask;
  struct SharedSlots *outgrown;  // another thread may still be searching it
  void **entries;
  _Atomic uint32_t hashes[];  // 0 if the slot is free; written after the entry, and read before
} SharedSlots;

typedef struct SharedTable {
  SharedSlots *_Atomic slots;
  char gap[CACHE_LINE];  // so that counting does not take the line away from those who search
  size_t count;
  char end_gap[CACHE_LINE];
} SharedTable;

static inline uint32_t shared_table_short_hash(uint64_t hash) { return (uint32_t)hash | 1U << 31; }

static inline void *shared_table_find(const SharedTable *table, uint64_t hash, TableMatch *matches,
                                      const void *key) {
  const SharedSlots *slots = atomic_load_explicit(&table->slots, memory_order_acquire);
  if (!slots) return NULL;
  uint32_t wanted = shared_table_short_hash(hash);
  __builtin_prefetch(&slots->entries[wanted & slots->mask]);
  for (size_t i = wanted & slots->mask;; i = (i + 1) & slots->mask) {
    uint32_t found = atomic_load_explicit(&slots->hashes[i], memory_order_acquire);
    if (!found) return NULL;
    if (found == wanted && matches(slots->entries[i], key)) return slots->entries[i];
  }
}

static inline void shared_table_prefetch(const SharedTable *table, uint64_t hash) {
  const SharedSlots *slots = atomic_load_explicit(&table->slots, memory_order_acquire);
  if (!slots) return;
  size_t i = shared_table_short_hash(hash) & slots->mask;
  memory_prefetch((const void *)&slots->hashes[i], 1);
  memory_prefetch((const void *)&slots->entries[i], 1);
}

// These two are for one thread at a time.
void shared_table_reserve(SharedTable *table, size_t more);
void shared_table_insert(SharedTable *table, uint64_t hash, void *entry);
// Frees what the table has outgrown. No other thread may be searching.
void shared_table_trim(SharedTable *table);
void shared_table_free(SharedTable *table);
