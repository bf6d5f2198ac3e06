// Nearly every attempt fails because an operand comes from the wrong op or is no constant. A sieve
// finds that out with a few bit operations. It lets some misfits through, but never stops a match.
#pragma once

#include "ir/core/ir.h"

enum { SIEVED_OPERANDS = 2 };

// For each of the first operands, a set of sources: an op's own, or those that a rule accepts.
typedef struct Sieve {
  uint64_t sources[SIEVED_OPERANDS];
  uint64_t anywhere;  // the same for any operand at all
} Sieve;

// The other bits stand for opcodes, several to a bit.
enum { SOURCE_IS_ANYTHING = 1, SOURCE_IS_CONSTANT = 2, OPCODE_BITS = 62 };

static inline uint64_t opcode_source(Opcode opcode) {
  return (uint64_t)4 << (unsigned)opcode % OPCODE_BITS;
}

struct Rule;
Sieve sieve_of_rule(const struct Rule *rule);

// `constants`, if not null, says what the operands are taken to be.
static inline Sieve sieve_of_op(const Op *op, const Attr *const *constants) {
  Sieve sieve = {{SOURCE_IS_ANYTHING, SOURCE_IS_ANYTHING}};
  for (size_t i = 0; i < op->operand_count && i < SIEVED_OPERANDS; i++) {
    const Op *source = value_op(op_operand(op, i));
    if (source) sieve.sources[i] |= opcode_source(op_code(source));
    if (constants ? constants[i] != NULL : source && op_has_trait(source, TRAIT_CONSTANT))
      sieve.sources[i] |= SOURCE_IS_CONSTANT;
  }
  sieve.anywhere =
      op->operand_count > SIEVED_OPERANDS ? UINT64_MAX : sieve.sources[0] | sieve.sources[1];
  return sieve;
}

static inline bool sieves_meet(Sieve a, Sieve b) {
  return (a.sources[0] & b.sources[0]) && (a.sources[1] & b.sources[1]) &&
         (a.anywhere & b.anywhere);
}
