// Where an op came from.
#pragma once

#include "ir/core/handles.h"
#include "ir/support/source.h"

// Diagnostics point at `position`, the place in the text that the user can edit. The IR's own
// location is `written`: a `loc(...)` from the input or one that a pass made. Where that is null,
// the position stands in for it. A zeroed Location is unknown.
typedef struct Location {
  const char *position;
  const Attr *written;
} Location;

#define NOWHERE ((Location){0})

// The location as an attribute; never null.
const Attr *location_attr(Context *context, Location location);
// The source of the position and its line there, or null if there is no position.
Source *location_resolve(const Context *context, Location location, LineColumn *place);

// The same position, with an IR location that is unknown.
Location location_erased(Context *context, Location location);
// All of `parts` at once, with the position of the last that has one.
Location location_fuse(Context *context, const Location *parts, size_t count);
Location location_call_site(Context *context, Location callee, Location caller);

const Attr *loc_unknown(Context *context);
const Attr *loc_file(Context *context, const Name *file, IntSpan lines_and_columns);
// `child` may be null.
const Attr *loc_name(Context *context, const Name *name, const Attr *child);
const Attr *loc_call_site(Context *context, const Attr *callee, const Attr *caller);
// Flattens, and drops repeated and unknown parts. `metadata` may be null.
const Attr *loc_fused(Context *context, const Attr *const *parts, size_t count,
                      const Attr *metadata);
