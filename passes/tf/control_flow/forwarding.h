// Regions that do nothing but call a function, which can then stand for them without outlining.
#pragma once

#include "ir/core/ir.h"

// The `func.call` whose results a single-block region yields, with only casts before it; or null.
// A loop's condition may put a tf.ToBool after the call, and pass its arguments on.
const Op *forwarded_call(const Region *region, bool is_condition);
// An operand of that call, before any casts in the region that only change its shape.
Value *forwarded_operand(const Op *call, size_t index);
// Whether the call takes exactly the region's arguments, in order.
bool forwards_arguments(const Op *call);
