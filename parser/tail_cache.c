#include "parser/tail_cache.h"

#include "ir/support/hash.h"

// Input that never repeats must not make the cache grow with it.
enum { LONGEST_TAIL = 2048, MOST_TAILS = 8192 };

static bool tail_matches(const void *entry, const void *key) {
  const OpTail *a = entry, *b = key;
  return a->def == b->def && text_equal(a->text, b->text);
}

static Text find_tail(const TailCache *cache, const Parser *parser) {
  size_t left = parser_is_done(parser) ? 0 : (size_t)(parser->end - parser->cursor);
  const char *end = memchr(parser->cursor, '\n', left < LONGEST_TAIL ? left : LONGEST_TAIL);
  if (!end) return (Text){0};
  Text line = text_between(parser->cursor, end);
  const char *location = cache->lines_have_locations ? text_find(line, " loc(") : NULL;
  return location ? text_between(line.data, location) : line;
}

const OpTail *tail_cache_accept(TailCache *cache, Parser *parser, const OpDef *def, OpTail *tail) {
  *tail = (OpTail){.def = def, .text = find_tail(cache, parser)};
  if (!tail->text.size) return NULL;
  tail->hash = hash_pointer(hash_bytes(tail->text.data, tail->text.size), def);
  const OpTail *known = table_find(&cache->tails, tail->hash, tail_matches, tail);
  if (known) skip_to(parser, tail->text.data + tail->text.size);
  return known;
}

void tail_cache_remember(TailCache *cache, const Parser *parser, const OpTail *tail) {
  cache->lines_have_locations |= strncmp(parser->cursor, "loc(", 4) == 0;
  // The text must be exactly what was parsed: no less, and with no comment that could run on.
  if (!tail->text.size ||
      parser->cursor != skip_space_and_comments(parser, tail->text.data + tail->text.size) ||
      text_find(tail->text, "//"))
    return;
  if (cache->tails.count == MOST_TAILS) tail_cache_free(cache);
  OpTail *copy = arena_copy(&cache->arena, tail, sizeof(OpTail));
  copy->text.data = arena_copy(&cache->arena, tail->text.data, tail->text.size);
  table_insert(&cache->tails, tail->hash, copy);
}

void tail_cache_free(TailCache *cache) {
  table_free(&cache->tails);
  arena_free(&cache->arena);
}
