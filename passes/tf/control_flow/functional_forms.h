// Giving the region ops of one function their functional forms, all but the names of the new
// functions. Those depend on the rest of the module, and this touches nothing outside the function.
#pragma once

#include "passes/rewrite/outline.h"

// A tf.Case lists any number in one attribute. The other ops have an attribute for each.
enum { MOST_NAMED_CALLEES = 3 };

// A function that a new op needs.
typedef struct Callee {
  const char *key;       // the attribute that names it
  const Attr *existing;  // if the region did nothing but call one; then the rest is unused
  DetachedBody body;
  Text given_name;     // may be empty
  const char *suffix;  // for the op's name, without a given one; null for the branch of a tf.Case
} Callee;

typedef struct FunctionalOp {
  Op *op;
  const Name *wanted_name;
  size_t callee_count;
} FunctionalOp;

// Inner ops come before the op that held them, and callees in the order of their ops.
typedef struct FunctionalForms {
  VECTOR(FunctionalOp) ops;
  VECTOR(Callee) callees;
} FunctionalForms;

FunctionalForms make_functional_forms(Context *context, Arena *scratch, const Op *func);
