// --verify-roundtrip
#pragma once

#include "ir/core/context.h"

// Whether a verified module reads back the same from its custom and its generic text. Reports an
// error if not.
bool verify_roundtrip(Context *context, const Op *module);
