#include "printer/aliases.h"

// In the order in which definitions of one depth are printed.
typedef enum Stem {
  NO_STEM,
  STEM_TUPLE,
  STEM_DISTINCT,
  STEM_LOC,
  STEM_MAP,
  STEM_SET,
  STEM_COUNT
} Stem;

static const char *const spellings[STEM_COUNT] = {"",     "!tuple", "#distinct",
                                                  "#loc", "#map",   "#set"};

// Something that has an alias, or holds something that does.
typedef struct Node {
  uint32_t depth, suffix;
  uint8_t stem;  // none if it prints in place
  bool is_met, is_deferred;
} Node;

typedef struct Part {
  const Type *type;
  const Attr *attr;
} Part;

// A part whose own parts are being visited. Chains of locations are too long for recursion.
typedef struct Visit {
  Part part;
  uint32_t next_part, deepest_part;
} Visit;

// A part that has an alias. Its id is at hand, since the part itself is seldom in the cache.
typedef struct Named {
  const void *part;
  uint32_t id;
} Named;

typedef VECTOR(Named) NamedVector;

typedef struct AliasNames {
  Node *nodes;  // by id
  size_t node_count;
  NamedVector named;  // in the order of their first visits, and then of their definitions
  VECTOR(Visit) stack;
} AliasNames;

static Stem stem_of(Part part) {
  if (part.type)
    return part.type->kind == TYPE_TUPLE && part.type->member_count > 16 ? STEM_TUPLE : NO_STEM;
  if (attr_is_location(part.attr)) return STEM_LOC;
  switch (part.attr->kind) {
    case ATTR_DISTINCT: return part.attr->items[0]->kind == ATTR_UNIT ? NO_STEM : STEM_DISTINCT;
    case ATTR_AFFINE_MAP: return STEM_MAP;
    case ATTR_INTEGER_SET: return STEM_SET;
    default: return NO_STEM;
  }
}

static const Nesting *nesting_of(Part part) {
  return part.type ? &part.type->nesting : part.attr ? &part.attr->nesting : NULL;
}

static Node *node_of(const AliasNames *aliases, Part part) {
  return &aliases->nodes[nesting_of(part)->id];
}

static bool type_part(const Type *type, size_t index, Part *part) {
  if (index < type->member_count)
    *part = (Part){.type = type->members[index]};
  else if (index == type->member_count)
    *part = (Part){.type = type->element};
  else
    *part = (Part){.attr = type->parameters};
  return index < type->member_count + 2;
}

static bool attr_part(const Attr *attr, size_t index, Part *part) {
  size_t count = attr->kind == ATTR_DICTIONARY || attr_has_items(attr) ? attr->count : 0;
  if (index == 0)
    *part = (Part){.attr = attr->metadata};
  else if (index > count)
    *part = (Part){.type = attr->type};
  else
    *part = (Part){.attr = attr->kind == ATTR_DICTIONARY ? attr->entries[index - 1].value
                                                         : attr->items[index - 1]};
  return index < count + 2;
}

// Parts come in the order in which they print. One may be empty.
static bool next_part(Visit *visit, Part *part) {
  return visit->part.type ? type_part(visit->part.type, visit->next_part++, part)
                          : attr_part(visit->part.attr, visit->next_part++, part);
}

static void include_depth(AliasNames *aliases, uint32_t depth) {
  if (aliases->stack.count && depth > vector_last(&aliases->stack).deepest_part)
    vector_last(&aliases->stack).deepest_part = depth;
}

OUT_OF_LINE static void add_nodes(AliasNames *aliases, size_t total) {
  Node *nodes = memory_allocate_slots(total, sizeof(Node));
  if (aliases->nodes) memcpy(nodes, aliases->nodes, aliases->node_count * sizeof(Node));
  free(aliases->nodes);
  aliases->nodes = nodes;
  aliases->node_count = total;
}

// A part that is new, or newly not deferred, needs its own parts visited.
static void meet(AliasNames *aliases, Part part, bool is_deferrable) {
  const Nesting *nesting = nesting_of(part);
  if (!nesting || !nesting->has_alias) return;
  if (nesting->id >= aliases->node_count) add_nodes(aliases, (size_t)nesting->id * 2 + 1);
  Node *node = node_of(aliases, part);
  if (node->is_met && (is_deferrable || !node->is_deferred)) {
    include_depth(aliases, node->depth);
    return;
  }
  if (!node->is_met) {
    Stem stem = stem_of(part);
    *node = (Node){.depth = stem != NO_STEM, .stem = stem, .is_met = true};
    if (stem)
      vector_push(&aliases->named,
                  (Named){part.type ? (const void *)part.type : part.attr, nesting->id});
  }
  node->is_deferred = is_deferrable;
  if (nesting->weight > 1)
    vector_push(&aliases->stack, (Visit){.part = part});
  else
    include_depth(aliases, node->depth);
}

void alias_names_visit(Printer *printer, const Type *type, const Attr *attr, bool is_deferrable) {
  AliasNames *aliases = printer->aliases;
  meet(aliases, (Part){type, attr}, is_deferrable);
  for (Part part; aliases->stack.count;) {
    if (next_part(&vector_last(&aliases->stack), &part)) {
      meet(aliases, part, is_deferrable);
      continue;
    }
    Visit done = vector_pop(&aliases->stack);
    Node *node = node_of(aliases, done.part);
    if (done.deepest_part) node->depth = done.deepest_part + 1;
    include_depth(aliases, node->depth);
  }
}

static size_t rank_of(const AliasNames *aliases, Named named) {
  const Node *node = &aliases->nodes[named.id];
  return (size_t)node->depth * STEM_COUNT + node->stem;
}

static bool is_sorted(const AliasNames *aliases) {
  const Named *named = aliases->named.items;
  for (size_t i = 1; i < aliases->named.count; i++)
    if (rank_of(aliases, named[i]) < rank_of(aliases, named[i - 1])) return false;
  return true;
}

// By depth, then by stem, and otherwise as they are: a counting sort.
static void sort_named(AliasNames *aliases) {
  NamedVector *named = &aliases->named;
  if (is_sorted(aliases)) return;
  VECTOR(size_t) places = {0};
  for (size_t i = 0; i < named->count; i++) {
    size_t rank = rank_of(aliases, named->items[i]);
    while (places.count <= rank + 1) vector_push(&places, 0);
    places.items[rank + 1]++;
  }
  for (size_t i = 1; i < places.count; i++) places.items[i] += places.items[i - 1];
  Named *sorted = memory_allocate(named->count, sizeof(Named));
  for (size_t i = 0; i < named->count; i++)
    sorted[places.items[rank_of(aliases, named->items[i])]++] = named->items[i];
  free(named->items);
  *named = (NamedVector){sorted, named->count, named->count};
  vector_free(&places);
}

void alias_names_collect(Printer *printer, const Op *root) {
  AliasNames *aliases = printer->aliases = memory_allocate_zeroed(1, sizeof(AliasNames));
  add_nodes(aliases, context_interned_count(printer->context));
  Buffer *out = printer->out, dropped = {0};
  printer->out = &dropped;
  printer->is_collecting = true;
  printer->collects_only_locations = !context_has_aliases(printer->context);
  print_op(printer, root);
  printer->is_collecting = printer->collects_only_locations = false;
  printer->out = out;
  buffer_free(&dropped);

  sort_named(aliases);
  uint32_t next_suffix[STEM_COUNT] = {0};
  for (size_t i = 0; i < aliases->named.count; i++) {
    Node *node = &aliases->nodes[aliases->named.items[i].id];
    node->suffix = next_suffix[node->stem]++;
  }
}

static bool put_name(Printer *printer, const Node *node) {
  if (node->stem) put(printer, spellings[node->stem]);
  if (node->suffix) put_int(printer, node->suffix);
  return node->stem;
}

bool put_alias(Printer *printer, const Nesting *nesting) {
  const AliasNames *aliases = printer->aliases;
  return aliases && nesting->id < aliases->node_count &&
         put_name(printer, &aliases->nodes[nesting->id]);
}

static void print_definition(Printer *printer, const void *deferred_ones, size_t index) {
  Named named = printer->aliases->named.items[index];
  const Node *node = &printer->aliases->nodes[named.id];
  if (node->is_deferred != *(const bool *)deferred_ones) return;
  put_name(printer, node);
  put(printer, " = ");
  if (node->stem == STEM_TUPLE)
    spell_type(printer, named.part);
  else
    spell_attr(printer, named.part);
  put_char(printer, '\n');
}

void print_alias_definitions(Printer *printer, bool deferred_ones) {
  size_t count = printer->aliases ? printer->aliases->named.count : 0;
  Lines lines = {count, count, print_definition, &deferred_ones};
  if (deferred_ones && print_lines_in_parallel(printer, &lines)) return;
  for (size_t i = 0; i < count; i++) print_definition(printer, &deferred_ones, i);
}

void alias_names_free(AliasNames *aliases) {
  if (!aliases) return;
  free(aliases->nodes);
  vector_free(&aliases->named);
  vector_free(&aliases->stack);
  free(aliases);
}
