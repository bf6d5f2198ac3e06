#include "passes/rewrite/worklist.h"

static bool is_queued(const Worklist *worklist, const Op *op) {
  return op->mark < worklist->ops.count && worklist->ops.items[op->mark] == op;
}

void worklist_add_alone(Worklist *worklist, Op *op) {
  if (is_queued(worklist, op)) return;
  op->mark = (uint32_t)worklist->ops.count;
  vector_push(&worklist->ops, op);
}

// Looking at a wide op after each change inside it, or at a wide node of a graph after each change
// to its edges, would take quadratic time. It can wait for the next sweep.
void worklist_add(Worklist *worklist, Op *changed) {
  if (!op_contains(worklist->scope, changed)) return;
  for (Op *op = changed; op != worklist->scope; op = op_parent(op))
    if (!op_is_wide(op) || (op == changed && !op_in_dialect(op, DIALECT_tf_executor)))
      worklist_add_alone(worklist, op);
}

// Gives up after a few uses by the same two ops, which keeps erasing linear in the operands.
static bool has_two_other_users(const Value *value, const Op *user) {
  enum { MOST_USES_TO_SCAN = 64 };
  const Op *other = NULL;
  size_t scanned = 0;
  for (const Use *use = value->first_use; use && scanned < MOST_USES_TO_SCAN;
       use = use->next, scanned++) {
    if (use->user == user || use->user == other) continue;
    if (other) return true;
    other = use->user;
  }
  return false;
}

static bool is_last_use_of_weight(const Value *value) {
  const Attr *properties = value_op(value)->properties;
  return properties && properties->nesting.has_weight && value_has_one_use(value);
}

// A dead weight goes to the front, or all of a model's would be freed only when the sweep ends.
void worklist_add_producers(Worklist *worklist, const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++) {
    const Value *operand = op_operand(op, i);
    if (!operand || !value_op(operand) || has_two_other_users(operand, op)) continue;
    if (is_last_use_of_weight(operand)) worklist_remove(worklist, value_op(operand));
    worklist_add(worklist, value_op(operand));
  }
}

void worklist_remove(Worklist *worklist, const Op *op) {
  if (is_queued(worklist, op)) worklist->ops.items[op->mark] = NULL;
}

void worklist_clear(Worklist *worklist) {
  worklist->ops.count = worklist->in_order_count = worklist->next_in_order = 0;
}

void worklist_reverse(Worklist *worklist) { worklist->in_order_count = worklist->ops.count; }

static Op *take_next_in_order(Worklist *worklist) {
  Op **slot = &worklist->ops.items[worklist->next_in_order++], *op = *slot;
  *slot = NULL;
  if (worklist->next_in_order + PREFETCH_DISTANCE < worklist->in_order_count)
    op_prefetch(slot[PREFETCH_DISTANCE]);
  return op;
}

static Op *take_newest(Worklist *worklist) {
  OpVector *ops = &worklist->ops;
  if (ops->count > worklist->in_order_count + PREFETCH_DISTANCE)
    op_prefetch(ops->items[ops->count - 1 - PREFETCH_DISTANCE]);
  return vector_pop(ops);
}

Op *worklist_pop(Worklist *worklist) {
  Op *op = NULL;
  while (!op && worklist->ops.count > worklist->in_order_count) op = take_newest(worklist);
  while (!op && worklist->next_in_order < worklist->in_order_count)
    op = take_next_in_order(worklist);
  return op;
}
