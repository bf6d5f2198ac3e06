// Unique names for things made from ops, such as outlined functions. They come from the node names
// in an op's location, or else from the op's own name. A zeroed OpNames is empty and ready.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/map.h"

typedef struct OpNames {
  Map use_counts;         // by Name
  const char *separator;  // goes before a number; may be null
} OpNames;

// "name" the first time, then "name1", "name2" and so on.
const Name *op_names_take(Context *context, OpNames *names, Text wanted);
// What `op_names_take_for` starts from.
const Name *op_wanted_name(Context *context, const Op *op);
const Name *op_names_take_for(Context *context, OpNames *names, const Op *op);
static inline bool op_names_has(const OpNames *names, const Name *name) {
  return map_has(&names->use_counts, name);
}
void op_names_free(OpNames *names);

// Appends the node names in the op's location, joined by `;`. Returns whether any was not empty.
bool op_append_node_names(Context *context, const Op *op, Buffer *out);
