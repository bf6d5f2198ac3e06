// Whether two ops compute the same results from the same operands, wherever they came from.
#pragma once

#include "ir/core/ir.h"

// Ops with regions are never equivalent. The operands of a commutative op may be in any order.
bool ops_are_equivalent(const Op *a, const Op *b);
uint64_t op_equivalence_hash(const Op *op);
