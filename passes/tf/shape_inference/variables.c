// Shapes that flow backwards: to a variable from its users, and to a restored tensor from the
// variable that it is meant for.
#include "passes/tf/shape_inference/refiner.h"
#include "passes/tf/state/variable_names.h"

// The handles in one function that have one name.
typedef struct Handle {
  Op *op;
  struct Handle *next;
} Handle;

typedef struct Variable {
  Handle *handles;
  const Type *held;  // null if nothing is known
} Variable;

static Variable *variable_of(Refiner *refiner, Function *function, const Op *handle) {
  const Attr *name = resource_key(refiner->context, handle);
  if (!map_has(&function->variables, name))
    map_set(&function->variables, name, ARENA_NEW(&refiner->arena, Variable));
  return map_get(&function->variables, name);
}

// Whether the op may store in a variable other than through a tf.VarHandleOp in plain sight.
static bool may_hide_store(const Op *op) {
  for (size_t i = 0; i < op->operand_count && !op_is(op, OP_tf_ReadVariableOp); i++)
    if (op_operand_type(op, i)->dtype == DTYPE_RESOURCE &&
        !op_is(value_op(op_operand(op, i)), OP_tf_VarHandleOp))
      return true;
  return op_mentions_symbol(op);
}

static void find_handles(Refiner *refiner, Function *function) {
  FOR_EACH_NESTED_OP(op, function->op) {
    function->may_hide_stores |= may_hide_store(op);
    if (!op_is(op, OP_tf_VarHandleOp)) continue;
    Variable *variable = variable_of(refiner, function, op);
    Handle *handle = ARENA_NEW(&refiner->arena, Handle);
    *handle = (Handle){op, variable->handles};
    variable->handles = handle;
  }
}

// The first assignment through the handle in its own block, or null.
static Op *first_assignment(const Op *handle) {
  Op *first = NULL;
  FOR_EACH_USE(use, op_result(handle, 0))
    if (op_is(use->user, OP_tf_AssignVariableOp) && use->user->block == handle->block &&
        (!first || op_is_before(use->user, first)))
      first = use->user;
  return first;
}

// Relaxes `held` by all that is stored through the handle, and all that a read may find there from
// before. Returns false if the handle is used in any other way.
static bool survey_handle(Context *context, const Op *handle, const Type **held) {
  Op *assignment = first_assignment(handle);
  FOR_EACH_USE(use, op_result(handle, 0)) {
    Op *user = use->user;
    bool is_read = op_is(user, OP_tf_ReadVariableOp);
    if (!is_read && (!op_is(user, OP_tf_AssignVariableOp) || use_index(use) != 0)) return false;
    if (is_read && assignment && user->block == handle->block && op_is_before(assignment, user))
      continue;
    const Type *type = is_read ? op_result_type(user, 0) : tf_assign_variable_op_value(user)->type;
    type = type_without_ref(context, type);
    *held = *held ? type_relaxed(context, *held, type) : type;
  }
  return true;
}

bool refine_variable(Refiner *refiner, Op *op) {
  Context *context = refiner->context;
  Function *function = function_around(refiner, op);
  // What a trial has refined may be taken back.
  if (!function || refiner->open_trials) return false;
  if (!function->variables.count) find_handles(refiner, function);
  if (function->may_hide_stores) return false;
  Variable *variable = variable_of(refiner, function, op);
  // One survey in each sweep serves all the handles.
  if (variable->handles->op == op) {
    const Type *held = NULL;
    const Handle *handle = variable->handles;
    while (handle && survey_handle(context, handle->op, &held)) handle = handle->next;
    variable->held = handle ? NULL : held;
  }
  if (!variable->held) return false;
  const Type *resource = type_with_subtypes(context, DTYPE_RESOURCE, TYPES(variable->held));
  return refine_with(refiner, op_result(op, 0), type_unranked_tensor(context, resource));
}

static void push_users(OpVector *pending, const Value *value) {
  FOR_EACH_USE(use, value) vector_push(pending, use->user);
}

// The type held by a variable that the value is assigned to, perhaps after a cast; or null.
static const Type *destination_type(const Value *value) {
  const Type *held = NULL;
  OpVector pending = {0};
  push_users(&pending, value);
  while (pending.count && !held) {
    const Op *user = vector_pop(&pending);
    // An assignment that may not happen promises nothing.
    if (user->block != value_block(value)) continue;
    if (op_is(user, OP_tf_Cast) || op_is(user, OP_tf_Identity))
      push_users(&pending, op_result(user, 0));
    else if (op_is(user, OP_tf_AssignVariableOp) &&
             tf_assign_variable_op_resource(user)->type->element->member_count)
      held = tf_assign_variable_op_resource(user)->type->element->members[0];
  }
  vector_free(&pending);
  return held;
}

bool refine_restore(Refiner *refiner, Op *restore) {
  const Type *held = restore->result_count == 1 ? destination_type(op_result(restore, 0)) : NULL;
  return held && refine_with(refiner, op_result(restore, 0), held);
}
