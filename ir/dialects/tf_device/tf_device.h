// Replication.
#pragma once

#include "ir/core/ir.h"

// The operands that feed one block argument: one for each replica, or a single packed one.
static inline Segment replicate_sources(const Op *replicate, uint32_t argument) {
  uint32_t n = (uint32_t)op_int_attr(replicate, "n");
  uint32_t replicated = op_segment(replicate, (ValueRef){.index = 0}).count;
  if (argument < replicated / n) return (Segment){argument * n, n};
  return (Segment){replicated + argument - replicated / n, 1};
}
