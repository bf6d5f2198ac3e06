// A map from non-null pointers to pointers or numbers. A zeroed Map is empty and ready, and an
// absent key reads as null or 0. It cannot be iterated, so no output can depend on addresses.
#pragma once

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

void *map_get(const Map *map, const void *key);
void map_set(Map *map, const void *key, void *value);
size_t map_get_number(const Map *map, const void *key);
void map_set_number(Map *map, const void *key, size_t number);

// A Map as a set: `map_add` returns whether the key is new, `map_has` whether it is present.
bool map_add(Map *map, const void *key);
bool map_has(const Map *map, const void *key);

void map_remove(Map *map, const void *key);
// Empties the map in time proportional to what it held.
void map_clear(Map *map);
void map_free(Map *map);
