#include "parser/scopes.h"

#include "ir/support/hash.h"

enum { MOST_NUMBERED_DIGITS = 6, LONGEST_STEM = 8, SERIES_COUNT = 6 };

// Names such as `%12`, `%arg12` and `%control_12` are found by their number, without hashing.
typedef struct Series {
  uint64_t stem;  // its characters, packed; the first series has none
  VECTOR(Binding *) bindings;
} Series;

// Stands in for a value until it is defined.
typedef struct ForwardValue {
  BlockArgument stand_in;
  struct ForwardValue *next;  // of the same name
  Binding *binding;
  uint32_t index;
  bool is_resolved;
} ForwardValue;

// One for each spelling, reused by every definition that has it.
struct Binding {
  Value *first;  // null while the name is not defined
  uint32_t count;
  ForwardValue *forward;
};

typedef struct NamedBinding {
  Binding binding;
  Text name;
} NamedBinding;

typedef struct BlockName {
  Text name;
  size_t scope;
  Block *block;
  bool is_defined;
} BlockName;

// Where a region's share of each stack begins.
typedef struct Scope {
  size_t serial, defined, forward, blocks;
} Scope;

typedef struct Scopes {
  Series series[SERIES_COUNT];
  VECTOR(Binding *) defined;
  Table named, block_names;
  VECTOR(ForwardValue *) forward;
  VECTOR(BlockName *) blocks;
  VECTOR(Scope) open;
  size_t opened_count;
} Scopes;

void scopes_create(Parser *parser) { parser->scopes = ARENA_NEW(&parser->arena, Scopes); }

void scopes_free(Parser *parser) {
  Scopes *scopes = parser->scopes;
  for (size_t i = 0; i < SERIES_COUNT; i++) vector_free(&scopes->series[i].bindings);
  vector_free(&scopes->defined);
  vector_free(&scopes->forward);
  vector_free(&scopes->blocks);
  vector_free(&scopes->open);
  table_free(&scopes->named);
  table_free(&scopes->block_names);
}

void scope_open(Parser *parser) {
  Scopes *scopes = parser->scopes;
  vector_push(&scopes->open, (Scope){++scopes->opened_count, scopes->defined.count,
                                     scopes->forward.count, scopes->blocks.count});
}

bool scope_close(Parser *parser, bool is_isolated) {
  Scopes *scopes = parser->scopes;
  Scope scope = vector_pop(&scopes->open);
  bool is_complete = true;
  for (size_t i = scope.blocks; i < scopes->blocks.count; i++)
    if (!scopes->blocks.items[i]->is_defined)
      is_complete = syntax_error(parser, scopes->blocks.items[i]->name.data - 1,
                                 "reference to an undefined block");
  for (size_t i = scope.forward; is_isolated && i < scopes->forward.count; i++)
    if (!scopes->forward.items[i]->is_resolved)
      is_complete = syntax_error(parser, scopes->forward.items[i]->stand_in.location.position,
                                 "use of undeclared SSA value name");
  while (scopes->defined.count > scope.defined) vector_pop(&scopes->defined)->first = NULL;
  scopes->blocks.count = scope.blocks;
  if (is_isolated) scopes->forward.count = scope.forward;
  return is_complete;
}

bool scopes_have_values(const Parser *parser) {
  return parser->scopes->defined.count || parser->scopes->forward.count;
}

static bool binding_matches(const void *binding, const void *name) {
  return text_equal(((const NamedBinding *)binding)->name, *(const Text *)name);
}

static Binding *named_binding(Parser *parser, Text name) {
  uint64_t hash = hash_bytes(name.data, name.size);
  NamedBinding *named = table_find(&parser->scopes->named, hash, binding_matches, &name);
  if (!named) {
    named = ARENA_NEW(&parser->arena, NamedBinding);
    named->name = (Text){arena_copy(&parser->arena, name.data, name.size), name.size};
    table_insert(&parser->scopes->named, hash, named);
  }
  return &named->binding;
}

static size_t decimal_value(Text digits) {
  size_t number = 0;
  for (size_t i = 0; i < digits.size; i++) number = number * 10 + (size_t)(digits.data[i] - '0');
  return number;
}

// Null once every series is taken by another stem.
static Series *series_of(Scopes *scopes, uint64_t stem) {
  if (!stem) return scopes->series;
  for (Series *series = scopes->series + 1; series < scopes->series + SERIES_COUNT; series++) {
    if (!series->stem) series->stem = stem;
    if (series->stem == stem) return series;
  }
  return NULL;
}

OUT_OF_LINE static Binding *add_to_series(Parser *parser, Series *series, size_t number) {
  while (series->bindings.count <= number) vector_push(&series->bindings, NULL);
  return series->bindings.items[number] = ARENA_NEW(&parser->arena, Binding);
}

// Consumes the name at the cursor if it belongs to a series.
static Binding *accept_numbered_name(Parser *parser) {
  const char *start = parser->cursor + 1, *at = start;
  uint64_t stem = 0;
  for (; is_identifier_start(*at); at++) stem = stem << 8 | (uint8_t)*at;
  const char *digits = at;
  size_t number = 0;
  for (; is_digit(*at); at++) number = number * 10 + (size_t)(*at - '0');
  if (at == digits || at - digits > (*digits == '0' ? 1 : MOST_NUMBERED_DIGITS) ||
      (stem && (digits - start > LONGEST_STEM || is_suffix_part(*at))))
    return NULL;
  Series *series = series_of(parser->scopes, stem);
  if (!series) return NULL;
  skip_to(parser, at);
  Binding *binding = number < series->bindings.count ? series->bindings.items[number] : NULL;
  return binding ? binding : add_to_series(parser, series, number);
}

OUT_OF_LINE static bool parse_unnumbered_name(Parser *parser, ValueName *name) {
  if (peek(parser) != '%') return expected(parser, "SSA operand");
  Text text = peek_suffix(parser);
  if (!text.size) return syntax_error(parser, parser->cursor, "invalid SSA name");
  name->binding = named_binding(parser, text);
  skip_to(parser, text.data + text.size);
  return true;
}

bool parse_value_name(Parser *parser, ValueName *name) {
  name->position = parser->cursor;
  name->index = 0;
  name->binding = peek(parser) == '%' ? accept_numbered_name(parser) : NULL;
  return name->binding || parse_unnumbered_name(parser, name);
}

bool parse_value_use(Parser *parser, ValueName *name) {
  if (!parse_value_name(parser, name)) return false;
  if (peek(parser) != '#') return true;
  Text digits = peek_suffix(parser);
  if (!digits.size || !is_digit(digits.data[0]) || digits.size > 9)
    return syntax_error(parser, parser->cursor, "invalid SSA value result number");
  name->index = (uint32_t)decimal_value(digits);
  skip_to(parser, digits.data + digits.size);
  return true;
}

static Text spelling_at(const Parser *parser, const char *position) {
  Parser there = {.cursor = position, .end = parser->end};
  return (Text){position, peek_suffix(&there).size + 1};
}

OUT_OF_LINE static Value *forward_value(Parser *parser, const ValueName *name, const Type *type) {
  ForwardValue *newest = name->binding->forward;
  if (newest && newest->index == name->index) return &newest->stand_in.value;
  ForwardValue *forward = ARENA_NEW(&parser->arena, ForwardValue);
  *forward = (ForwardValue){.stand_in = {.value = {.type = type, .is_argument = true},
                                         .location.position = name->position},
                            .next = newest,
                            .binding = name->binding,
                            .index = name->index};
  vector_push(&parser->scopes->forward, forward);
  name->binding->forward = forward;
  return &forward->stand_in.value;
}

const Value *defined_value(const ValueName *name) {
  const Binding *binding = name->binding;
  return binding->first && name->index < binding->count ? binding->first + name->index : NULL;
}

Value *resolve_value(Parser *parser, const ValueName *name, const Type *type) {
  const Binding *binding = name->binding;
  if (binding->first && name->index >= binding->count) {
    syntax_error(parser, name->position, "reference to invalid result number");
    return NULL;
  }
  Value *value = binding->first ? binding->first + name->index : forward_value(parser, name, type);
  if (value->type == type) return value;
  Context *context = parser->context;
  syntax_error(parser, name->position,
               "use of value '%.*s' expects different type than prior uses: '%s' vs '%s'",
               TEXT_ARGS(spelling_at(parser, name->position)), type_text(context, type),
               type_text(context, value->type));
  note_at(context, (Location){.position = value_location(value).position}, "prior use here");
  return NULL;
}

// Uses of `%x#0` and `%x#1` in turn leave several stand-ins for each.
static bool bind_free_value(Parser *parser, ForwardValue *forward, Block *block, Map *bound) {
  const uintptr_t identity[] = {(uintptr_t)forward->binding, forward->index};
  const Name *key = name_intern(parser->context, (Text){(const char *)identity, sizeof identity});
  Value *stand_in = &forward->stand_in.value, *argument = map_get(bound, key);
  Location location = forward->stand_in.location;
  if (!argument) argument = block_add_argument(parser->context, block, stand_in->type, location);
  map_set(bound, key, argument);
  value_replace_uses(stand_in, argument);
  forward->is_resolved = true;
  return argument->type == stand_in->type ||
         syntax_error(parser, location.position,
                      "use of value '%.*s' expects different type than prior uses",
                      TEXT_ARGS(spelling_at(parser, location.position)));
}

bool bind_free_values(Parser *parser, Block *block) {
  Map bound = {0};
  bool is_bound = true;
  for (size_t i = 0; is_bound && i < parser->scopes->forward.count; i++) {
    ForwardValue *forward = parser->scopes->forward.items[i];
    is_bound = forward->is_resolved || bind_free_value(parser, forward, block, &bound);
  }
  map_free(&bound);
  return is_bound;
}

OUT_OF_LINE static bool resolve_forward(Parser *parser, const ValueName *name,
                                        ForwardValue *forward) {
  Context *context = parser->context;
  if (forward->index >= name->binding->count)
    return syntax_error(parser, forward->stand_in.location.position,
                        "reference to invalid result number");
  Value *stand_in = &forward->stand_in.value, *value = name->binding->first + forward->index;
  if (stand_in->type != value->type) {
    syntax_error(parser, name->position, "definition of SSA value '%.*s#%u' has type '%s'",
                 TEXT_ARGS(spelling_at(parser, name->position)), forward->index,
                 type_text(context, value->type));
    return note_at(context, forward->stand_in.location, "previously used here with type '%s'",
                   type_text(context, stand_in->type));
  }
  value_replace_uses(stand_in, value);
  forward->is_resolved = true;
  return true;
}

bool define_values(Parser *parser, const ValueName *name, Value *first, uint32_t count) {
  Binding *binding = name->binding;
  if (binding->first) {
    syntax_error(parser, name->position, "redefinition of SSA value '%.*s'",
                 TEXT_ARGS(spelling_at(parser, name->position)));
    return note_at(parser->context, (Location){.position = value_location(binding->first).position},
                   "previously defined here");
  }
  binding->first = first;
  binding->count = count;
  vector_push(&parser->scopes->defined, binding);
  for (; binding->forward; binding->forward = binding->forward->next)
    if (!resolve_forward(parser, name, binding->forward)) return false;
  return true;
}

static bool block_name_matches(const void *entry, const void *key) {
  const BlockName *a = entry, *b = key;
  return a->scope == b->scope && text_equal(a->name, b->name);
}

static BlockName *parse_block_name(Parser *parser, Block *block) {
  Scopes *scopes = parser->scopes;
  BlockName key = {
      .name = peek_suffix(parser), .scope = vector_last(&scopes->open).serial, .block = block};
  if (peek(parser) != '^' || !key.name.size) {
    expected(parser, "block name");
    return NULL;
  }
  skip_to(parser, key.name.data + key.name.size);
  uint64_t hash = hash_combine(hash_bytes(key.name.data, key.name.size), key.scope);
  BlockName *name = table_find(&scopes->block_names, hash, block_name_matches, &key);
  if (name) return name;
  if (!block) key.block = block_create(parser->context);
  name = arena_copy(&parser->arena, &key, sizeof key);
  table_insert(&scopes->block_names, hash, name);
  vector_push(&scopes->blocks, name);
  return name;
}

Block *parse_block_use(Parser *parser) {
  const BlockName *name = parse_block_name(parser, NULL);
  return name ? name->block : NULL;
}

Block *parse_block_definition(Parser *parser, Block *block) {
  const char *position = parser->cursor;
  BlockName *name = parse_block_name(parser, block);
  if (!name) return NULL;
  if (name->is_defined) {
    syntax_error(parser, position, "redefinition of block '^%.*s'", TEXT_ARGS(name->name));
    return NULL;
  }
  name->is_defined = true;
  return name->block;
}
