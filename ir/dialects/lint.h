// Warnings about likely slips that TensorFlow accepts in silence.
#pragma once

#include "ir/core/context.h"

// Warns of ops that their dialect does not have, and of attributes whose names are nearly right.
void lint(Context *context, const Op *root);
// Warns that a name in an op's `<{...}>` is none of its properties.
void lint_dropped_property(Context *context, Location location, const OpDef *def, const Name *name);
