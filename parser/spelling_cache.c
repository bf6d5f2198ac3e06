#include "parser/spelling_cache.h"

#include "ir/support/hash.h"
#include "parser/scanner.h"

// Input that never repeats must not make the cache grow with it.
enum { LONGEST_TAIL = 2048, LONGEST_TYPE = 128, MOST_SPELLINGS = 8192 };

static bool spelling_matches(const void *entry, const void *key) {
  const Spelling *a = entry, *b = key;
  return a->def == b->def && text_equal(a->text, b->text);
}

static const Spelling *accept_known(Parser *parser, const OpDef *def, const char *end,
                                    Spelling *guess) {
  guess->text = text_between(parser->cursor, end ? end : parser->cursor);
  guess->def = def;
  if (!guess->text.size) return NULL;
  guess->hash = hash_pointer(hash_bytes(guess->text.data, guess->text.size), def);
  const Spelling *known =
      table_find(&parser->known.spellings, guess->hash, spelling_matches, guess);
  if (known) skip_to(parser, end);
  return known;
}

static const char *find_ahead(const Parser *parser, char wanted, size_t farthest) {
  size_t left = parser_is_done(parser) ? 0 : (size_t)(parser->end - parser->cursor);
  return memchr(parser->cursor, wanted, left < farthest ? left : farthest);
}

const Spelling *accept_known_tail(Parser *parser, const OpDef *def, Spelling *guess) {
  const char *end = find_ahead(parser, '\n', LONGEST_TAIL);
  const char *location = end && parser->known.lines_have_locations
                             ? text_find(text_between(parser->cursor, end), " loc(")
                             : NULL;
  return accept_known(parser, def, location ? location : end, guess);
}

// Types that nest in a tensor type mostly close together.
const Spelling *accept_known_type(Parser *parser, Spelling *guess) {
  const char *end = find_ahead(parser, '>', LONGEST_TYPE);
  while (end && end < parser->end && *end == '>') end++;
  return accept_known(parser, NULL, end, guess);
}

void remember_spelling(Parser *parser, const Spelling *guess) {
  SpellingCache *cache = &parser->known;
  cache->lines_have_locations |= guess->def && strncmp(parser->cursor, "loc(", 4) == 0;
  // The text must be exactly what was parsed: no less, and with no comment that could run on.
  if (!guess->text.size ||
      parser->cursor != skip_space_and_comments(parser, guess->text.data + guess->text.size) ||
      (memchr(guess->text.data, '/', guess->text.size) && text_find(guess->text, "//")))
    return;
  if (cache->spellings.count == MOST_SPELLINGS) spelling_cache_free(cache);
  Spelling *copy = arena_copy(&cache->arena, guess, sizeof(Spelling));
  copy->text.data = arena_copy(&cache->arena, guess->text.data, guess->text.size);
  table_insert(&cache->spellings, guess->hash, copy);
}

void spelling_cache_free(SpellingCache *cache) {
  table_free(&cache->spellings);
  arena_free(&cache->arena);
}
