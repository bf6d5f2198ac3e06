// Ops. One allocation holds an op, its results, its regions, its successors and its operands.
//
// These functions tell nobody what they change. Passes use the rewriter, which does.
#pragma once

#include "ir/core/op_def.h"
#include "ir/core/value.h"

struct Region {
  Block *first, *last;
  Op *parent;
};

struct Op {
  Op *prev, *next;
  Block *block;
  const OpDef *def;
  Location location;
  const Attr *properties;  // the inherent attributes: a dictionary, or null if there are none
  const Attr *attributes;  // the others, likewise
  Use *operands;
  uint32_t operand_count, result_count, region_count, successor_count;
  uint32_t order;      // grows along the block; 0 if it is not known yet
  uint32_t mark;       // scratch for the current walk; the greedy driver keeps it while it runs
  int32_t ahead;       // a guess at how many bytes on a walk will be a few ops later
  uint32_t passed_as;  // the verifier's; see passed_ops.h
  Value results[];
};

typedef struct OpSpec {
  const OpDef *def;
  Location location;
  ValueSpan operands;
  TypeSpan result_types;
  const Attr *properties, *attributes;  // already sorted out, as by `op_def_sort_attrs`
  size_t region_count;
  Block *const *successors;
  size_t successor_count;
} OpSpec;

// A new op, in no block, with empty regions.
Op *op_create(Context *context, const OpSpec *spec);
// Unlinks and recycles the op and all in it. Nothing outside may still use its results.
void op_erase(Context *context, Op *op);
// Lets go of the operands and successors of the op and all in it, so ops can go in any order.
void op_drop_references(Op *op);

static inline Opcode op_code(const Op *op) { return op->def->opcode; }
// One opcode for an op that several dialects share: `stablehlo.add` gives OP_mhlo_add.
static inline Opcode op_shared_code(const Op *op) {
  return op->def->twin ? op->def->twin : op->def->opcode;
}
// Accepts null.
static inline bool op_is(const Op *op, Opcode opcode) { return op && op->def->opcode == opcode; }
static inline bool op_has_trait(const Op *op, TraitSet any_of) {
  return (op->def->traits & any_of) != 0;
}
static inline bool op_in_dialect(const Op *op, DialectId dialect) {
  return op->def->dialect == &dialects[dialect];
}

static inline Value *op_operand(const Op *op, size_t index) { return op->operands[index].value; }
static inline Value *op_result(const Op *op, size_t index) { return (Value *)&op->results[index]; }
static inline const Type *op_operand_type(const Op *op, size_t index) {
  return op_operand(op, index)->type;
}
static inline const Type *op_result_type(const Op *op, size_t index) {
  return op->results[index].type;
}
static inline Region *op_region(const Op *op, size_t index) {
  return (Region *)(op->results + op->result_count) + index;
}
// A successor is a use of its block's label.
static inline Use *op_successor_use(const Op *op, size_t index) {
  return (Use *)op_region(op, op->region_count) + index;
}
static inline Block *op_successor(const Op *op, size_t index) {
  return (Block *)op_successor_use(op, index)->value;
}
static inline size_t use_index(const Use *use) { return (size_t)(use - use->user->operands); }
static inline size_t successor_index(const Use *edge) {
  return (size_t)(edge - op_successor_use(edge->user, 0));
}

// Null for a block argument.
static inline Op *value_op(const Value *value) {
  return value->is_argument ? NULL : (Op *)((char *)(value - value->index) - offsetof(Op, results));
}
static inline Block *value_block(const Value *value) {
  return value->is_argument ? ((const BlockArgument *)value)->block : value_op(value)->block;
}
static inline Location value_location(const Value *value) {
  return value->is_argument ? ((const BlockArgument *)value)->location : value_op(value)->location;
}
const Attr *constant_op_value(const Op *constant);
// The attribute that a constant op gives it, or null. Its contents may be unknown: see dense.h.
static inline const Attr *value_constant(const Value *value) {
  const Op *op = value_op(value);
  return op && op_has_trait(op, TRAIT_CONSTANT) ? constant_op_value(op) : NULL;
}

static inline bool op_results_are_unused(const Op *op) {
  for (size_t i = 0; i < op->result_count; i++)
    if (op->results[i].first_use) return false;
  return true;
}

// Walks are bound by memory latency, so they ask early for the op that lies a few ops on. A new op
// guesses that ops lie in the order of the text, as parsed ones do. See also Trail in walk.h.
enum { PREFETCH_DISTANCE = 6, USUAL_OP_SIZE = 3 * CACHE_LINE };
enum { USUAL_DISTANCE = PREFETCH_DISTANCE * USUAL_OP_SIZE };

static inline void op_prefetch(const void *op) { memory_prefetch(op, USUAL_OP_SIZE); }
static inline void op_prefetch_later(const Op *op) {
  const char *later = (const char *)op + op->ahead;
  op_prefetch(later);
  // Islands come in runs, and the parser puts each just after what it holds.
  if (op->region_count) memory_prefetch(later - 2 * USUAL_OP_SIZE, 2 * USUAL_OP_SIZE);
}
static inline void op_prefetch_earlier(const Op *op) { op_prefetch((const char *)op - op->ahead); }

// That is valid in a graph region, and in a block that nothing reaches.
bool op_uses_own_result(const Op *op);
// The only way to change `properties` and `attributes`, since an op holds the weights in them.
void op_set_dictionaries(Context *context, Op *op, const Attr *properties, const Attr *attributes);
void op_set_operands(Context *context, Op *op, ValueSpan operands);

// Copies, allocated in `arena`.
struct Arena;
ValueSpan op_operand_values(const Op *op, struct Arena *arena);
ValueSpan op_result_values(const Op *op, struct Arena *arena);
TypeSpan op_operand_types(const Op *op, struct Arena *arena);
TypeSpan op_result_types(const Op *op, struct Arena *arena);
TypeSpan values_types(ValueSpan values, struct Arena *arena);

// The operands or results that one ValueSpec of the definition stands for. Their counts and
// segment sizes must have been verified.
typedef struct Segment {
  uint32_t start, count;
} Segment;
Segment op_segment(const Op *op, ValueRef spec);
// A copy, allocated in `arena`.
ValueSpan op_operands_in(const Op *op, Segment segment, struct Arena *arena);
static inline bool segment_contains(Segment segment, size_t index) {
  return index - segment.start < segment.count;
}
static inline Value *op_segment_value(const Op *op, ValueRef spec, size_t position) {
  return spec.is_result ? op_result(op, position) : op_operand(op, position);
}
