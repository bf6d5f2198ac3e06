// The only way that passes change IR. It counts each change, tells the greedy driver what to look
// at again, and an observer what happened. builder.h and edits.h build on it. Outside a driver,
// `(Rewriter){.context = context}` is all that it takes.
#pragma once

#include "ir/core/ir.h"
#include "ir/core/symbols.h"
#include "ir/dialects/accessors.h"

// What one rewrite left behind, for an observer.
typedef struct RewriteLog {
  OpVector ops;  // made or changed in place, and still there
  ValueVector replacements;
  const char *instance;  // the ops that a rule chose among its alternatives, or null
} RewriteLog;

typedef struct Rewriter {
  Context *context;
  // New ops go in `block`, before `before` or else at the end, and get `location`.
  Block *block;
  Op *before;
  Location location;
  struct Worklist *worklist;  // these two may be null
  RewriteLog *log;
  // For graph_edges.h: whether it is switched off, and the last graph of each kind that it saw.
  bool keeps_edges_itself;
  const Op *plain_graph, *other_graph;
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

// `mapping` is as for `op_clone`, and may be null.
Op *rewriter_clone(Rewriter *rewriter, const Op *op, Map *mapping);
// A cf.br, and a cf.cond_br.
Op *rewriter_create_jump(Rewriter *rewriter, Block *target, ValueSpan arguments);
Op *rewriter_create_conditional_jump(Rewriter *rewriter, Value *condition, Block *const targets[2],
                                     const ValueSpan arguments[2]);

// Changing ops and values.

// Announces an op that was built through another rewriter.
void rewriter_changed(Rewriter *rewriter, Op *op);
void rewriter_set_operand(Rewriter *rewriter, Op *op, size_t index, Value *value);
void rewriter_set_operands(Rewriter *rewriter, Op *op, ValueSpan operands);
void rewriter_set_attr(Rewriter *rewriter, Op *op, const char *name, const Attr *value);
// Each of them must be inherent.
void rewriter_add_properties(Rewriter *rewriter, Op *op, const Attr *properties);
// All the attributes that are not inherent; null for none.
void rewriter_set_other_attrs(Rewriter *rewriter, Op *op, const Attr *attributes);
void rewriter_set_location(Rewriter *rewriter, Op *op, Location location);
void rewriter_set_argument_location(Rewriter *rewriter, Value *argument, Location location);
// The caller answers for the users.
void rewriter_set_type(Rewriter *rewriter, Value *value, const Type *type);
// To the insertion point.
void rewriter_move(Rewriter *rewriter, Op *op);
// Moves the ops of `block` to the insertion point, with `arguments` in place of its own.
void rewriter_inline_block(Rewriter *rewriter, Block *block, ValueSpan arguments);

// Blocks and regions. A null `before` means the end of the region.

// Its arguments get the rewriter's location, and the insertion point moves to it.
Block *rewriter_add_block(Rewriter *rewriter, Region *region, Block *before, TypeSpan arguments);
Value *rewriter_add_argument(Rewriter *rewriter, Block *block, const Type *type, Location location);
// The flagged arguments must be unused.
void rewriter_erase_arguments(Rewriter *rewriter, Block *block, const bool *is_erased);
void rewriter_move_block(Rewriter *rewriter, Block *block, Region *region, Block *before);
void rewriter_take_blocks(Rewriter *rewriter, Region *region, Region *donor);
// Moves the arguments, the predecessors and the ops before `op` to a new block in front of its own,
// so that splitting at many ops from first to last moves each op once. Returns the new block.
Block *rewriter_split_before(Rewriter *rewriter, Op *op);
// Makes every branch to `block` go to `replacement`, which takes the same arguments.
void rewriter_redirect(Rewriter *rewriter, Block *block, Block *replacement);

// Symbols.

// Inserts it, and renames it `name_N` if need be.
Op *rewriter_insert_symbol(Rewriter *rewriter, Symbols *symbols, Op *symbol);
// "public", "private" or "nested".
void rewriter_set_visibility(Rewriter *rewriter, Op *symbol, const char *visibility);
void rewriter_rename_references(Rewriter *rewriter, Op *user, const Name *from, const Name *to);
void rewriter_set_function_type(Rewriter *rewriter, Op *func, TypeSpan inputs, TypeSpan results);

// Replacing and erasing.

// Whether every user of `value` stays valid with a value of `type` in its place.
bool value_accepts_type(Context *context, const Value *value, const Type *type);
// The caller answers for the type.
void rewriter_replace_uses(Rewriter *rewriter, Value *value, Value *replacement);
typedef bool UseFilter(const Use *use, const void *data);
void rewriter_replace_some_uses(Rewriter *rewriter, Value *value, Value *replacement,
                                UseFilter *is_replaced, const void *data);
// Replaces the op's results and erases it; or, if a type does not fit, does nothing and says so.
bool rewriter_replace(Rewriter *rewriter, Op *op, ValueSpan replacements);
// For a new op with the result types of the old.
void rewriter_replace_with_op(Rewriter *rewriter, Op *op, const Op *replacement);
void rewriter_erase(Rewriter *rewriter, Op *op);
void rewriter_erase_block(Rewriter *rewriter, Block *block);

// `device` and the attributes that start with `_`, which a rewrite hands on. May be null.
const Attr *op_placement_attrs(Context *context, const Op *op);
