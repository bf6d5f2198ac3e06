// What other layers need to know about the `tfl` dialect.
#pragma once

#include "ir/dialects/verifier.h"

// !tfl.control, which orders `tfl.control_node` ops.
const Type *type_tfl_control(Context *context);

// Whether all operands are sure to have one shape at run time, so that none needs broadcasting.
bool operands_have_one_shape(const Op *op);

// For REQUIRE_SAME_SCALES: an op that only moves stored numbers cannot change what they stand for.
bool verify_same_scales(Verifier *verifier, const Op *op, const Requirement *requirement);
