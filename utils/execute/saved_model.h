// What a SavedModel stores for its functions, and the names that it gives them.
#pragma once

#include "ir/core/symbols.h"
#include "ir/eval/tensor.h"
#include "ir/support/suggest.h"

// The global tensor or asset that an argument is bound to, or null.
const Op *bound_symbol(Symbols *symbols, const Op *function, size_t index);
// A new variable with a global tensor's value, or an asset's file name. Null if the value is not
// in the IR.
Tensor *stored_argument(Context *context, const Op *symbol);
// The first function under `module` that is exported as `name`, or null.
Op *find_exported_function(Op *module, Text name, Suggestion *nearest);
