// Which resources an op may read and write, with all that it holds and calls.
#pragma once

#include "ir/core/effects.h"
#include "passes/analysis/aliases.h"

// Freeing counts as writing. Allocating is no access, since all others need the handle first.
typedef struct Access {
  const Resource *resource;
  bool writes;
} Access;

// Each resource once, by id. An op that may do anything writes the unknown resource.
typedef struct AccessSet {
  const Access *items;
  size_t count;
} AccessSet;

typedef struct Accesses {
  Aliases aliases;
  Map summaries;  // by region; with stand-ins
} Accesses;

// `root` is a module or a function. With a function, a call does whatever it does not rule out.
void accesses_build(Accesses *accesses, Context *context, Op *root, Assumptions assumptions);
void accesses_free(Accesses *accesses);

// Valid as long as the analysis.
AccessSet op_accesses(Accesses *accesses, const Op *op);
// Without any analysis, as if all resources were one.
AccessSet accesses_of_effects(EffectSet effects);

// Whether the set writes one of the resources, or may.
bool accesses_write(AccessSet set, ResourceSet resources);
