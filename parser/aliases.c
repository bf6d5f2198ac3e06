#include "parser/aliases.h"

#include "ir/support/hash.h"
#include "parser/syntax.h"

enum { MOST_DIGITS = 9, SHORTEST_DEFINITION = 16 };

typedef struct NamedAlias {
  Text name;
  Alias alias;
} NamedAlias;

static bool alias_matches(const void *entry, const void *name) {
  return text_equal(((const NamedAlias *)entry)->name, *(const Text *)name);
}

// Null if the name at the cursor is not `#loc` and a number; `#loc` alone counts as 0. A number too
// high for the file to have counted up to is hashed too, so that it claims no long array.
static const char *skip_numbered_name(const Parser *parser, uint32_t *number) {
  if (!is_at_text(parser->cursor, "#loc")) return NULL;
  const char *digits = parser->cursor + 4, *end = digits;
  uint32_t value = 0;
  for (; is_digit(*end) && end - digits < MOST_DIGITS; end++)
    value = value * 10 + (uint32_t)(*end - '0');
  *number = value;
  bool is_plain = *digits != '0' && !is_suffix_part(*end);
  return is_plain && *number <= parser->source->text.size / SHORTEST_DEFINITION ? end : NULL;
}

AliasName peek_alias_name(const Parser *parser) {
  uint32_t number;
  const char *end = skip_numbered_name(parser, &number);
  return end ? (AliasName){text_between(parser->cursor, end), number}
             : (AliasName){{parser->cursor, peek_suffix(parser).size + 1}, UNNUMBERED};
}

bool is_alias(AliasName name) {
  return name.text.data[name.text.size] != '<' &&
         (name.number != UNNUMBERED || !memchr(name.text.data, '.', name.text.size));
}

Alias find_alias(const Aliases *aliases, AliasName name) {
  if (name.number != UNNUMBERED)
    return (Alias){name.number < aliases->numbered.count ? aliases->numbered.items[name.number]
                                                         : NULL};
  const NamedAlias *named = table_find(&aliases->named, hash_bytes(name.text.data, name.text.size),
                                       alias_matches, &name.text);
  return named ? named->alias : (Alias){0};
}

Alias parse_alias_use(Parser *parser, AliasName name) {
  skip_to(parser, name.text.data + name.text.size);
  Alias alias = find_alias(&parser->aliases, name);
  if (!alias.attr && !alias.type)
    syntax_error(parser, name.text.data, "undefined symbol alias id '%.*s'",
                 TEXT_ARGS(text_after(name.text, 1)));
  return alias;
}

static void define_alias(Parser *parser, AliasName name, Alias alias) {
  Aliases *aliases = &parser->aliases;
  aliases->count++;
  if (name.number != UNNUMBERED) {
    while (aliases->numbered.count <= name.number) vector_push(&aliases->numbered, NULL);
    aliases->numbered.items[name.number] = alias.attr;
    return;
  }
  NamedAlias named = {{arena_copy(&parser->arena, name.text.data, name.text.size), name.text.size},
                      alias};
  table_insert(&aliases->named, hash_bytes(name.text.data, name.text.size),
               arena_copy(&parser->arena, &named, sizeof named));
}

bool parse_alias_definition(Parser *parser) {
  const char *position = parser->cursor, *noun = *position == '#' ? "attribute" : "type";
  AliasName name = peek_alias_name(parser);
  if (!is_alias(name))
    return syntax_error(parser, position,
                        "%s names with a '.' are reserved for dialect-defined names", noun);
  Alias alias = find_alias(&parser->aliases, name);
  if (alias.attr || alias.type)
    return syntax_error(parser, position, "redefinition of %s alias id '%.*s'", noun,
                        TEXT_ARGS(text_after(name.text, 1)));
  skip_to(parser, position + name.text.size);
  if (!accept_char(parser, '=')) return expected(parser, "'=' in %s alias definition", noun);
  if (*position == '#')
    alias.attr = parse_attr(parser);
  else
    alias.type = parse_type(parser);
  if (!alias.attr && !alias.type) return false;
  define_alias(parser, name, alias);
  return true;
}

void alias_table_free(Aliases *aliases) {
  table_free(&aliases->named);
  vector_free(&aliases->numbered);
}
