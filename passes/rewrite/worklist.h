// The ops that the greedy driver has yet to look at. It is a stack in which an op keeps its place
// when added again; `op->mark` remembers that place. This order decides the output.
#pragma once

#include "ir/core/ir.h"

typedef struct Worklist {
  const Op *scope;  // only ops nested in this are added
  OpVector ops;     // null where one was removed
  // Those at the bottom that were reversed. They stay in place, and are taken from the far end.
  size_t in_order_count, next_in_order;
} Worklist;

// Whether going over its operands and results for each of them would take too long.
static inline bool op_is_wide(const Op *op) {
  enum { MOST_VALUES = 512 };
  return op->operand_count + op->result_count > MOST_VALUES;
}

// Adds the op and those around it.
void worklist_add(Worklist *worklist, Op *changed);
// For an op in scope, when those around it are already there.
void worklist_add_alone(Worklist *worklist, Op *op);
// Before an op is erased: adds what feeds it and will have at most one other user left.
void worklist_add_producers(Worklist *worklist, const Op *op);
void worklist_remove(Worklist *worklist, const Op *op);
void worklist_clear(Worklist *worklist);
// At most once after each clearing.
void worklist_reverse(Worklist *worklist);
// Null when it is empty.
Op *worklist_pop(Worklist *worklist);
