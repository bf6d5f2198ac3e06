// Dictionary attributes. Every function here reads null as the empty dictionary.
#pragma once

#include "ir/core/attr.h"

// Sorts `entries` in place. Names must differ.
const Attr *dictionary_intern(Context *context, NamedAttr *entries, size_t count);

// For DICTIONARY: an entry with a null value is left out.
typedef struct DictionaryEntry {
  const char *name;
  const Attr *value;
} DictionaryEntry;

const Attr *dictionary_of(Context *context, const DictionaryEntry *entries, size_t count);
// DICTIONARY(context, {"axis", axis}, {"keep_dims", keep})
#define DICTIONARY(context, ...)                           \
  dictionary_of(context, (DictionaryEntry[]){__VA_ARGS__}, \
                sizeof((DictionaryEntry[]){__VA_ARGS__}) / sizeof(DictionaryEntry))

static inline size_t dictionary_count(const Attr *dictionary) {
  return dictionary ? dictionary->count : 0;
}

const Attr *dictionary_find(const Attr *dictionary, Text name);
enum { LONGEST_LINEAR_SEARCH = 8 };
// Inline, since the name is mostly a literal and the entries few.
static inline const Attr *dictionary_get(const Attr *dictionary, const char *name) {
  if (!dictionary) return NULL;
  Text text = text_of(name);
  if (dictionary->count > LONGEST_LINEAR_SEARCH) return dictionary_find(dictionary, text);
  for (size_t i = 0; i < dictionary->count; i++)
    if (text_equal(text, name_text(dictionary->entries[i].name)))
      return dictionary->entries[i].value;
  return NULL;
}

// The next three return null in place of an empty dictionary, which is how ops store one.

// A null value removes the entry.
const Attr *dictionary_set(Context *context, const Attr *dictionary, const char *name,
                           const Attr *value);
// Where both have a name, `overrides` wins.
const Attr *dictionary_merge(Context *context, const Attr *base, const Attr *overrides);
typedef bool EntryFilter(NamedAttr entry, const void *data);
const Attr *dictionary_filter(Context *context, const Attr *dictionary, EntryFilter *keeps,
                              const void *data);
