// Turning regions into functions.
#pragma once

#include "ir/core/symbols.h"
#include "passes/rewrite/rewriter.h"

typedef struct Outlining {
  Text name;              // gets a suffix if it is taken
  ValueSpan captures;     // values from outside, which become trailing arguments
  bool returns_captures;  // as a loop body must, to hand them to the next trip
  bool returns_only_first;
  bool goes_last;  // in its module; otherwise first
} Outlining;

// Moves a single-block region into a new private function of the nearest module, which it returns.
// The region's terminator becomes a `return`.
Op *outline_region(Rewriter *rewriter, Symbols *symbols, Region *region, const Outlining *how);

// The same in two steps. The first needs no name, and changes nothing outside the region.
typedef struct DetachedBody {
  Block *block;
  const Type *type;
  Location location;
  Op *module;
  bool goes_last;
} DetachedBody;

DetachedBody detach_body(Rewriter *rewriter, Region *region, const Outlining *how);
Op *make_function_of(Rewriter *rewriter, Symbols *symbols, const DetachedBody *body, Text name);

// Gives the region its own copy, at its front, of each constant that it uses from outside, and
// appends the other values that it captures to `captures`, unless they are there already.
// `originals`, if not null, gains the constants that were copied.
void sink_constants(Rewriter *rewriter, Region *region, ValueVector *captures, OpVector *originals);
