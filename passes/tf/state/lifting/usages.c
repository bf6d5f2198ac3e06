// What a block does with its variables, once stores have been forwarded to reads.
#include "ir/core/effects.h"
#include "passes/tf/state/lifting/lifting.h"
#include "passes/tf/state/variable_names.h"

const void *variable_identity(Context *context, const Value *handle) {
  const Op *op = value_op(handle);
  return op_is(op, OP_tf_VarHandleOp) && resource_has_name(op)
             ? (const void *)resource_key(context, op)
             : handle;
}

bool has_unknown_origin(const Value *handle) {
  const Op *op = value_op(handle);
  if (!op) return !op_has_trait(block_parent(value_block(handle)), TRAIT_FUNCTION);
  return !(op_effects(op) & MAY_ALLOCATE) || op_effects(op) == MAY_DO_ANYTHING || op->region_count;
}

static Usage *usage_for(Lifter *lifter, Usages *usages, Value *handle) {
  const void *identity = variable_identity(lifter->context, handle);
  Usage *usage = map_get(&usages->by_identity, identity);
  if (usage) return usage;
  usage = ARENA_NEW(lifter->arena, Usage);
  *usage = (Usage){identity, handle};
  map_set(&usages->by_identity, identity, usage);
  vector_push(&usages->list, usage);
  return usage;
}

static bool is_access(const Op *op) {
  return op_is(op, OP_tf_ReadVariableOp) || op_is(op, OP_tf_AssignVariableOp);
}

static bool is_local(const Op *op) {
  return op_is(op, OP_tf_MlirLocalVarOp) ||
         (op_is(op, OP_tf_VarHandleOp) && resource_is_anonymous(op));
}

// Handing a handle back is no use of the variable, nor is the end of a local one.
static bool is_harmless(const Op *user, const Value *handle, const Block *block) {
  if (user->block != block) return false;
  return user == block->last ||
         (op_is(user, OP_tf_DestroyResourceOp) && is_local(value_op(handle)));
}

static void find_obstacles(Lifter *lifter, Usages *usages, const Block *block) {
  bool has_calls = false;
  FOR_EACH_OP(outer, block) {
    FOR_EACH_OP_UNDER(op, outer) {
      has_calls |= op_mentions_symbol(op);
      for (size_t i = 0; i < op->operand_count; i++) {
        Value *handle = op_operand(op, i);
        if (!value_is_resource(handle) || is_harmless(op, handle, block)) continue;
        usages->is_opaque |= has_unknown_origin(handle);
        usage_for(lifter, usages, handle)->is_stuck |= op != outer || i || !is_access(op);
      }
    }
  }
  for (size_t i = 0; i < usages->list.count; i++) {
    Usage *usage = usages->list.items[i];
    usage->is_stuck |=
        usages->is_opaque || (has_calls && map_has(&lifter->named_in_callees, usage->identity));
  }
}

static void forward_store(Lifter *lifter, Usage *usage, Op *access) {
  Rewriter *rewriter = &lifter->rewriter;
  if (op_is(access, OP_tf_AssignVariableOp)) {
    if (usage->store) rewriter_erase(rewriter, usage->store);
    usage->store = access;
  } else if (usage->store) {
    Value *read = op_result(access, 0), *stored = tf_assign_variable_op_value(usage->store);
    rewriter_place_before(rewriter, access);
    rewriter_replace_uses(rewriter, read, rewriter_cast(rewriter, stored, read->type));
    rewriter_erase(rewriter, access);
  } else {
    vector_push(&usage->reads, access);
  }
}

static void erase_if_never_read(Lifter *lifter, Usages *usages, Op *local) {
  Value *handle = op_result(local, 0);
  FOR_EACH_USE(use, handle)
    if (use_index(use) ||
        (!op_is(use->user, OP_tf_AssignVariableOp) && !op_is(use->user, OP_tf_DestroyResourceOp)))
      return;
  Usage *usage = map_get(&usages->by_identity, handle);
  if (usage) *usage = (Usage){.is_stuck = true};
  map_remove(&usages->by_identity, handle);
  while (handle->first_use) rewriter_erase(&lifter->rewriter, handle->first_use->user);
  rewriter_erase(&lifter->rewriter, local);
}

Usages gather_usages(Lifter *lifter, Block *block) {
  Usages usages = {0};
  find_obstacles(lifter, &usages, block);
  OpVector locals = {0};
  FOR_EACH_OP(op, block) {
    if (is_local(op)) vector_push(&locals, op);
    Usage *usage = is_access(op) ? usage_for(lifter, &usages, op_operand(op, 0)) : NULL;
    if (usage && !usage->is_stuck) forward_store(lifter, usage, op);
  }
  // A variable that the block itself names has no handle outside it.
  FOR_EACH_OP(op, block) {
    Usage *usage =
        op->result_count == 1 && value_is_resource(op_result(op, 0))
            ? map_get(&usages.by_identity, variable_identity(lifter->context, op->results))
            : NULL;
    if (usage) usage->is_inner = true;
  }
  while (locals.count) erase_if_never_read(lifter, &usages, vector_pop(&locals));
  vector_free(&locals);
  return usages;
}

const Usage *usage_of(Lifter *lifter, const Usages *usages, const Value *handle) {
  return map_get(&usages->by_identity, variable_identity(lifter->context, handle));
}

void usages_free(Usages *usages) {
  for (size_t i = 0; i < usages->list.count; i++) vector_free(&usages->list.items[i]->reads);
  vector_free(&usages->list);
  map_free(&usages->by_identity);
}

void replace_reads(Lifter *lifter, const Usage *usage, Value *initial) {
  for (size_t i = 0; usage && i < usage->reads.count; i++) {
    Op *read = usage->reads.items[i];
    rewriter_place_before(&lifter->rewriter, read);
    forward_result(&lifter->rewriter, op_result(read, 0), initial);
    rewriter_erase(&lifter->rewriter, read);
  }
}

Value *take_store(Lifter *lifter, const Usage *usage, Value *initial) {
  if (!usage || !usage->store) return initial;
  Value *stored = tf_assign_variable_op_value(usage->store);
  rewriter_erase(&lifter->rewriter, usage->store);
  return stored;
}
