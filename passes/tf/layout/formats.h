// Ops that have a `data_format`, and the orders of axes that lead from one format to the other.
// An order is the operand of a tf.Transpose: axis `i` of the result is axis `order[i]` of the
// input.
#pragma once

#include "passes/rewrite/rewriter.h"

// The operands and results that are in the op's format.
typedef struct FormatUse {
  Opcode opcode;
  Segment results;
  size_t operand_count, operands[2];
} FormatUse;

// Null unless the op works on images in NHWC or NCHW, and can work in either.
const FormatUse *op_format_use(const Op *op);
static inline bool op_is_channels_last(const Op *op) {
  return text_is(op_string_attr(op, KEY_data_format), "NHWC");
}
// The order from the other format to NHWC, or to NCHW.
IntSpan order_to_format(bool is_channels_last);
// Gives the op's attributes and result types the other format. The caller answers for its operands
// and users. With `writes_defaults`, absent attributes that concern the axes are written out.
void op_switch_format(Rewriter *rewriter, Op *op, bool writes_defaults, Arena *arena);

// The constant order of a tf.Transpose, if it is a valid one; otherwise empty. Accepts null.
IntSpan transpose_order(const Op *op, Arena *arena);
IntSpan order_inverse(IntSpan order, Arena *arena);
bool orders_equal(IntSpan a, IntSpan b);
// Permutes a list that has `width` numbers for each axis.
IntSpan permute_ints(IntSpan list, IntSpan order, size_t width, Arena *arena);
// A type of unknown rank stays as it is.
const Type *permute_type(Context *context, const Type *type, IntSpan order, Arena *arena);
Value *create_transpose(Rewriter *rewriter, Value *value, Value *order, const Type *type);
// Gives the users of `result` a transpose of it, which is made at the insertion point.
void transpose_for_users(Rewriter *rewriter, Value *result, Value *order, const Type *type);
