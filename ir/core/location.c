#include "ir/core/location.h"

#include "ir/core/attr.h"
#include "ir/core/interner.h"

Source *location_resolve(const Context *context, Location location, LineColumn *place) {
  Source *source = location.position ? context_source_at(context, location.position) : NULL;
  if (!source) return NULL;
  interner_lock(context);  // The first question builds the source's index of lines.
  *place = source_locate(source, location.position);
  interner_unlock(context);
  return source;
}

// A chain of rewrites fuses one more location at each step, and copying all the earlier ones each
// time would be quadratic. So a large fusion is deferred: it holds its parts as they are, and is
// flattened when it is looked at. A name, which no other fused location has, marks it.
static bool is_deferred(const Attr *location) {
  return location->kind == ATTR_FUSED_LOC && location->name;
}

static const Attr *fuse_now(Context *context, const Attr *const *parts, size_t count) {
  AttrVector waiting = {0}, found = {0};
  Map opened = {0};
  while (count) vector_push(&waiting, parts[--count]);
  while (waiting.count) {
    const Attr *part = vector_pop(&waiting);
    if (!is_deferred(part))
      vector_push(&found, part);
    else if (map_add(&opened, part))
      for (size_t i = part->count; i-- > 0;) vector_push(&waiting, part->items[i]);
  }
  const Attr *fused = loc_fused(context, found.items, found.count, NULL);
  map_free(&opened);
  vector_free(&waiting);
  vector_free(&found);
  return fused;
}

// Flattening whenever the size passes a power of two takes linear time in all, and keeps repeated
// parts from piling up.
static const Attr *fuse(Context *context, const Attr *const *parts, size_t count) {
  enum { SMALLEST_DEFERRED = 64 };
  size_t total = 1, largest = 0;
  for (size_t i = 0; i < count; i++) {
    size_t weight = parts[i]->nesting.weight;
    total += weight;
    if (parts[i]->kind == ATTR_FUSED_LOC && weight > largest) largest = weight;
  }
  bool passes_power_of_two = (total ^ largest) > largest;
  if (largest < SMALLEST_DEFERRED || passes_power_of_two) return fuse_now(context, parts, count);
  Attr deferred = {.kind = ATTR_FUSED_LOC, .name = name_of(context, "deferred")};
  return attr_intern_with_items(context, deferred, parts, count);
}

const Attr *location_attr(Context *context, Location location) {
  if (location.written)
    return is_deferred(location.written) ? fuse_now(context, &location.written, 1)
                                         : location.written;
  LineColumn place;
  const Source *source = location_resolve(context, location, &place);
  if (!source) return loc_unknown(context);
  return loc_file(context, name_of(context, source->name),
                  INTS((int64_t)place.line, (int64_t)place.column));
}

Location location_erased(Context *context, Location location) {
  location.written = loc_unknown(context);
  return location;
}

// Positions are worth turning into attributes only if they will be printed.
static const Attr *attr_to_combine(Context *context, Location location) {
  if (location.written) return location.written;
  return context->options.tracks_locations ? location_attr(context, location)
                                           : loc_unknown(context);
}

Location location_fuse(Context *context, const Location *parts, size_t count) {
  Location fused = {0};
  bool needs_attr = context->options.tracks_locations, is_one_place = true;
  for (size_t i = 0; i < count; i++) {
    is_one_place &= !fused.position || !parts[i].position || parts[i].position == fused.position;
    if (parts[i].position) fused.position = parts[i].position;
    needs_attr |= parts[i].written != NULL;
  }
  // Even unprinted, it must differ from its parts: that decides whether an island says `wraps`.
  if (!needs_attr) return is_one_place ? fused : location_erased(context, fused);
  AttrVector attrs = {0};
  for (size_t i = 0; i < count; i++) vector_push(&attrs, attr_to_combine(context, parts[i]));
  fused.written = fuse(context, attrs.items, attrs.count);
  vector_free(&attrs);
  return fused;
}

Location location_call_site(Context *context, Location callee, Location caller) {
  // Flattening is worth its time only if they will be printed.
  if (context->options.tracks_locations)
    callee.written =
        loc_call_site(context, location_attr(context, callee), location_attr(context, caller));
  else if (callee.written)
    callee.written = loc_call_site(context, callee.written, attr_to_combine(context, caller));
  return callee;
}

const Attr *loc_unknown(Context *context) { return context->interner->unknown_location; }

const Attr *loc_file(Context *context, const Name *file, IntSpan lines_and_columns) {
  return attr_intern(context, &(Attr){.kind = ATTR_FILE_LOC,
                                      .name = file,
                                      .count = lines_and_columns.count,
                                      .size = lines_and_columns.count * sizeof(int64_t),
                                      .ints = lines_and_columns.items});
}

const Attr *loc_name(Context *context, const Name *name, const Attr *child) {
  bool has_child = child && child->kind != ATTR_UNKNOWN_LOC;
  return attr_intern_with_items(context, (Attr){.kind = ATTR_NAME_LOC, .name = name}, &child,
                                has_child);
}

const Attr *loc_call_site(Context *context, const Attr *callee, const Attr *caller) {
  const Attr *pair[] = {callee, caller};
  return attr_intern_with_items(context, (Attr){.kind = ATTR_CALL_SITE_LOC}, pair, 2);
}

const Attr *loc_fused(Context *context, const Attr *const *parts, size_t count,
                      const Attr *metadata) {
  AttrVector kept = {0};
  Map seen = {0};
  for (size_t i = 0; i < count; i++) {
    bool flattens = parts[i]->kind == ATTR_FUSED_LOC && parts[i]->metadata == metadata;
    for (size_t j = 0; j < (flattens ? parts[i]->count : 1); j++) {
      const Attr *part = flattens ? parts[i]->items[j] : parts[i];
      if ((flattens || part->kind != ATTR_UNKNOWN_LOC) && map_add(&seen, part))
        vector_push(&kept, part);
    }
  }
  if (!kept.count) vector_push(&kept, loc_unknown(context));
  Attr pattern = {.kind = ATTR_FUSED_LOC, .metadata = metadata};
  const Attr *fused = kept.count == 1 && !metadata
                          ? kept.items[0]
                          : attr_intern_with_items(context, pattern, kept.items, kept.count);
  map_free(&seen);
  vector_free(&kept);
  return fused;
}
