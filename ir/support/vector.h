// Growable arrays on the heap. A zeroed vector is empty and ready.
// The macros evaluate their vector argument more than once.
#pragma once

#include <stdlib.h>

#include "ir/support/memory.h"

#define VECTOR(T)           \
  struct {                  \
    T *items;               \
    size_t count, capacity; \
  }

typedef VECTOR(int64_t) IntVector;

__attribute__((returns_nonnull)) void *vector_grow(void *items, size_t *capacity, size_t needed,
                                                   size_t item_size);

// Makes room for `extra` more items.
#define vector_reserve(v, extra)                                                                   \
  ((v)->count + (extra) > (v)->capacity                                                            \
       ? (void)((v)->items = vector_grow((void *)(v)->items, &(v)->capacity, (v)->count + (extra), \
                                         sizeof(*(v)->items)))                                     \
       : (void)0)
// The item must not itself read or change the vector.
#define vector_push(v, ...) (vector_reserve(v, 1), (void)((v)->items[(v)->count++] = (__VA_ARGS__)))
#define vector_pop(v) ((v)->items[--(v)->count])
#define vector_last(v) ((v)->items[(v)->count - 1])
#define vector_free(v) \
  (free((void *)(v)->items), (v)->items = NULL, (void)((v)->count = (v)->capacity = 0))
