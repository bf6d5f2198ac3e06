#include "parser/spelling_cache.h"

#include "ir/support/hash.h"
#include "parser/scanner.h"

// Input that never repeats must not make the cache grow with it.
enum { LONGEST_TAIL = 2048, LONGEST_TYPE = 128, MOST_SPELLINGS = 2048 };

static bool spelling_matches(const void *entry, const void *key) {
  const Spelling *a = entry, *b = key;
  return a->def == b->def && text_equal(a->text, b->text);
}

static const Spelling *accept_known(Parser *parser, const Spellings *spellings, const char *end,
                                    Spelling *guess) {
  guess->text = text_between(parser->cursor, end ? end : parser->cursor);
  if (!guess->text.size) return NULL;
  guess->hash = hash_pointer(hash_bytes(guess->text.data, guess->text.size), guess->def);
  const Spelling *known = table_find(&spellings->table, guess->hash, spelling_matches, guess);
  if (known) skip_to(parser, end);
  return known;
}

static const char *find_ahead(const Parser *parser, char wanted, size_t farthest) {
  size_t left = parser_is_done(parser) ? 0 : (size_t)(parser->end - parser->cursor);
  return memchr(parser->cursor, wanted, left < farthest ? left : farthest);
}

// Most locations are an alias, and so the last word of their line.
static const char *find_location(Text line) {
  const char *last_space = line.data + line.size;
  while (last_space > line.data && *last_space != ' ') last_space--;
  return is_at_text(last_space, " loc(") ? last_space : text_find(line, " loc(");
}

const Spelling *accept_known_tail(Parser *parser, const OpDef *def, Spelling *guess) {
  const char *end = find_ahead(parser, '\n', LONGEST_TAIL);
  const char *location = end && parser->known.lines_have_locations
                             ? find_location(text_between(parser->cursor, end))
                             : NULL;
  guess->def = def;
  return accept_known(parser, &parser->known.tails, location ? location : end, guess);
}

// Types that nest in a tensor type mostly close together.
const Spelling *accept_known_type(Parser *parser, Spelling *guess) {
  const char *end = find_ahead(parser, '>', LONGEST_TYPE);
  while (end && end < parser->end && *end == '>') end++;
  return accept_known(parser, &parser->known.types, end, guess);
}

static void forget(Spellings *spellings) {
  table_free(&spellings->table);
  arena_free(&spellings->arena);
}

static void remember(Parser *parser, Spellings *spellings, const Spelling *guess) {
  // The text must be exactly what was parsed: no less, and with no comment that could run on.
  if (!guess->text.size ||
      parser->cursor != skip_space_and_comments(parser, guess->text.data + guess->text.size) ||
      (memchr(guess->text.data, '/', guess->text.size) && text_find(guess->text, "//")))
    return;
  if (spellings->table.count == MOST_SPELLINGS) forget(spellings);
  Arena *arena = &spellings->arena;
  TypeSpan members = guess->signature.members;
  Spelling *copy = arena_copy(arena, guess, sizeof(Spelling));
  copy->signature.members.items =
      arena_copy(arena, (const void *)members.items, members.count * sizeof(Type *));
  copy->text.data = arena_copy(arena, guess->text.data, guess->text.size);
  table_insert(&spellings->table, guess->hash, copy);
}

void remember_tail(Parser *parser, const Spelling *guess) {
  parser->known.lines_have_locations |= is_at_text(parser->cursor, "loc(");
  remember(parser, &parser->known.tails, guess);
}

void remember_type(Parser *parser, const Spelling *guess) {
  remember(parser, &parser->known.types, guess);
}

void spelling_cache_free(SpellingCache *cache) {
  forget(&cache->tails);
  forget(&cache->types);
}
