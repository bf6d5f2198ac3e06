// The mnemonics of `!tf_type` types.
#pragma once

#include "ir/core/type.h"

// By dtype: "string" for !tf_type.string, and "halfref" for the ref type of f16. Null where there
// is no such type.
extern const char *const tf_type_names[DTYPE_COUNT];
extern const char *const tf_ref_type_names[DTYPE_COUNT];
