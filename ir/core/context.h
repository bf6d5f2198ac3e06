// A Context owns everything about one body of IR: its sources, interned objects, ops and
// diagnostics. One thread uses a context at a time; other threads get forks of it.
#pragma once

#include "ir/core/diagnostic.h"
#include "ir/support/arena.h"
#include "ir/support/buffer.h"
#include "ir/support/source.h"

typedef struct ContextOptions {
  bool allows_unregistered_dialects;
  bool lints;  // whether misspelt ops and attributes are warned of
  // Tests that list every diagnostic are written for MLIR, which drops properties in silence.
  bool drops_properties_silently;
  // Whether locations will be printed. If not, rewrites do not spend time combining positions.
  bool tracks_locations;
  bool shows_op_in_errors;  // in a note
  bool hides_remarks, hides_warnings, hides_notes;
  size_t thread_count;  // 0 means as many as there are processors
} ContextOptions;

// How the layers below the printer put IR into messages. `printer_attach` supplies it.
typedef struct Describer {
  void (*type)(Context *context, const Type *type, Buffer *out);
  void (*attr)(Context *context, const Attr *attr, Buffer *out);
  void (*op)(Context *context, const Op *op, Buffer *out);
} Describer;

enum { OP_SIZE_CLASSES = 64 };

struct Context {
  ContextOptions options;
  Describer describer;
  // For the verifier of ops that carry a module as text. The parser supplies it.
  Op *(*parse_module)(Context *context, Source *source, Text chunk);
  const Name *stored_pipeline;  // of the last reproducer that was parsed
  // For the interpreter; see parser/tflite/tflite.h. Whatever reads an input supplies it.
  Op *(*unwrap_flex_op)(Context *context, const Op *custom);
  struct Interner *interner;  // shared with forks
  bool is_fork;
  VECTOR(Context *) forks;  // kept from job to job, with their memory and what they remember
  struct {
    size_t least_ops, thread_count;
  } large_work;                       // what a fork may share out in its turn; see parallel.c
  size_t change_count;                // grows with each change made through a rewriter
  Arena arena;                        // ops, blocks and messages
  void *erased_ops[OP_SIZE_CLASSES];  // free lists, by size in words
  uint64_t *passed_fingerprints;      // the verifier's, once it has checked enough ops
  size_t verified_count;
  AttrVector held_weights;         // see weights.h
  VECTOR(Source *) new_sources;    // of a fork, until it is joined
  VECTOR(Diagnostic) diagnostics;  // in order, until someone takes them
};

Context *context_create(ContextOptions options);
void context_destroy(Context *context);

// Takes ownership. IR points into the text that it was parsed from.
void context_add_source(Context *context, Source *source);
// The source that holds `position`; null if there is none.
Source *context_source_at(const Context *context, const char *position);

// The context for another thread, sharing interned objects. Joining hands what it reported to the
// parent. Both calls are made by the parent's thread, while none of its forks is running.
Context *context_fork(Context *parent, size_t thread);
void context_join(Context *parent, Context *fork);

const Name *name_intern(Context *context, Text text);
static inline const Name *name_of(Context *context, const char *string) {
  return name_intern(context, text_of(string));
}
