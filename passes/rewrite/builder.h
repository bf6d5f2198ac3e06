// Building ops without spelling out their types, for passes and rules alike.
#pragma once

#include "passes/rewrite/rewriter.h"

// An op whose result types are inferred: elements from the definition and the operands, and shapes
// from its traits or shape function. A variadic result is one value. It is not verified, so the
// operands and attributes must suit the op.
Op *rewriter_build(Rewriter *rewriter, Opcode opcode, ValueSpan operands, const Attr *attrs);
// A constant op of the dialect's kind, or null if it has none that can hold the attribute.
Value *rewriter_materialize(Rewriter *rewriter, const Dialect *dialect, const Attr *value,
                            const Type *type);

// The steps of `rewriter_build`, for a caller that knows some of the types or must verify first.

// The element of the first operand with the result's constraint, else one that the result allows.
const Type *default_result_element(Context *context, const OpDef *def, size_t result,
                                   ValueSpan operands);
// Where `asked` has only an element type, the result is an unranked tensor.
Op *rewriter_create_unshaped(Rewriter *rewriter, const OpDef *def, ValueSpan operands,
                             TypeSpan asked, const Attr *attrs);
// Gives those results their shapes. The op must be valid.
void rewriter_infer_shapes(Rewriter *rewriter, Op *op, TypeSpan asked);

// The constraint on the operand at `index` of `count`; null if the op cannot have it.
const TypeConstraint *operand_constraint(const OpDef *def, size_t index, size_t count);
// The first dtype that the constraint (which may be null) allows, trying the most usual first.
const Type *usual_element(Context *context, const TypeConstraint *constraint, bool is_float);
