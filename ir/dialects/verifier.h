// What verify hooks are written with. A `.ops` file attaches one to ops in one of four roles:
//   verify          runs once the op has the operands, results and attributes of its definition;
//   verify_regions  runs after the ops in its regions have passed;
//   verify_symbols  runs after every op of the symbol table has passed, and may use `symbols`;
//   verify_runtime  runs only on request, on a valid op, for the limits of its runtime.
// Hooks for different ops may run at the same time.
#pragma once

#include "ir/core/ir.h"
#include "ir/core/symbols.h"

typedef struct Verifier {
  Context *context;
  Arena scratch;
  Symbols symbols;
  bool is_for_runtime;
  const Attr *plain_attributes;  // the last that no dialect had anything to say about
} Verifier;

typedef bool VerifyHook(Verifier *verifier, const Op *op);

#include "generated/verify_hooks.h"
#include "generated/verify_regions_hooks.h"
#include "generated/verify_runtime_hooks.h"
#include "generated/verify_symbols_hooks.h"

// Reports "'tf.Name' op ..." and returns false.
bool reject(Verifier *verifier, const Op *op, const char *format, ...) PRINTF_LIKE(3, 4);

// The stages of checking one op against its definition, in order.
bool verify_counts(Verifier *verifier, const Op *op);
bool verify_constraints(Verifier *verifier, const Op *op);
bool verify_requirements(Verifier *verifier, const Op *op);
bool verify_traits(Verifier *verifier, const Op *op);
bool verify_dialect_attrs(Verifier *verifier, const Op *op);

// The parts of the first two stages that look inside regions.
bool verify_region_shapes(Verifier *verifier, const Op *op);
bool verify_region_constraints(Verifier *verifier, const Op *op);

// What the trait `broadcasts` checks, for ops that broadcast only at times.
bool verify_broadcasts(Verifier *verifier, const Op *op);
