// The verifier. Checks run in MLIR's order, because tests expect the first error that it finds.
#pragma once

#include "ir/core/ir.h"

// Checks `root` and all that it holds, and reports what is wrong. References to symbols are checked
// only in symbol tables at or under `root`.
bool verify(Context *context, const Op *root);

// Appends the ops at or under `root` whose references to symbols can be checked.
void collect_symbol_users(const Op *root, OpVector *users);
// Checks only those references, in IR that is otherwise valid.
bool verify_symbol_users(Context *context, const OpVector *users);

// Checks one op against its definition and its `verify` hook: not its regions, nor its place.
bool verify_op_alone(Context *context, const Op *op);

// Checks one valid op against the narrower limits of its dialect's runtime, if that has any.
bool verify_runtime(Context *context, const Op *op);
