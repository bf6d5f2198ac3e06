// Locations.
#include "ir/core/parallel.h"
#include "parser/syntax.h"

static const Attr *parse_location_body(Parser *parser);

static bool parse_coordinate(Parser *parser, const char *what, int64_t *number) {
  if (!is_digit(peek(parser)))
    return expected(parser, "integer %s number in FileLineColRange", what);
  return parse_int64(parser, number);
}

// file ::= string ':' line [':' column ['to' [line] ':' column]]
static const Attr *parse_file_location(Parser *parser, const Name *file) {
  int64_t numbers[4] = {0};
  if (!parse_coordinate(parser, "line", &numbers[0])) return NULL;
  if (accept_char(parser, ':') && !parse_coordinate(parser, "column", &numbers[1])) return NULL;
  if (!accept_word(parser, "to")) return loc_file(parser->context, file, (IntSpan){numbers, 2});
  numbers[2] = numbers[0];
  if (peek(parser) != ':' && !parse_coordinate(parser, "line", &numbers[2])) return NULL;
  if (!expect_char(parser, ':', " in FileLineColRange") ||
      !parse_coordinate(parser, "column", &numbers[3]))
    return NULL;
  bool is_point = numbers[2] == numbers[0] && numbers[3] == numbers[1];
  return loc_file(parser->context, file, (IntSpan){numbers, is_point ? 2 : 4});
}

// Locations come in long runs that name one file.
static const Name *accept_last_file(Parser *parser) {
  const Name *file = parser->last_file;
  const char *start = parser->cursor + 1;
  if (!file || (ptrdiff_t)file->size >= parser->end - start || start[file->size] != '"' ||
      !text_equal((Text){start, file->size}, name_text(file)))
    return NULL;
  skip_to(parser, start + file->size + 1);
  return file;
}

static const Name *parse_location_name(Parser *parser) {
  const Name *name = accept_last_file(parser);
  if (name || !(name = parse_word_or_string(parser, "location"))) return name;
  if (peek(parser) == ':' && text_plain_length(name_text(name)) == name->size)
    parser->last_file = name;
  return name;
}

// named ::= string ['(' location ')']
static const Attr *parse_named_or_file_location(Parser *parser) {
  const Name *name = parse_location_name(parser);
  if (!name) return NULL;
  if (accept_char(parser, ':')) return parse_file_location(parser, name);
  if (!accept_char(parser, '(')) return loc_name(parser->context, name, NULL);
  const Attr *child = parse_location_body(parser);
  return child && expect_char(parser, ')', " after child location of NameLoc")
             ? loc_name(parser->context, name, child)
             : NULL;
}

// fused ::= ['<' attr '>'] '[' [location {',' location}] ']'
static const Attr *parse_fused_location(Parser *parser) {
  const Attr *metadata = NULL;
  if (accept_char(parser, '<') && (!(metadata = parse_attr(parser)) ||
                                   !expect_char(parser, '>', " after fused location metadata")))
    return NULL;
  if (!expect_char(parser, '[', " in fused location")) return NULL;
  size_t base = parser->attrs.count;
  for (bool has_more = peek(parser) != ']'; has_more; has_more = accept_char(parser, ',')) {
    const Attr *part = parse_location_body(parser);
    if (!part) return NULL;
    vector_push(&parser->attrs, part);
  }
  if (!expect_char(parser, ']', " in fused location")) return NULL;
  size_t count = parser->attrs.count - base;
  parser->attrs.count = base;
  return loc_fused(parser->context, count ? parser->attrs.items + base : NULL, count, metadata);
}

static bool is_not_location(Parser *parser, const char *position, const Attr *attr) {
  return syntax_error(parser, position, "expected location, but found '%s'",
                      attr_text(parser->context, attr));
}

static const Attr *parse_simple_location(Parser *parser) {
  const char *position = parser->cursor;
  if (peek(parser) == '#') {
    const Attr *attr = parse_dialect_attr(parser);
    return !attr || attr_is_location(attr) || is_not_location(parser, position, attr) ? attr : NULL;
  }
  if (peek(parser) == '"') return parse_named_or_file_location(parser);
  if (accept_word(parser, "fused")) return parse_fused_location(parser);
  if (accept_word(parser, "unknown")) return loc_unknown(parser->context);
  expected(parser, "location instance");
  return NULL;
}

// location ::= 'callsite' '(' location 'at' location ')' | file | named | fused | 'unknown' | alias
//
// Call sites chain as deep as a program's stack, so the open ones wait on `parser->attrs`: null
// until their callee is read, then the callee.
static const Attr *parse_call_sites(Parser *parser) {
  for (size_t base = parser->attrs.count;;) {
    for (; accept_word(parser, "callsite"); vector_push(&parser->attrs, NULL))
      if (!expect_char(parser, '(', " in callsite location")) return NULL;
    const Attr *location = parse_simple_location(parser);
    while (location && parser->attrs.count > base && vector_last(&parser->attrs)) {
      if (!expect_char(parser, ')', " in callsite location")) return NULL;
      location = loc_call_site(parser->context, vector_pop(&parser->attrs), location);
    }
    if (!location || parser->attrs.count == base) return location;
    vector_last(&parser->attrs) = location;
    if (!accept_word(parser, "at") && !expected(parser, "'at' in callsite location")) return NULL;
  }
}

static const Attr *parse_location_body(Parser *parser) {
  if (!enter_nesting(parser)) return NULL;
  const Attr *location = parse_call_sites(parser);
  leave_nesting(parser);
  return location;
}

const Attr *parse_location(Parser *parser) {
  const Attr *location =
      expect_char(parser, '(', " in location") ? parse_location_body(parser) : NULL;
  return location && expect_char(parser, ')', " in location") ? location : NULL;
}

// Stands in for the written location of an op whose alias is defined further down. It begins as an
// attribute does, with a kind that no location has. It lies beside its op, with which it is read.
typedef struct PendingLocation {
  AttrKind kind : 8;
  uint32_t number;
  const char *position;
} PendingLocation;

static const Attr *parse_location_alias(Parser *parser) {
  AliasName name = peek_alias_name(parser);
  if (!is_alias(name)) return parse_location_body(parser);
  skip_to(parser, name.text.data + name.text.size);
  const Attr *known = find_alias(&parser->aliases, name).attr;
  if (attr_is_location(known)) return known;
  parser->has_pending_locations = true;
  PendingLocation *pending = arena_allocate(&parser->context->arena, sizeof *pending);
  *pending = (PendingLocation){ATTR_UNIT, name.number, name.text.data};
  return (const void *)pending;
}

bool parse_trailing_location(Parser *parser, Location *location) {
  if (peek(parser) != 'l' || !accept_word(parser, "loc")) return true;
  if (!expect_char(parser, '(', " in location")) return false;
  location->written =
      peek(parser) == '#' ? parse_location_alias(parser) : parse_location_body(parser);
  return location->written && expect_char(parser, ')', " in location");
}

static bool resolve(Parser *parser, Location *location) {
  const PendingLocation *pending = (const void *)location->written;
  if (!pending || pending->kind != ATTR_UNIT) return true;
  AliasName name = {.number = pending->number};
  if (name.number == UNNUMBERED)
    name = peek_alias_name(&(Parser){.source = parser->source, .cursor = pending->position});
  const Attr *attr = location->written = find_alias(&parser->aliases, name).attr;
  if (!attr)
    return syntax_error(parser, pending->position, "operation location alias was never defined");
  return attr_is_location(attr) || is_not_location(parser, pending->position, attr);
}

static bool resolve_arguments(Parser *parser, const Region *region) {
  FOR_EACH_BLOCK(block, region) {
    for (size_t i = 0; i < block->argument_count; i++)
      if (!resolve(parser, &((BlockArgument *)block->arguments[i])->location)) return false;
  }
  return true;
}

static bool resolve_own(Parser *parser, Op *op) {
  if (!resolve(parser, &op->location)) return false;
  for (size_t i = 0; i < op->region_count; i++)
    if (!resolve_arguments(parser, op_region(op, i))) return false;
  return true;
}

typedef struct Resolution {
  const Parser *whole;
  OpVector ops;  // those of the innermost module
} Resolution;

static bool resolve_all_under(Context *context, void *shared, void *local, size_t index) {
  const Resolution *resolution = shared;
  const Parser *whole = resolution->whole;
  Parser parser = {context, whole->source, .aliases = whole->aliases};
  FOR_EACH_OP_UNDER(op, resolution->ops.items[index])
    if (!resolve_own(&parser, op)) return false;
  return true;
}

bool resolve_pending_locations(Parser *parser, Op *module) {
  if (!parser->has_pending_locations) return true;
  if (!resolve_own(parser, module)) return false;
  const Block *body = op_body(module, 0);
  if (op_is(body->first, OP_builtin_module) && body->first == body->last &&
      body->first->region_count == 1 && region_has_one_block(op_region(body->first, 0)))
    return resolve_pending_locations(parser, body->first);
  Resolution resolution = {parser};
  FOR_EACH_OP(op, body) vector_push(&resolution.ops, op);
  bool is_resolved =
      parallel_run(parser->context,
                   &(ParallelJob){resolution.ops.count, context_op_estimate(parser->context),
                                  &resolution, .run = resolve_all_under, .stops_at_failure = true});
  vector_free(&resolution.ops);
  return is_resolved;
}
