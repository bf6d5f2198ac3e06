// Open addressing with linear probing, at most half full.
#include "ir/support/map.h"

#include <stdlib.h>
#include <string.h>

static void grow(Map *map) {
  Map old = *map;
  map->capacity = old.capacity ? old.capacity * 2 : 16;
  map->slots = memory_allocate_slots(map->capacity, sizeof(MapSlot));
  for (size_t i = 0; i < old.capacity; i++)
    if (old.slots[i].key) *map_probe(map, old.slots[i].key) = old.slots[i];
  free(old.slots);
}

static MapSlot *claim(Map *map, const void *key) {
  if (map->count * 2 >= map->capacity) grow(map);
  MapSlot *slot = map_probe(map, key);
  map->count += !slot->key;
  slot->key = key;
  return slot;
}

void map_set(Map *map, const void *key, void *value) { claim(map, key)->pointer = value; }

void map_set_number(Map *map, const void *key, size_t number) { claim(map, key)->number = number; }

bool map_add(Map *map, const void *key) {
  size_t before = map->count;
  claim(map, key);
  return map->count > before;
}

bool map_has(const Map *map, const void *key) { return map->count && map_probe(map, key)->key; }

void map_remove(Map *map, const void *key) {
  if (!map_has(map, key)) return;
  size_t mask = map->capacity - 1, hole = (size_t)(map_probe(map, key) - map->slots);
  for (size_t i = (hole + 1) & mask; map->slots[i].key; i = (i + 1) & mask) {
    if (((i - map_home(map, map->slots[i].key)) & mask) < ((i - hole) & mask)) continue;
    map->slots[hole] = map->slots[i];
    hole = i;
  }
  map->slots[hole] = (MapSlot){0};
  map->count--;
}

void map_clear(Map *map) {
  if (map->capacity > 8 * map->count + 32) map_free(map);
  if (map->count) memset(map->slots, 0, map->capacity * sizeof(MapSlot));
  map->count = 0;
}

void map_free(Map *map) {
  free(map->slots);
  *map = (Map){0};
}
