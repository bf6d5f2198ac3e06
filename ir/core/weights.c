// Reading a weight through to hash it would cost as much as copying it, so weights are found by a
// sample of their bytes. Only one whose sample is already taken is hashed in full.
#include "ir/core/weights.h"

#include <stdatomic.h>

#include "ir/core/dense.h"
#include "ir/core/interner.h"
#include "ir/support/hash.h"

typedef struct Weight {
  Attr attr;  // first, so that the two convert; its blob is null once it is freed
  atomic_size_t holder_count;
  struct Lookalikes *lookalikes;
  uint64_t full_hash;
} Weight;

// The weights that have one type and one sample.
typedef struct Lookalikes {
  Weight *unhashed;  // may be null
  size_t hashed_count;
} Lookalikes;

static bool matches_by_hash(const void *entry, const void *key) { return true; }

static bool is_same_weight(const void *entry, const void *key) {
  const Attr *a = entry, *b = key;
  return a->type == b->type && blobs_equal(a->blob, b->blob);
}

static Lookalikes *lookalikes_of(Interner *interner, uint64_t sample) {
  Lookalikes *lookalikes = table_find(&interner->weight_samples, sample, matches_by_hash, NULL);
  if (!lookalikes)
    table_insert(&interner->weight_samples, sample,
                 lookalikes = ARENA_NEW(&interner->arena, Lookalikes));
  return lookalikes;
}

static Weight *new_weight(Interner *interner, const Attr *pattern, Lookalikes *lookalikes) {
  Weight *weight = ARENA_NEW(&interner->arena, Weight);
  weight->attr = *pattern;
  weight->attr.nesting = nesting_of_leaf(interner);
  nesting_include(&weight->attr.nesting, &pattern->type->nesting);
  weight->attr.nesting.has_weight = true;
  weight->lookalikes = lookalikes;
  blob_retain(pattern->blob);
  vector_push(&interner->weights, &weight->attr);
  return weight;
}

static Weight *find_or_add(Interner *interner, const Attr *pattern, uint64_t sample) {
  Lookalikes *lookalikes = lookalikes_of(interner, sample);
  if (!lookalikes->unhashed && !lookalikes->hashed_count)
    return lookalikes->unhashed = new_weight(interner, pattern, lookalikes);
  if (lookalikes->unhashed && is_same_weight(lookalikes->unhashed, pattern))
    return lookalikes->unhashed;
  uint64_t hash = hash_combine(sample, blob_hash(pattern->blob));
  Weight *weight = table_find(&interner->hashed_weights, hash, is_same_weight, pattern);
  if (weight) return weight;
  weight = new_weight(interner, pattern, lookalikes);
  lookalikes->hashed_count++;
  table_insert(&interner->hashed_weights, weight->full_hash = hash, weight);
  return weight;
}

// For a blob that makes a small attribute after all.
static const Attr *dense_from_copy(Context *context, const Type *type, const Blob *blob,
                                   bool is_splat) {
  size_t size = is_splat ? element_size(type->element) : blob_size(blob);
  void *bytes = memory_allocate(size, 1);
  blob_read(blob, 0, size, bytes);
  const Attr *dense = (is_splat ? dense_splat : dense_from_bytes)(context, type, bytes);
  free(bytes);
  return dense;
}

const Attr *dense_from_blob(Context *context, const Type *type, Blob *blob) {
  size_t size = blob_size(blob), one = element_size(type->element);
  bool is_splat = size && blob_repeats(blob, one);
  if (is_splat || size < SMALLEST_WEIGHT) return dense_from_copy(context, type, blob, is_splat);
  Attr pattern = {
      .kind = ATTR_DENSE, .type = type, .count = size / one, .size = size, .blob = blob};
  uint64_t sample = hash_pointer(blob_sample(blob), type);
  Weight *weight = find_or_add(interner_lock(context), &pattern, sample);
  atomic_fetch_add(&weight->holder_count, 1);
  interner_unlock(context);
  vector_push(&context->held_weights, &weight->attr);
  return &weight->attr;
}

// The attribute itself stays, since dictionaries that nothing uses may still point at it.
static void retire(Interner *interner, Weight *weight) {
  if (weight->lookalikes->unhashed == weight) {
    weight->lookalikes->unhashed = NULL;
  } else {
    weight->lookalikes->hashed_count--;
    table_remove(&interner->hashed_weights, weight->full_hash, weight);
  }
  blob_release(weight->attr.blob);
  weight->attr.blob = NULL;
}

void weights_release_since(Context *context, size_t mark) {
  if (context->held_weights.count <= mark) return;
  Interner *interner = interner_lock(context);
  while (context->held_weights.count > mark) {
    Weight *weight = (Weight *)vector_pop(&context->held_weights);
    if (atomic_fetch_sub(&weight->holder_count, 1) == 1) retire(interner, weight);
  }
  interner_unlock(context);
}

void weights_hold(const Attr *holder) {
  if (holder->kind == ATTR_DENSE) atomic_fetch_add(&((Weight *)holder)->holder_count, 1);
  for (size_t i = 0; holder->kind == ATTR_DICTIONARY && i < holder->count; i++)
    if (holder->entries[i].value->blob) weights_hold(holder->entries[i].value);
}

void weights_hand_to_context(Context *context, const Attr *holder) {
  if (holder->kind == ATTR_DENSE) vector_push(&context->held_weights, holder);
  for (size_t i = 0; holder->kind == ATTR_DICTIONARY && i < holder->count; i++)
    if (holder->entries[i].value->blob)
      vector_push(&context->held_weights, holder->entries[i].value);
}

void weights_free_all(Interner *interner) {
  for (size_t i = 0; i < interner->weights.count; i++)
    blob_release(interner->weights.items[i]->blob);
  vector_free(&interner->weights);
  table_free(&interner->weight_samples);
  table_free(&interner->hashed_weights);
}
