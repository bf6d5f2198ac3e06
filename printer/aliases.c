#include "printer/aliases.h"

#include "ir/support/map.h"

// Something that has an alias, or holds something that does.
typedef struct Node {
  const Type *type;
  const Attr *attr;
  const char *name;  // null if it prints in place
  size_t depth, first_visit, suffix;
  bool is_deferred;
} Node;

typedef struct AliasNames {
  Map nodes;
  VECTOR(Node *) named;
  Arena arena;
} AliasNames;

typedef struct Part {
  const Type *type;
  const Attr *attr;
} Part;

// A node whose parts are being visited. Chains of locations are too long for recursion.
typedef struct Visit {
  Node *node;
  size_t next_part, deepest_part;
} Visit;

static const char *alias_name(Part part) {
  if (part.type)
    return part.type->kind == TYPE_TUPLE && part.type->member_count > 16 ? "tuple" : NULL;
  if (attr_is_location(part.attr)) return "loc";
  if (part.attr->kind == ATTR_DISTINCT && part.attr->items[0]->kind != ATTR_UNIT) return "distinct";
  return part.attr->kind == ATTR_AFFINE_MAP    ? "map"
         : part.attr->kind == ATTR_INTEGER_SET ? "set"
                                               : NULL;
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
  const Node *node = visit->node;
  return node->type ? type_part(node->type, visit->next_part++, part)
                    : attr_part(node->attr, visit->next_part++, part);
}

// Null if there is nothing in the part to record. A node that is new, or newly not deferred, needs
// its own parts visited.
static Node *meet(AliasNames *aliases, Part part, bool is_deferrable, bool *needs_visit) {
  const Nesting *nesting = part.type ? &part.type->nesting : part.attr ? &part.attr->nesting : NULL;
  *needs_visit = false;
  if (!nesting || !nesting->has_alias) return NULL;
  const void *key = part.type ? (const void *)part.type : part.attr;
  Node *node = map_get(&aliases->nodes, key);
  *needs_visit = !node || (node->is_deferred && !is_deferrable);
  if (!node) {
    node = ARENA_NEW(&aliases->arena, Node);
    *node = (Node){.type = part.type,
                   .attr = part.attr,
                   .name = alias_name(part),
                   .first_visit = aliases->nodes.count,
                   .is_deferred = true};
    node->depth = node->name != NULL;
    map_set(&aliases->nodes, key, node);
    if (node->name) vector_push(&aliases->named, node);
  }
  node->is_deferred &= is_deferrable;
  return node;
}

void alias_names_visit(Printer *printer, const Type *type, const Attr *attr, bool is_deferrable) {
  bool needs_visit;
  Node *node = meet(printer->aliases, (Part){type, attr}, is_deferrable, &needs_visit);
  VECTOR(Visit) stack = {0};
  if (needs_visit) vector_push(&stack, (Visit){.node = node});
  while (stack.count) {
    Part part;
    if (next_part(&vector_last(&stack), &part)) {
      node = meet(printer->aliases, part, is_deferrable, &needs_visit);
      if (needs_visit) vector_push(&stack, (Visit){.node = node});
      if (needs_visit || !node) continue;
    } else {
      Visit done = vector_pop(&stack);
      node = done.node;
      if (done.deepest_part) node->depth = done.deepest_part + 1;
    }
    if (stack.count && node->depth > vector_last(&stack).deepest_part)
      vector_last(&stack).deepest_part = node->depth;
  }
  vector_free(&stack);
}

static int compare_nodes(const void *left, const void *right) {
  const Node *a = *(Node *const *)left, *b = *(Node *const *)right;
  if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
  if (!a->type != !b->type) return a->type ? -1 : 1;
  int order = strcmp(a->name, b->name);
  return order ? order : a->first_visit < b->first_visit ? -1 : 1;
}

void alias_names_collect(Printer *printer, const Op *root) {
  AliasNames *aliases = printer->aliases = memory_allocate_zeroed(1, sizeof(AliasNames));
  Buffer *out = printer->out, dropped = {0};
  printer->out = &dropped;
  printer->is_collecting = true;
  print_op(printer, root);
  printer->is_collecting = false;
  printer->out = out;
  buffer_free(&dropped);

  if (aliases->named.count)
    qsort((void *)aliases->named.items, aliases->named.count, sizeof(Node *), compare_nodes);
  Map next_suffix = {0};
  for (size_t i = 0; i < aliases->named.count; i++) {
    Node *node = aliases->named.items[i];
    node->suffix = map_get_number(&next_suffix, node->name);
    map_set_number(&next_suffix, node->name, node->suffix + 1);
  }
  map_free(&next_suffix);
}

static void put_name(Printer *printer, const Node *node) {
  put_char(printer, node->type ? '!' : '#');
  put(printer, node->name);
  if (node->suffix) put_int(printer, (int64_t)node->suffix);
}

bool put_alias(Printer *printer, const void *type_or_attr) {
  const Node *node = printer->aliases ? map_get(&printer->aliases->nodes, type_or_attr) : NULL;
  if (node && node->name) put_name(printer, node);
  return node && node->name;
}

void print_alias_definitions(Printer *printer, bool deferred_ones) {
  for (size_t i = 0; printer->aliases && i < printer->aliases->named.count; i++) {
    const Node *node = printer->aliases->named.items[i];
    if (node->is_deferred != deferred_ones) continue;
    put_name(printer, node);
    put(printer, " = ");
    if (node->type)
      spell_type(printer, node->type);
    else
      spell_attr(printer, node->attr);
    put_char(printer, '\n');
  }
}

void alias_names_free(AliasNames *aliases) {
  if (!aliases) return;
  map_free(&aliases->nodes);
  vector_free(&aliases->named);
  arena_free(&aliases->arena);
  free(aliases);
}
