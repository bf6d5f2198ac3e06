// The state of the verifier's walk. Private to the files behind verify.h.
#pragma once

#include "ir/core/dominance.h"
#include "ir/dialects/verifier.h"

// The check of one isolated op, or of the root.
typedef struct Unit {
  Verifier *verifier;
  const Op *root;
  OpVector isolated, symbol_users;  // met, but not yet checked
  Dominance dominance;
  const Use *misplaced_use;  // the first; reported only if nothing else is wrong
} Unit;

void verifier_release(Verifier *verifier);

// verify_uses.c

void find_misplaced_use(Unit *unit, const Op *op);
bool report_misplaced_use(const Unit *unit);

// verify_parts.c

typedef struct OpList {
  Op *const *items;
  size_t count;
} OpList;

static inline OpList ops_from(const OpVector *ops, size_t first) {
  return first < ops->count ? (OpList){ops->items + first, ops->count - first} : (OpList){0};
}

// Ops of a unit that can be checked at the same time, `part_size` of them at once.
typedef struct Parts {
  OpList ops;
  size_t part_size;
  bool (*verify)(Unit *unit, OpList part);
  size_t op_count;  // roughly how much work they are between them
  bool stops_at_failure;
  bool reads_symbols;        // from the tables that the unit's verifier has built
  const Op *table_to_build;  // for that verifier, meanwhile; may be null
} Parts;

// Each part gets a unit of its own, and what it leaves there is added to `whole`, in order.
bool verify_parts(Unit *whole, Parts parts);
