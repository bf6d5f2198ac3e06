// What the op tables say of an op, its regions aside, depends on nothing but its outline. Real IR
// repeats a few outlines endlessly, so a context remembers those that have passed.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/hash.h"

enum { OUTLINED_TYPES = 7, PASSED_OUTLINES = 2048, OPS_BEFORE_REMEMBERING = 256 };

typedef struct OpOutline {
  const OpDef *def, *parent;
  const Attr *properties;
  uint32_t operand_count, result_count, region_count, successor_count;
  const Type *types[OUTLINED_TYPES];  // of the operands, then of the results
} OpOutline;

// The one place where the op's outline would be kept; null if it is not worth keeping.
static inline OpOutline *outline_slot(Context *context, const Op *op) {
  if (!context->passed_outlines) {
    if (++context->verified_count < OPS_BEFORE_REMEMBERING) return NULL;
    context->passed_outlines = memory_allocate_slots(PASSED_OUTLINES, sizeof(OpOutline));
  }
  if (op->operand_count + op->result_count > OUTLINED_TYPES) return NULL;
  uint64_t hash = (uintptr_t)op->def + (uintptr_t)op->properties;
  for (size_t i = 0; i < op->operand_count; i++)
    hash = hash * 31 + (uintptr_t)op_operand_type(op, i);
  if (op->result_count) hash = hash * 31 + (uintptr_t)op_result_type(op, 0);
  return &context->passed_outlines[hash_combine(0, hash) % PASSED_OUTLINES];
}

static inline const OpDef *relevant_parent(const Op *op) {
  const Op *parent = op->def->parent_count ? op_parent(op) : NULL;
  return parent ? parent->def : NULL;
}

static inline bool outline_matches(const OpOutline *outline, const Op *op) {
  if (outline->def != op->def || outline->properties != op->properties ||
      outline->operand_count != op->operand_count || outline->result_count != op->result_count ||
      outline->region_count != op->region_count ||
      outline->successor_count != op->successor_count || outline->parent != relevant_parent(op))
    return false;
  const Type *const *type = outline->types;
  for (size_t i = 0; i < op->operand_count; i++)
    if (*type++ != op_operand_type(op, i)) return false;
  for (size_t i = 0; i < op->result_count; i++)
    if (*type++ != op_result_type(op, i)) return false;
  return true;
}

static inline void outline_take(OpOutline *outline, const Op *op) {
  outline->def = op->def;
  outline->parent = relevant_parent(op);
  outline->properties = op->properties;
  outline->operand_count = op->operand_count;
  outline->result_count = op->result_count;
  outline->region_count = op->region_count;
  outline->successor_count = op->successor_count;
  const Type **type = outline->types;
  for (size_t i = 0; i < op->operand_count; i++) *type++ = op_operand_type(op, i);
  for (size_t i = 0; i < op->result_count; i++) *type++ = op_result_type(op, i);
}
