// Branches between blocks.
#pragma once

#include "ir/core/ir.h"

static inline bool op_is_branch(const Op *op) {
  return op_is(op, OP_cf_br) || op_is(op, OP_cf_cond_br);
}

// The operands of a branch that become the arguments of one successor.
static inline Segment branch_arguments(const Op *branch, size_t successor) {
  return op_segment(branch,
                    (ValueRef){.index = (uint8_t)(successor + op_is(branch, OP_cf_cond_br))});
}
