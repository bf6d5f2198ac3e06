// Weights: dense constants so large that their bytes are kept in a Blob, and freed.
//
// A weight is interned like any attribute, but lasts only while something holds it. An op holds
// those in its dictionaries, and any other attribute or type holds one for good. A context holds
// each weight that was interned through it or that one of its ops let go of, so code that has one
// in hand need not care. Only `weights_release_since` ends that, between rewrites and passes.
#pragma once

#include "ir/core/attr.h"
#include "ir/core/context.h"
#include "ir/support/blob.h"

enum { SMALLEST_WEIGHT = 2048 };  // in bytes

// The dense constant whose stored elements are the blob, which it retains if it needs to.
const Attr *dense_from_blob(Context *context, const Type *type, Blob *blob);

static inline size_t weights_mark(const Context *context) { return context->held_weights.count; }
// Lets go of what the context has come to hold since the mark.
void weights_release_since(Context *context, size_t mark);

// The rest is for ir/core. `holder` is a weight or a dictionary with `nesting.has_weight`.
void weights_hold(const Attr *holder);
void weights_hand_to_context(Context *context, const Attr *holder);
void weights_free_all(struct Interner *interner);
