// The tables behind interning, shared by a context and its forks. Private to ir/core.
#pragma once

#include <pthread.h>

#include "ir/core/context.h"
#include "ir/core/type.h"
#include "ir/support/map.h"
#include "ir/support/shared_table.h"

typedef struct Interner {
  const Type *scalars[DTYPE_COUNT];
  const Attr *unknown_location;
  SharedTable names, types, attrs;
  pthread_mutex_t lock;  // recursive, and taken by forks only
  Arena arena;
  Map unknown_ops;  // Name to OpDef
  uint32_t next_id;
  bool has_alias;
  VECTOR(Source *) sources;
  AttrVector weights;  // these three are for weights.c
  Table weight_samples, hashed_weights;
} Interner;

void interner_wait_for_lock(Interner *interner);

static inline Interner *interner_lock(const Context *context) {
  if (context->is_fork) interner_wait_for_lock(context->interner);
  return context->interner;
}

static inline void interner_unlock(const Context *context) {
  if (context->is_fork) pthread_mutex_unlock(&context->interner->lock);
}

typedef void *ObjectMaker(Interner *interner, const void *key);

const void *intern_new(Context *context, SharedTable *table, uint64_t hash, TableMatch *matches,
                       ObjectMaker *make, const void *key);

// The object in one of the interner's tables that matches `key`, made now if there is none.
static inline const void *intern(Context *context, SharedTable *table, uint64_t hash,
                                 TableMatch *matches, ObjectMaker *make, const void *key) {
  const void *object = shared_table_find(table, hash, matches, key);
  return object ? object : intern_new(context, table, hash, matches, make, key);
}

static inline Nesting nesting_of_leaf(Interner *interner) {
  return (Nesting){.id = interner->next_id++, .depth = 1, .weight = 1};
}

static inline void nesting_include(Nesting *outer, const Nesting *inner) {
  if (inner->depth >= outer->depth) outer->depth = inner->depth + (inner->depth < UINT16_MAX);
  if (__builtin_add_overflow(outer->weight, inner->weight, &outer->weight))
    outer->weight = UINT32_MAX;
  outer->has_alias |= inner->has_alias;
  outer->has_symbol |= inner->has_symbol;
}

void interner_add_scalar_types(Context *context);
