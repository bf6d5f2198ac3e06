// Plausible operands and attributes for any op, guessed from its definition and chosen by genes.
#pragma once

#include "utils/equivalence/instance.h"

// Reads the genes of one part of an instance, in order.
typedef struct Chooser {
  Context *context;
  Genome *genome;
  size_t next_gene;
  const Type *main;  // the tensor type that the instance's data mostly have
} Chooser;

size_t choose(Chooser *chooser, size_t option_count);
static inline bool choose_one_in(Chooser *chooser, size_t odds) {
  return choose(chooser, odds) == 0;
}

const Type *choose_main_type(Chooser *chooser);
// `usual` if the constraint allows it; null if it allows nothing that can be computed with.
const Type *choose_element(Chooser *chooser, const TypeConstraint *constraint, const Type *usual);
// Whether it takes axes, sizes or positions rather than data.
bool constraint_is_index(const TypeConstraint *constraint);

// These two give a constant. It is chosen to suit the op's first tensor, of type `subject`.
const Attr *choose_data(Chooser *chooser, const Type *element, const char *role,
                        const Type *subject);
const Attr *choose_indices(Chooser *chooser, const Type *element, const Type *subject);
// Null leaves the attribute out.
const Attr *choose_attribute(Chooser *chooser, const AttrSpec *spec, const Type *subject);
// The type, or one that knows less about the shape.
const Type *choose_vaguer_type(Chooser *chooser, const Type *type);
