// Values and their uses. A value's uses form a list, newest first; that order reaches the output.
#pragma once

#include "ir/core/location.h"

struct Value {
  const Type *type;
  Use *first_use;
  uint32_t index : 31;  // among the results of its op, or the arguments of its block
  uint32_t is_argument : 1;
  uint32_t mark;  // scratch for the current walk, which must write it before reading
};

struct Use {
  Value *value;
  Op *user;
  Use *next;
  Use **link;  // the pointer that points here
};

typedef struct BlockArgument {
  Value value;
  Block *block;
  Location location;
} BlockArgument;

// The body must not change the use list.
#define FOR_EACH_USE(use, of) for (Use *use = (of)->first_use; use; use = use->next)

static inline void use_attach(Use *use, Value *value) {
  use->value = value;
  use->next = value->first_use;
  use->link = &value->first_use;
  if (use->next) use->next->link = &use->next;
  value->first_use = use;
}

static inline void use_detach(Use *use) {
  if (!use->value) return;
  *use->link = use->next;
  if (use->next) use->next->link = use->link;
  use->value = NULL;
}

static inline void use_set(Use *use, Value *value) {
  use_detach(use);
  use_attach(use, value);
}

static inline bool value_is_unused(const Value *value) { return !value->first_use; }
static inline bool value_has_one_use(const Value *value) {
  return value->first_use && !value->first_use->next;
}

static inline void value_replace_uses(Value *value, Value *replacement) {
  while (value != replacement && value->first_use) use_set(value->first_use, replacement);
}
