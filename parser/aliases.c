// `#name = attribute` and `!name = type`.
#include "ir/support/hash.h"
#include "parser/syntax.h"

static bool alias_matches(const void *alias, const void *name) {
  return text_equal(((const Alias *)alias)->name, *(const Text *)name);
}

Alias *parse_alias_name(Parser *parser) {
  Text name = {parser->cursor, peek_suffix(parser).size + 1};
  skip_to(parser, name.data + name.size);
  uint64_t hash = hash_bytes(name.data, name.size);
  Alias *alias = table_find(&parser->aliases, hash, alias_matches, &name);
  if (!alias) {
    alias = ARENA_NEW(&parser->arena, Alias);
    alias->name = (Text){arena_copy(&parser->arena, name.data, name.size), name.size};
    alias->first_use = name.data;
    table_insert(&parser->aliases, hash, alias);
  }
  return alias;
}

bool is_at_alias(const Parser *parser) {
  Text name = peek_suffix(parser);
  return name.data[name.size] != '<' && !memchr(name.data, '.', name.size);
}

bool parse_alias_definition(Parser *parser) {
  const char *position = parser->cursor, *noun = *position == '#' ? "attribute" : "type";
  if (!is_at_alias(parser))
    return syntax_error(parser, position,
                        "%s names with a '.' are reserved for dialect-defined names", noun);
  Alias *alias = parse_alias_name(parser);
  if (alias->attr || alias->type)
    return syntax_error(parser, position, "redefinition of %s alias id '%.*s'", noun,
                        TEXT_ARGS(text_after(alias->name, 1)));
  if (!accept_char(parser, '=')) return expected(parser, "'=' in %s alias definition", noun);
  if (*position == '#')
    alias->attr = parse_attr(parser);
  else
    alias->type = parse_type(parser);
  return alias->attr || alias->type;
}
