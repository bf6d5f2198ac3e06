// The ways in which the reducer makes a module smaller. None of them knows what is valid: the
// verifier decides that.
#pragma once

#include "ir/core/ir.h"

// An edit numbers the places where it applies, always in the same order, and changes those in
// [from, to).
typedef struct Selection {
  size_t from, to;
  size_t place_count;  // so far
} Selection;

static inline bool selects_next(Selection *selection) {
  size_t place = selection->place_count++;
  return place >= selection->from && place < selection->to;
}

typedef void Edit(Context *context, Op *module, Selection *selection);

// op_edits.c
void drop_unused_symbols(Context *context, Op *module, Selection *selection);
void drop_function_bodies(Context *context, Op *module, Selection *selection);
void drop_ops(Context *context, Op *module, Selection *selection);
void bypass_ops(Context *context, Op *module, Selection *selection);
void unwrap_regions(Context *context, Op *module, Selection *selection);
void flatten_blocks(Context *context, Op *module, Selection *selection);

// detail_edits.c
void drop_function_results(Context *context, Op *module, Selection *selection);
void drop_function_arguments(Context *context, Op *module, Selection *selection);
void drop_optional_operands(Context *context, Op *module, Selection *selection);
void drop_attributes(Context *context, Op *module, Selection *selection);
void flatten_constants(Context *context, Op *module, Selection *selection);
