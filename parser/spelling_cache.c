// Where a spelling ends is not known until it is found. So it is hashed up to a character that is
// likely to end it, and then compared whole.
#include "parser/spelling_cache.h"

#include "ir/support/hash.h"
#include "parser/scanner.h"

// Input that never repeats must not make the cache grow with it.
enum { LONGEST_ATTRS = 2048, LONGEST_TYPE = 128, MOST_SPELLINGS = 4096 };

// The spelling's text follows it.
typedef struct KnownType {
  const Type *type;
  size_t size;
} KnownType;

typedef struct KnownAttrs {
  WrittenAttrs meaning;
  size_t size;
} KnownAttrs;

typedef struct Lookup {
  Text ahead;
  const OpDef *def;
} Lookup;

static inline Text text_ahead(const Parser *parser, const char *from, size_t longest) {
  size_t left = from < parser->end ? (size_t)(parser->end - from) : 0;
  return (Text){from, left < longest ? left : longest};
}

static inline bool starts_with_spelling(Text ahead, const void *spelling, size_t size) {
  return size <= ahead.size && text_equal((Text){spelling, size}, (Text){ahead.data, size});
}

static inline bool type_matches(const void *entry, const void *ahead) {
  const KnownType *known = entry;
  return starts_with_spelling(*(const Text *)ahead, known + 1, known->size);
}

static inline bool attrs_match(const void *entry, const void *key) {
  const KnownAttrs *known = entry;
  const Lookup *lookup = key;
  return known->meaning.def == lookup->def &&
         starts_with_spelling(lookup->ahead, known + 1, known->size);
}

// Up to the first `>`, a word at a time. Most types take two or three.
static inline uint64_t hash_type(Text ahead) {
  uint64_t hash = 0;
  for (size_t at = 0; at + sizeof hash <= ahead.size; at += sizeof hash) {
    uint64_t word = load_word(ahead.data + at), closer = word_find(word, '>');
    if (closer) return hash_combine(hash, word & (closer - 1));
    hash = hash_combine(hash, word);
  }
  return hash;
}

// Up to the parenthesis that opens the op's types. Null if there is none in reach.
static const char *hash_attrs(Lookup lookup, uint64_t *hash) {
  const char *start = lookup.ahead.data, *end = start + lookup.ahead.size, *open = start;
  while ((open = memchr(open, '(', (size_t)(end - open))) && open[-2] != ':' && open[1] != '{')
    open++;
  if (open) *hash = hash_pointer(hash_bytes(start, (size_t)(open - start)), lookup.def);
  return open;
}

const Type *accept_known_type(Parser *parser) {
  Text ahead = text_ahead(parser, parser->cursor, LONGEST_TYPE);
  const KnownType *known =
      table_find(&parser->known.types.table, hash_type(ahead), type_matches, &ahead);
  if (!known) return NULL;
  skip_to(parser, ahead.data + known->size);
  return known->type;
}

const WrittenAttrs *accept_known_attrs(Parser *parser, const OpDef *def) {
  Lookup lookup = {text_ahead(parser, parser->cursor, LONGEST_ATTRS), def};
  uint64_t hash;
  const KnownAttrs *known = hash_attrs(lookup, &hash)
                                ? table_find(&parser->known.attrs.table, hash, attrs_match, &lookup)
                                : NULL;
  if (!known) return NULL;
  skip_to(parser, lookup.ahead.data + known->size);
  return &known->meaning;
}

static void forget(Spellings *spellings) {
  table_free(&spellings->table);
  arena_free(&spellings->arena);
}

// What was parsed from `start`, if it ends with `last`. Empty if it is too long, or may end in a
// comment, which elsewhere could run on.
static Text parsed_text(const Parser *parser, const char *start, char last, size_t longest) {
  const char *end = parser->cursor;
  while (is_space(end[-1])) end--;
  Text text = text_between(start, end);
  if (end[-1] != last || text.size > longest) return (Text){0};
  const char *slash = memchr(start, '/', text.size);
  while (slash && slash[1] != '/') slash = memchr(slash + 1, '/', (size_t)(end - slash - 1));
  return slash ? (Text){0} : text;
}

static void remember(Spellings *spellings, uint64_t hash, const void *meaning, size_t meaning_size,
                     Text text) {
  if (spellings->table.count == MOST_SPELLINGS) forget(spellings);
  char *entry = arena_allocate(&spellings->arena, meaning_size + text.size);
  memcpy(entry, meaning, meaning_size);
  memcpy(entry + meaning_size, text.data, text.size);
  table_insert(&spellings->table, hash, entry);
}

void remember_type(Parser *parser, const char *start, const Type *type) {
  Text text = parsed_text(parser, start, '>', LONGEST_TYPE);
  if (text.size)
    remember(&parser->known.types, hash_type(text_ahead(parser, start, LONGEST_TYPE)),
             &(KnownType){type, text.size}, sizeof(KnownType), text);
}

void remember_attrs(Parser *parser, const char *start, WrittenAttrs meaning) {
  Text text = parsed_text(parser, start, ':', LONGEST_ATTRS);
  uint64_t hash;
  if (text.size &&
      hash_attrs((Lookup){text_ahead(parser, start, LONGEST_ATTRS), meaning.def}, &hash))
    remember(&parser->known.attrs, hash, &(KnownAttrs){meaning, text.size}, sizeof(KnownAttrs),
             text);
}

void spelling_cache_free(SpellingCache *cache) {
  forget(&cache->attrs);
  forget(&cache->types);
}
