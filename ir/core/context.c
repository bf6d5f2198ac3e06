#include "ir/core/context.h"

#include "ir/core/attr.h"
#include "ir/core/interner.h"
#include "ir/core/weights.h"
#include "ir/support/hash.h"

Context *context_create(ContextOptions options) {
  Context *context = memory_allocate_zeroed(1, sizeof(Context));
  context->options = options;
  context->interner = memory_allocate_zeroed(1, sizeof(Interner));
  pthread_mutexattr_t recursive;
  pthread_mutexattr_init(&recursive);
  pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&context->interner->lock, &recursive);
  pthread_mutexattr_destroy(&recursive);
  interner_add_scalar_types(context);
  context->interner->unknown_location = attr_intern(context, &(Attr){.kind = ATTR_UNKNOWN_LOC});
  return context;
}

// It is nearly always held for less time than falling asleep takes.
void interner_wait_for_lock(Interner *interner) {
  enum { TRIES = 200 };
  for (int i = 0; i < TRIES; i++)
    if (pthread_mutex_trylock(&interner->lock) == 0) return;
  pthread_mutex_lock(&interner->lock);
}

const void *intern_new(Context *context, SharedTable *table, uint64_t hash, TableMatch *matches,
                       ObjectMaker *make, const void *key) {
  Interner *interner = interner_lock(context);
  // Another thread may have been quicker.
  void *object = context->is_fork ? shared_table_find(table, hash, matches, key) : NULL;
  if (!object) shared_table_insert(table, hash, object = make(interner, key));
  if (!context->is_fork) shared_table_trim(table);
  interner_unlock(context);
  return object;
}

static void free_interner(Interner *interner) {
  weights_free_all(interner);
  for (size_t i = 0; i < interner->sources.count; i++) source_free(interner->sources.items[i]);
  vector_free(&interner->sources);
  shared_table_free(&interner->names);
  shared_table_free(&interner->types);
  shared_table_free(&interner->attrs);
  map_free(&interner->unknown_ops);
  arena_free(&interner->arena);
  pthread_mutex_destroy(&interner->lock);
  free(interner);
}

void context_destroy(Context *context) {
  if (!context) return;
  for (size_t i = 0; i < context->forks.count; i++) context_destroy(context->forks.items[i]);
  vector_free(&context->forks);
  if (!context->is_fork) free_interner(context->interner);
  vector_free(&context->diagnostics);
  vector_free(&context->held_weights);
  arena_free(&context->arena);
  free(context->passed_fingerprints);
  free(context);
}

void context_add_source(Context *context, Source *source) {
  if (context->is_fork)
    vector_push(&context->new_sources, source);
  else
    vector_push(&context->interner->sources, source);
}

Source *context_source_at(const Context *context, const char *position) {
  const Interner *interner = context->interner;
  for (size_t i = interner->sources.count; i-- > 0;)
    if (source_contains(interner->sources.items[i], position)) return interner->sources.items[i];
  return NULL;
}

Context *context_fork(Context *parent, size_t thread) {
  while (parent->forks.count <= thread) {
    Context *fork = memory_allocate(1, sizeof(Context));
    *fork = (Context){.interner = parent->interner, .is_fork = true};
    vector_push(&parent->forks, fork);
  }
  Context *fork = parent->forks.items[thread];
  fork->options = parent->options;
  fork->options.thread_count = 1;
  fork->describer = parent->describer;
  fork->parse_module = parent->parse_module;
  fork->unwrap_flex_op = parent->unwrap_flex_op;
  return fork;
}

void context_join(Context *parent, Context *fork) {
  for (size_t i = 0; i < fork->new_sources.count; i++)
    context_add_source(parent, fork->new_sources.items[i]);
  vector_free(&fork->new_sources);
  for (size_t i = 0; i < fork->diagnostics.count; i++)
    vector_push(&parent->diagnostics, fork->diagnostics.items[i]);
  for (size_t i = 0; i < fork->held_weights.count; i++)
    vector_push(&parent->held_weights, fork->held_weights.items[i]);
  parent->change_count += fork->change_count;
  fork->diagnostics.count = fork->held_weights.count = fork->change_count = 0;
  if (parent->is_fork) return;
  shared_table_trim(&parent->interner->names);
  shared_table_trim(&parent->interner->types);
  shared_table_trim(&parent->interner->attrs);
}

static bool name_matches(const void *name, const void *text) {
  return text_equal(name_text(name), *(const Text *)text);
}

static void *new_name(Interner *interner, const void *key) {
  Text text = *(const Text *)key;
  Name *name = arena_allocate(&interner->arena, sizeof(Name) + text.size + 1);
  name->size = text.size;
  if (text.size) memcpy(name->data, text.data, text.size);
  name->data[text.size] = '\0';
  return name;
}

const Name *name_intern(Context *context, Text text) {
  return intern(context, &context->interner->names, hash_bytes(text.data, text.size), name_matches,
                new_name, &text);
}
