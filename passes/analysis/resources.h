// Resources, which are the state that ops share, and sets of them.
#pragma once

#include "ir/core/ir.h"

typedef struct Resource Resource;

// Sorted by id. If it holds the unknown resource, it holds nothing else.
typedef struct ResourceSet {
  const Resource *const *items;
  size_t count;
} ResourceSet;

struct Resource {
  uint32_t id;  // counts up as they are met
  ResourceOrder order;
  // If not null, this only stands in for whatever is passed to that argument of a body.
  const Value *argument;
  ResourceSet passed;  // what that may be, without stand-ins
};

// It may be any other.
extern const Resource unknown_resource;
extern const ResourceSet unknown_resources;

static inline bool resources_are_unknown(ResourceSet set) {
  return set.count && set.items[0] == &unknown_resource;
}
ResourceSet resources_of_one(Arena *arena, const Resource *resource);
// A large union is unknown, which bounds the cost of every operation on sets.
ResourceSet resources_unite(Arena *arena, ResourceSet a, ResourceSet b);

// Whether the value leads to a resource: a handle, or a reference to a variable.
static inline bool value_is_handle(const Value *value) {
  return value->type->dtype == DTYPE_RESOURCE || value->type->dtype == DTYPE_REF;
}
