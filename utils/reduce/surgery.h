// Closing the gaps that an edit leaves: a value that lost its definition becomes an argument of its
// function, and one that lost its users becomes a result, so that no pass sees it as dead.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/map.h"

typedef struct Surgery {
  Context *context;
  Op *module;
  Map referenced;       // names of the symbols in use
  Map placeholders;     // type to the last stand-in of that type
  ValueVector orphans;  // may have lost their users
  Value gap;            // marks the operands to drop, so that each op is compacted once
  OpVector removed;
  Map is_removed;
} Surgery;

Surgery surgery_begin(Context *context, Op *module);
// Erases what was removed, and brings the types of functions up to date.
void surgery_end(Surgery *surgery);

bool surgery_is_referenced(const Surgery *surgery, const Op *symbol);
// Whether it is a function with a body whose signature nothing depends on.
bool surgery_may_retype(const Surgery *surgery, const Op *op);

// Takes the op out at the end; any results that are still in use then get stand-ins.
void surgery_remove(Surgery *surgery, Op *op);
// Replaces the uses of a value in `function`. Those of a control token are dropped.
void surgery_stand_in(Surgery *surgery, Op *function, Value *value);
// Keeps the operands whose flag is clear.
void op_drop_operands(Context *context, Op *op, const bool *is_dropped);
