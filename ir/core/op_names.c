#include "ir/core/op_names.h"

// Fused locations can share parts, and so name exponentially many nodes.
enum { MOST_VISITED_LOCATIONS = 4096 };

const Name *op_names_take(Context *context, OpNames *names, Text wanted) {
  const Name *base = name_intern(context, wanted), *name = base;
  size_t count = map_get_number(&names->use_counts, base);
  Buffer numbered = {0};
  for (; map_has(&names->use_counts, name); count++) {
    numbered.size = 0;
    buffer_append_text(&numbered, wanted);
    if (names->separator) buffer_append_string(&numbered, names->separator);
    buffer_append_unsigned(&numbered, count);
    name = name_intern(context, buffer_text(&numbered));
  }
  buffer_free(&numbered);
  map_set_number(&names->use_counts, base, count);
  map_set_number(&names->use_counts, name, 1);
  return name;
}

// An imported node is located as "name@function", beside a "Type:" that names no node.
bool op_append_node_names(Context *context, const Op *op, Buffer *out) {
  AttrVector waiting = {0};
  size_t name_count = 0;
  bool has_name = false;
  if (op->location.written) vector_push(&waiting, op->location.written);
  for (size_t visited = 0; waiting.count && visited < MOST_VISITED_LOCATIONS; visited++) {
    const Attr *location = location_attr(context, (Location){.written = vector_pop(&waiting)});
    if (location->kind == ATTR_CALL_SITE_LOC) vector_push(&waiting, location->items[0]);
    for (size_t i = location->kind == ATTR_FUSED_LOC ? location->count : 0; i-- > 0;)
      vector_push(&waiting, location->items[i]);
    if (location->kind != ATTR_NAME_LOC) continue;
    Text rest = name_text(location->name), name = text_split(&rest, '@');
    if (text_ends_with(name, ":")) continue;
    if (name_count++) buffer_append_char(out, ';');
    buffer_append_text(out, name);
    has_name |= name.size > 0;
  }
  vector_free(&waiting);
  return has_name;
}

const Name *op_wanted_name(Context *context, const Op *op) {
  Buffer nodes = {0};
  bool has_name = op_append_node_names(context, op, &nodes);
  const Name *name = name_intern(context, has_name ? buffer_text(&nodes) : text_of(op->def->name));
  buffer_free(&nodes);
  return name;
}

const Name *op_names_take_for(Context *context, OpNames *names, const Op *op) {
  return op_names_take(context, names, name_text(op_wanted_name(context, op)));
}

void op_names_free(OpNames *names) { map_free(&names->use_counts); }
