// Making a `builtin.module`.
#pragma once

#include "ir/core/ir.h"

// A module with an empty body.
Op *module_create(Context *context, Location location);
