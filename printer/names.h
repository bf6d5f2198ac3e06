// The names that values and blocks print under. Each is kept in the value's `mark`.
//
// A whole region is numbered before the regions nested in it, and sibling regions all start from
// where their parent stopped. In the generic form counters never go back, and there are no hints.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/table.h"
#include "printer/printer.h"

typedef struct NameScope {
  uint32_t next_value, next_argument, next_suffix;
  size_t spelling_size, taken_count;
} NameScope;

typedef struct Names {
  bool is_generic, has_numbered_all;
  ValueNamer *namer;  // if not null, it names every value
  void *namer_data;
  NameScope counters;
  Buffer spellings;  // of hinted values
  Table hints;
  const struct Hint *constant_hint;  // among them; null until it is first taken
  VECTOR(struct Hint *) taken;
  Arena arena;
} Names;

// Returns what `names_leave_region` needs.
NameScope names_enter_region(Names *names, const Region *region);
void names_leave_region(Names *names, NameScope outer);
void names_number_results(Names *names, const Op *op);
// For the generic form, where `names_enter_region` does nothing more.
void names_number_all_regions(Names *names, const Op *root);
// A copy, with which another thread can print ops of the region that was entered last.
Names names_fork(const Names *names);
void names_free(Names *names);

// "%0#1"
void names_write_use(const Names *names, const Value *value, Buffer *out);
// "%0:2, %control"
void names_write_results(const Names *names, const Op *op, Buffer *out);
