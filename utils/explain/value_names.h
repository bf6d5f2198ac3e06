// Names for values that hold still while the IR changes: the ones in the user's file, and `%new1`
// and so on for the rest. A zeroed ValueNames needs only its context.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/map.h"

typedef struct ValueNames {
  Context *context;
  Map invented;  // Value to number
  size_t invented_count;
} ValueNames;

// A new op has the position of the one that it came from, but not its names.
void value_names_invent(ValueNames *names, const Value *value);
// A ValueNamer for the printer; `names` is a ValueNames.
void value_names_write(void *names, const Value *value, Buffer *out);
void value_names_free(ValueNames *names);
