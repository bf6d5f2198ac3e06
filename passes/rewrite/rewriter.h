// The way that passes change IR. It tells the greedy driver what to look at again, and an observer
// what happened. Outside a driver, `(Rewriter){.context = context}` is all that it takes.
#pragma once

#include "ir/core/ir.h"

// What one rewrite left behind, for an observer.
typedef struct RewriteLog {
  OpVector ops;  // made or changed in place, and still there
  ValueVector replacements;
} RewriteLog;

typedef struct Rewriter {
  Context *context;
  // New ops go in `block`, before `before` or else at the end, and get `location`.
  Block *block;
  Op *before;
  Location location;
  struct Worklist *worklist;  // these two may be null
  RewriteLog *log;
} Rewriter;

// Also takes the op's location.
void rewriter_place_before(Rewriter *rewriter, Op *op);
// A null `before` means the end of the block.
void rewriter_place_in(Rewriter *rewriter, Block *block, Op *before);

// Creating. `attrs` holds inherent and other attributes alike, and may be null.

Op *rewriter_insert(Rewriter *rewriter, Op *op);
Op *rewriter_create(Rewriter *rewriter, Opcode opcode, ValueSpan operands, TypeSpan types,
                    const Attr *attrs);
Op *rewriter_create_with_regions(Rewriter *rewriter, Opcode opcode, ValueSpan operands,
                                 TypeSpan types, const Attr *attrs, size_t region_count);
Value *rewriter_create_value(Rewriter *rewriter, Opcode opcode, ValueSpan operands,
                             const Type *type, const Attr *attrs);
// `opcode` is a constant op, such as OP_tf_Const.
Value *rewriter_create_constant(Rewriter *rewriter, Opcode opcode, const Attr *value,
                                const Type *type);
// The value itself if it has that type, and otherwise a tf.Cast of it.
Value *rewriter_cast(Rewriter *rewriter, Value *value, const Type *type);

// Changing.

// Call this after changing an op in a way that has no function here.
void rewriter_changed(Rewriter *rewriter, Op *op);
void rewriter_set_operand(Rewriter *rewriter, Op *op, size_t index, Value *value);
void rewriter_set_operands(Rewriter *rewriter, Op *op, ValueSpan operands);
void rewriter_set_attr(Rewriter *rewriter, Op *op, const char *name, const Attr *value);
// To the insertion point.
void rewriter_move(Rewriter *rewriter, Op *op);
// Moves the ops of `block` to the insertion point, with `arguments` in place of its own.
void rewriter_inline_block(Rewriter *rewriter, Block *block, ValueSpan arguments);

// Replacing and erasing.

// Whether every user of `value` stays valid with a value of `type` in its place.
bool value_accepts_type(Context *context, const Value *value, const Type *type);
// The caller answers for the type.
void rewriter_replace_uses(Rewriter *rewriter, Value *value, Value *replacement);
// Replaces the op's results and erases it; or, if a type does not fit, does nothing and says so.
bool rewriter_replace(Rewriter *rewriter, Op *op, ValueSpan replacements);
// For a new op with the result types of the old.
void rewriter_replace_with_op(Rewriter *rewriter, Op *op, const Op *replacement);
void rewriter_erase(Rewriter *rewriter, Op *op);
void rewriter_erase_block(Rewriter *rewriter, Block *block);

// `device` and the attributes that start with `_`, which a rewrite hands on. May be null.
const Attr *op_placement_attrs(Context *context, const Op *op);
