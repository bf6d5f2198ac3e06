// A map from non-null pointers to pointers or numbers. A zeroed Map is empty and ready, and an
// absent key reads as null or 0. It cannot be iterated, so no output can depend on addresses.
#pragma once

#include "ir/support/hash.h"
#include "ir/support/memory.h"

typedef struct MapSlot {
  const void *key;
  union {
    void *pointer;
    size_t number;
  };
} MapSlot;

typedef struct Map {
  MapSlot *slots;
  size_t count, capacity;
} Map;

static inline size_t map_home(const Map *map, const void *key) {
  return hash_pointer(0, key) & (map->capacity - 1);
}

// The slot that holds `key`, or the empty one where it belongs. The map must have slots.
static inline MapSlot *map_probe(const Map *map, const void *key) {
  size_t i = map_home(map, key);
  while (map->slots[i].key && map->slots[i].key != key) i = (i + 1) & (map->capacity - 1);
  return &map->slots[i];
}

static inline void *map_get(const Map *map, const void *key) {
  return map->count ? map_probe(map, key)->pointer : NULL;
}
void map_set(Map *map, const void *key, void *value);
static inline size_t map_get_number(const Map *map, const void *key) {
  return map->count ? map_probe(map, key)->number : 0;
}
void map_set_number(Map *map, const void *key, size_t number);

// A Map as a set: `map_add` returns whether the key is new, `map_has` whether it is present.
bool map_add(Map *map, const void *key);
bool map_has(const Map *map, const void *key);

void map_remove(Map *map, const void *key);
// Empties the map in time proportional to what it held.
void map_clear(Map *map);
void map_free(Map *map);
