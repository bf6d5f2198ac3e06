#include "passes/rewrite/rewriter.h"

#include "ir/core/clone.h"
#include "passes/rewrite/graph_edges.h"
#include "passes/rewrite/worklist.h"

void rewriter_place_in(Rewriter *rewriter, Block *block, Op *before) {
  rewriter->block = block;
  rewriter->before = before;
}

void rewriter_place_before(Rewriter *rewriter, Op *op) {
  rewriter_place_in(rewriter, op->block, op);
  rewriter->location = op->location;
}

static void queue(Rewriter *rewriter, Op *op) {
  rewriter->context->change_count++;
  if (rewriter->worklist) worklist_add(rewriter->worklist, op);
}

static void forget(RewriteLog *log, const Op *op) {
  size_t kept = 0;
  for (size_t i = 0; i < log->ops.count; i++)
    if (log->ops.items[i] != op) log->ops.items[kept++] = log->ops.items[i];
  log->ops.count = kept;
  kept = 0;
  for (size_t i = 0; i < log->replacements.count; i++)
    if (value_op(log->replacements.items[i]) != op)
      log->replacements.items[kept++] = log->replacements.items[i];
  log->replacements.count = kept;
}

void rewriter_changed(Rewriter *rewriter, Op *op) {
  queue(rewriter, op);
  RewriteLog *log = rewriter->log;
  if (log && (!log->ops.count || vector_last(&log->ops) != op)) vector_push(&log->ops, op);
}

Op *rewriter_insert(Rewriter *rewriter, Op *op) {
  block_insert(rewriter->block, rewriter->before, op);
  rewriter_changed(rewriter, op);
  return op;
}

Op *rewriter_create_with_regions(Rewriter *rewriter, Opcode opcode, ValueSpan operands,
                                 TypeSpan types, const Attr *attrs, size_t region_count) {
  OpSpec spec = {.def = &op_defs[opcode],
                 .location = rewriter->location,
                 .operands = operands,
                 .result_types = types,
                 .attributes = attrs,
                 .region_count = region_count};
  op_def_sort_attrs(rewriter->context, spec.def, &spec.properties, &spec.attributes);
  return rewriter_insert(rewriter, op_create(rewriter->context, &spec));
}

Op *rewriter_create(Rewriter *rewriter, Opcode opcode, ValueSpan operands, TypeSpan types,
                    const Attr *attrs) {
  return rewriter_create_with_regions(rewriter, opcode, operands, types, attrs, 0);
}

Value *rewriter_create_value(Rewriter *rewriter, Opcode opcode, ValueSpan operands,
                             const Type *type, const Attr *attrs) {
  return rewriter_create(rewriter, opcode, operands, TYPES(type), attrs)->results;
}

Value *rewriter_create_constant(Rewriter *rewriter, Opcode opcode, const Attr *value,
                                const Type *type) {
  OpSpec spec = {&op_defs[opcode], rewriter->location, NO_VALUES, TYPES(type),
                 DICTIONARY(rewriter->context, {KEY_value, value})};
  if (spec.def->attr_count != 1)
    op_def_sort_attrs(rewriter->context, spec.def, &spec.properties, &spec.attributes);
  return rewriter_insert(rewriter, op_create(rewriter->context, &spec))->results;
}

Value *rewriter_cast(Rewriter *rewriter, Value *value, const Type *type) {
  if (value->type == type) return value;
  Context *context = rewriter->context;
  return rewriter_create_value(rewriter, OP_tf_Cast, VALUES(value), type,
                               DICTIONARY(context, {KEY_Truncate, attr_bool(context, false)}));
}

Op *rewriter_clone(Rewriter *rewriter, const Op *op, Map *mapping) {
  Map own = {0};
  Op *copy = rewriter_insert(rewriter, op_clone(rewriter->context, op, mapping ? mapping : &own));
  map_free(&own);
  return copy;
}

Op *rewriter_create_jump(Rewriter *rewriter, Block *target, ValueSpan arguments) {
  OpSpec spec = {&op_defs[OP_cf_br], rewriter->location, arguments, .successors = &target,
                 .successor_count = 1};
  return rewriter_insert(rewriter, op_create(rewriter->context, &spec));
}

Op *rewriter_create_conditional_jump(Rewriter *rewriter, Value *condition, Block *const targets[2],
                                     const ValueSpan arguments[2]) {
  Context *context = rewriter->context;
  ValueVector operands = {0};
  vector_push(&operands, condition);
  for (size_t side = 0; side < 2; side++)
    for (size_t i = 0; i < arguments[side].count; i++)
      vector_push(&operands, arguments[side].items[i]);
  const Attr *sizes = attr_dense_i32_array(
      context, INTS(1, (int64_t)arguments[0].count, (int64_t)arguments[1].count));
  OpSpec spec = {
      &op_defs[OP_cf_cond_br], rewriter->location,
      VALUES_IN(operands),     .properties = DICTIONARY(context, {KEY_operandSegmentSizes, sizes}),
      .successors = targets,   .successor_count = 2};
  Op *jump = rewriter_insert(rewriter, op_create(context, &spec));
  vector_free(&operands);
  return jump;
}

void rewriter_set_operand(Rewriter *rewriter, Op *op, size_t index, Value *value) {
  LostEdges lost = {0};
  // To give it the result of another node is to move the edge, as when two operands swap.
  if (edit_can_lose_edges(rewriter, op) && !value_is_of_node(value))
    lost_edges_note(&lost, &op->operands[index], op);
  use_set(&op->operands[index], value);
  rewriter_changed(rewriter, op);
  if (lost.count) lost_edges_replace(&lost, rewriter);
}

void rewriter_set_operands(Rewriter *rewriter, Op *op, ValueSpan operands) {
  LostEdges lost = {0};
  size_t watched = edit_can_lose_edges(rewriter, op) ? op->operand_count : 0;
  for (size_t i = 0; i < watched; i++) lost_edges_note(&lost, &op->operands[i], op);
  op_set_operands(rewriter->context, op, operands);
  rewriter_changed(rewriter, op);
  if (lost.count) lost_edges_replace(&lost, rewriter);
}

void rewriter_set_attr(Rewriter *rewriter, Op *op, const char *name, const Attr *value) {
  op_set_attr(rewriter->context, op, name, value);
  rewriter_changed(rewriter, op);
}

void rewriter_add_properties(Rewriter *rewriter, Op *op, const Attr *properties) {
  Context *context = rewriter->context;
  op_set_dictionaries(context, op, dictionary_merge(context, op->properties, properties),
                      op->attributes);
  rewriter_changed(rewriter, op);
}

void rewriter_set_other_attrs(Rewriter *rewriter, Op *op, const Attr *attributes) {
  if (attributes == op->attributes) return;
  op_set_dictionaries(rewriter->context, op, op->properties, attributes);
  rewriter_changed(rewriter, op);
}

// No rewrite depends on a location, so nothing is queued.
void rewriter_set_location(Rewriter *rewriter, Op *op, Location location) {
  op->location = location;
  rewriter->context->change_count++;
}

void rewriter_set_argument_location(Rewriter *rewriter, Value *argument, Location location) {
  ((BlockArgument *)argument)->location = location;
  rewriter->context->change_count++;
}

void rewriter_set_type(Rewriter *rewriter, Value *value, const Type *type) {
  value->type = type;
  rewriter_changed(rewriter,
                   value->is_argument ? block_parent(value_block(value)) : value_op(value));
  if (!rewriter->worklist) return;
  FOR_EACH_USE(use, value) queue(rewriter, use->user);
}

void rewriter_move(Rewriter *rewriter, Op *op) {
  op_move(op, rewriter->block, rewriter->before);
  op_point_earlier_at(op);
  queue(rewriter, op);
}

void rewriter_inline_block(Rewriter *rewriter, Block *block, ValueSpan arguments) {
  for (size_t i = 0; i < arguments.count; i++)
    rewriter_replace_uses(rewriter, block->arguments[i], arguments.items[i]);
  FOR_EACH_OP(op, block) rewriter_move(rewriter, op);
}

// TensorFlow's ops take any tensor that could hold the value, unless they insist on a rank. The
// likes of `return` and `call` must match a signature exactly.
static bool user_accepts_type(const Use *use, const Type *type) {
  const OpDef *def = use->user->def;
  if (def->traits & TRAIT_UNDEFINED || def->opcode == OP_tf_device_return) return true;
  if (def->opcode == OP_tfl_yield) return op_is(op_parent(use->user), OP_tfl_while);
  if (!def->dialect->refines_freely) return false;
  size_t index = use_index(use);
  const TypeConstraint *constraint =
      def->operands[index < def->operand_count ? index : def->operand_count - 1U].constraint;
  return !constraint->ranks || type_satisfies(type, constraint);
}

bool value_accepts_type(Context *context, const Value *value, const Type *type) {
  if (value->type == type) return true;
  // Each user would read the reference, by when it may hold something else.
  if (type->dtype == DTYPE_REF && value->type->dtype != DTYPE_REF) return false;
  if (!types_are_cast_compatible(context, value->type, type)) return false;
  FOR_EACH_USE(use, value) {
    if (!user_accepts_type(use, type)) return false;
  }
  return true;
}

void rewriter_replace_uses(Rewriter *rewriter, Value *value, Value *replacement) {
  if (rewriter->log) vector_push(&rewriter->log->replacements, replacement);
  while (value != replacement && value->first_use) {
    Use *use = value->first_use;
    use_set(use, replacement);
    queue(rewriter, use->user);
  }
}

void rewriter_replace_some_uses(Rewriter *rewriter, Value *value, Value *replacement,
                                UseFilter *is_replaced, const void *data) {
  for (Use *use = value == replacement ? NULL : value->first_use, *next; use; use = next) {
    next = use->next;
    if (is_replaced(use, data))
      rewriter_set_operand(rewriter, use->user, use_index(use), replacement);
  }
}

bool rewriter_replace(Rewriter *rewriter, Op *op, ValueSpan replacements) {
  if (replacements.count != op->result_count) return false;
  for (size_t i = 0; i < replacements.count; i++)
    if (value_op(replacements.items[i]) == op ||
        !value_accepts_type(rewriter->context, op_result(op, i), replacements.items[i]->type))
      return false;
  for (size_t i = 0; i < replacements.count; i++)
    rewriter_replace_uses(rewriter, op_result(op, i), replacements.items[i]);
  rewriter_erase(rewriter, op);
  return true;
}

void rewriter_replace_with_op(Rewriter *rewriter, Op *op, const Op *replacement) {
  for (size_t i = 0; i < op->result_count; i++)
    rewriter_replace_uses(rewriter, op_result(op, i), op_result(replacement, i));
  rewriter_erase(rewriter, op);
}

// Users before their producers, as in MLIR. Nothing is freed yet, since uses may run in a cycle.
static void retire(Rewriter *rewriter, Op *op, const Op *root, LostEdges *lost) {
  for (size_t i = op->region_count; i-- > 0;)
    for (Block *block = op_region(op, i)->last; block; block = block->prev)
      for (Op *inner = block->last; inner; inner = inner->prev) retire(rewriter, inner, root, lost);
  if (rewriter->worklist) worklist_add_producers(rewriter->worklist, op);
  for (size_t i = 0; i < op->operand_count; i++) {
    if (lost) lost_edges_note(lost, &op->operands[i], root);
    use_detach(&op->operands[i]);
  }
}

static void discard(Rewriter *rewriter, Op *op) {
  rewriter->context->change_count++;
  FOR_EACH_OP_UNDER(inner, op) {
    if (rewriter->worklist) worklist_remove(rewriter->worklist, inner);
    if (rewriter->log) forget(rewriter->log, inner);
    if (rewriter->plain_graph == inner) rewriter->plain_graph = NULL;
  }
  if (rewriter->before == op) rewriter->before = op->next;
  op_erase(rewriter->context, op);
}

void rewriter_erase(Rewriter *rewriter, Op *op) {
  LostEdges lost = {0};
  retire(rewriter, op, op, edit_can_lose_edges(rewriter, op) ? &lost : NULL);
  discard(rewriter, op);
  if (lost.count) lost_edges_replace(&lost, rewriter);
}

void rewriter_erase_block(Rewriter *rewriter, Block *block) {
  LostEdges lost = {0};
  for (Op *op = block->last; op; op = op->prev)
    retire(rewriter, op, op, edit_can_lose_edges(rewriter, op) ? &lost : NULL);
  while (block->last) discard(rewriter, block->last);
  block_unlink(block);
  rewriter->context->change_count++;
  if (lost.count) lost_edges_replace(&lost, rewriter);
}

static bool is_placement(NamedAttr entry, const void *unused) {
  return entry.name->data[0] == '_' || name_is(entry.name, "device");
}

const Attr *op_placement_attrs(Context *context, const Op *op) {
  const Attr *inherent = attr_is(op->properties, ATTR_DICTIONARY) ? op->properties : NULL;
  return dictionary_merge(context, dictionary_filter(context, op->attributes, is_placement, NULL),
                          dictionary_filter(context, inherent, is_placement, NULL));
}
