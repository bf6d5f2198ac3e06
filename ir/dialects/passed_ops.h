// What the op tables say of an op, its regions aside, depends on nothing but its definition, its
// parent's, its properties, its counts and its types. These make up its fingerprint. An op keeps
// the one that it passed with, and since real IR repeats itself, a context keeps the latest few.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/hash.h"

enum { PASSED_SLOTS = 8192, OPS_BEFORE_REMEMBERING = 256 };

// It is odd, and so never that of an empty slot or a new op.
static inline uint64_t op_fingerprint(const Op *op) {
  const Op *parent = op->def->parent_count ? op_parent(op) : NULL;
  uint64_t hash = hash_pointer(hash_pointer(0, op->def), op->properties);
  hash = hash_combine(hash, (uint64_t)op->operand_count << 32 | op->result_count);
  if (parent) hash = hash_pointer(hash, parent->def);
  if (op->region_count | op->successor_count)
    hash = hash_combine(hash, (uint64_t)op->region_count << 32 | op->successor_count);
  for (size_t i = 0; i < op->operand_count; i++) hash = hash_pointer(hash, op_operand_type(op, i));
  for (size_t i = 0; i < op->result_count; i++) hash = hash_pointer(hash, op_result_type(op, i));
  return hash | 1;
}

static inline uint64_t *passed_slot(const Context *context, uint64_t fingerprint) {
  return &context->passed_fingerprints[(fingerprint >> 32) % PASSED_SLOTS];
}

static inline bool has_passed(const Context *context, const Op *op, uint64_t fingerprint) {
  if (op->passed_as == (uint32_t)fingerprint) return true;
  if (!context->passed_fingerprints || *passed_slot(context, fingerprint) != fingerprint)
    return false;
  ((Op *)op)->passed_as = (uint32_t)fingerprint;
  return true;
}

static inline void note_passed(Context *context, const Op *op, uint64_t fingerprint) {
  ((Op *)op)->passed_as = (uint32_t)fingerprint;
  if (++context->verified_count == OPS_BEFORE_REMEMBERING)
    context->passed_fingerprints = memory_allocate_slots(PASSED_SLOTS, sizeof(uint64_t));
  if (context->passed_fingerprints) *passed_slot(context, fingerprint) = fingerprint;
}
