// Which ops of a block must stay in order because of their effects. Two ops must if they access one
// resource and either writes it. The ops are added from first to last.
#pragma once

#include "passes/analysis/accesses.h"

// The accesses of one resource so far. Times count the ops that were added, from 1.
typedef struct AccessHistory {
  const Resource *resource;
  Op *writer;        // the last, or null
  OpVector readers;  // since then
  size_t write_time, read_time;
} AccessHistory;

// A zeroed one is empty and ready.
typedef struct EffectOrder {
  AccessHistory unknown;
  Map by_resource;
  VECTOR(AccessHistory *) ordinary;  // emptied by a write of the unknown resource
  VECTOR(AccessHistory *) alone;     // see ORDERED_ALONE
  size_t time, last_write_time;
} EffectOrder;

// Appends the ops that this one must follow to `predecessors`, if that is not null. Some that it
// follows through others are left out, and some may be listed twice.
void effect_order_add(EffectOrder *order, Op *op, AccessSet accesses, OpVector *predecessors);
// The same for an op that waits for every effect so far, even those that are ordered alone.
void effect_order_add_barrier(EffectOrder *order, Op *op, OpVector *predecessors);
// The time of the last op that may have written what these accesses read, or 0. Two reads with the
// same time see the same state.
size_t effect_order_last_write(const EffectOrder *order, AccessSet accesses);
void effect_order_free(EffectOrder *order);
