// How values flow through calls, branches and loops, as the `control` and `forwards` clauses say.
//
// An op's bodies are its regions, or those of the functions that it names. Each takes the op's
// inputs as its arguments, and ends in exits that give the op's outputs. A loop hands the exits of
// its body back to its condition. The condition's exit gives a flag, and may follow that with the
// values for the body and the outputs; otherwise they get the condition's own arguments.
#pragma once

#include "ir/core/block.h"
#include "ir/core/symbols.h"

enum { LOOP_CONDITION, LOOP_BODY };

static inline ControlKind op_control(const Op *op) {
  return op->def->control ? op->def->control->kind : CONTROL_NONE;
}
static inline bool op_has_bodies(const Op *op) {
  return op->def->control && op->def->control->kind != CONTROL_JUMP;
}
static inline bool control_names_functions(const Op *op) {
  return op->def->control && op->def->control->callee_count;
}
// Whether any of the op's attributes refers to a symbol, in whatever way the op then uses it.
static inline bool op_mentions_symbol(const Op *op) {
  return (op->properties && op->properties->nesting.has_symbol) ||
         (op->attributes && op->attributes->nesting.has_symbol);
}

size_t control_body_count(const Op *op);
// The reference to the function of a body; null if the body is a region.
const Attr *control_callee(const Op *op, size_t body);
// Null if it is empty, or a function that is missing. With null `symbols`, every function is.
Region *control_body(Symbols *symbols, const Op *op, size_t body);
// The operands that become the arguments of each body.
Segment control_inputs(const Op *op);
// How many of the first results come from the bodies.
size_t control_output_count(const Op *op);
// Whether all bodies are there, and take and give as many values as the op does.
bool control_is_regular(Symbols *symbols, const Op *op);

// The reference to what a call op calls; null for any other op.
static inline const Attr *call_callee(const Op *op) {
  return op_has_trait(op, TRAIT_CALL) ? control_callee(op, 0) : NULL;
}

// The op with which a block leaves its region, or null if it goes on in another block.
static inline Op *block_exit(const Block *block) {
  return block->last && !block->last->successor_count ? block->last : NULL;
}
// Whether the exit of a loop's condition gives values after its flag.
static inline bool condition_forwards(const Op *exit) { return exit->operand_count > 1; }

static inline bool op_is_jump(const Op *op) { return op_control(op) == CONTROL_JUMP; }
// The operands of a jump that become the arguments of one successor.
static inline Segment jump_arguments(const Op *jump, size_t successor) {
  return op_segment(jump, jump->def->control->inputs[successor]);
}
// What a jump passes to an argument of the block that `edge` leads to.
static inline Value *jump_source(const Use *edge, const Value *argument) {
  return op_operand(edge->user,
                    jump_arguments(edge->user, successor_index(edge)).start + argument->index);
}

// The operands that a result may be, unchanged; none if the op computes it. Only those of the
// result's dtype count: a cast of another converts it, and a reference is read.
Segment forwarded_operands(const Value *result);
// The operand that the result always is, or null.
Value *forwarded_value(const Value *result);
