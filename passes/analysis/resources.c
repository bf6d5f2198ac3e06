#include "passes/analysis/resources.h"

enum { LARGEST_SET = 64 };

const Resource unknown_resource = {0};
const ResourceSet unknown_resources = {(const Resource *const[]){&unknown_resource}, 1};

ResourceSet resources_of_one(Arena *arena, const Resource *resource) {
  return (ResourceSet){arena_copy(arena, (const void *)&resource, sizeof(Resource *)), 1};
}

ResourceSet resources_unite(Arena *arena, ResourceSet a, ResourceSet b) {
  if (resources_are_unknown(a) || resources_are_unknown(b)) return unknown_resources;
  const Resource *items[2 * LARGEST_SET];
  size_t count = 0;
  for (size_t i = 0, j = 0; i < a.count || j < b.count;) {
    const Resource *next =
        j == b.count || (i < a.count && a.items[i]->id < b.items[j]->id) ? a.items[i] : b.items[j];
    i += i < a.count && a.items[i] == next;
    j += j < b.count && b.items[j] == next;
    items[count++] = next;
  }
  if (count == a.count || count == b.count) return count == a.count ? a : b;
  return count > LARGEST_SET
             ? unknown_resources
             : (ResourceSet){arena_copy(arena, (const void *)items, count * sizeof(Resource *)),
                             count};
}
