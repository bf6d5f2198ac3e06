#include "ir/core/dictionary.h"

#include "ir/core/context.h"

static int compare_entries(const void *a, const void *b) {
  const Name *left = ((const NamedAttr *)a)->name, *right = ((const NamedAttr *)b)->name;
  int order = (uint8_t)left->data[0] - (uint8_t)right->data[0];
  return order ? order : text_compare(name_text(left), name_text(right));
}

const Attr *dictionary_intern(Context *context, NamedAttr *entries, size_t count) {
  size_t sorted = 1;
  while (sorted < count && compare_entries(&entries[sorted - 1], &entries[sorted]) < 0) sorted++;
  if (sorted < count) qsort(entries, count, sizeof(NamedAttr), compare_entries);
  return attr_intern(context, &(Attr){.kind = ATTR_DICTIONARY,
                                      .count = count,
                                      .size = count * sizeof(NamedAttr),
                                      .entries = entries});
}

static const Attr *finish(Context *context, NamedAttrVector *entries) {
  const Attr *dictionary =
      entries->count ? dictionary_intern(context, entries->items, entries->count) : NULL;
  vector_free(entries);
  return dictionary;
}

const Attr *dictionary_of(Context *context, const DictionaryEntry *entries, size_t count) {
  NamedAttr few[8], *named = count > COUNT_OF(few) ? memory_allocate(count, sizeof *named) : few;
  size_t kept = 0;
  for (size_t i = 0; i < count; i++)
    if (entries[i].value)
      named[kept++] = (NamedAttr){name_of(context, entries[i].name), entries[i].value};
  const Attr *dictionary = kept ? dictionary_intern(context, named, kept) : NULL;
  if (named != few) free(named);
  return dictionary;
}

const Attr *dictionary_find(const Attr *dictionary, Text name) {
  if (!dictionary) return NULL;
  const NamedAttr *low = dictionary->entries, *high = low + dictionary->count;
  while (high - low > LONGEST_LINEAR_SEARCH) {
    const NamedAttr *middle = low + (high - low) / 2;
    *(text_compare(name_text(middle->name), name) <= 0 ? &low : &high) = middle;
  }
  for (; low < high; low++)
    if (text_equal(name_text(low->name), name)) return low->value;
  return NULL;
}

static bool has_other_name(NamedAttr entry, const void *name) { return !name_is(entry.name, name); }

const Attr *dictionary_set(Context *context, const Attr *dictionary, const char *name,
                           const Attr *value) {
  if (!value) return dictionary_filter(context, dictionary, has_other_name, name);
  if (dictionary_get(dictionary, name) == value) return dictionary;
  return dictionary_merge(context, dictionary, DICTIONARY(context, {name, value}));
}

const Attr *dictionary_merge(Context *context, const Attr *base, const Attr *overrides) {
  if (!dictionary_count(overrides)) return dictionary_count(base) ? base : NULL;
  if (!dictionary_count(base)) return overrides;
  NamedAttrVector entries = {0};
  size_t i = 0, j = 0;
  while (i < base->count || j < overrides->count) {
    int order = i == base->count ? 1
                : j == overrides->count
                    ? -1
                    : compare_entries(&base->entries[i], &overrides->entries[j]);
    vector_push(&entries, order < 0 ? base->entries[i] : overrides->entries[j]);
    i += order <= 0;
    j += order >= 0;
  }
  return finish(context, &entries);
}

const Attr *dictionary_filter(Context *context, const Attr *dictionary, EntryFilter *keeps,
                              const void *data) {
  size_t count = dictionary_count(dictionary), kept = 0;
  for (size_t i = 0; i < count; i++) kept += keeps(dictionary->entries[i], data);
  if (kept == 0 || kept == count) return kept ? dictionary : NULL;
  NamedAttrVector entries = {0};
  for (size_t i = 0; i < count; i++)
    if (keeps(dictionary->entries[i], data)) vector_push(&entries, dictionary->entries[i]);
  return finish(context, &entries);
}
