// Shapes that flow backwards: to a variable from its users, and to a restored tensor from the
// variable that it is meant for.
#include "passes/tf/shape_inference/refiner.h"

// The type that a read gives or an assignment stores; null for any other op.
static const Type *accessed_type(const Op *op) {
  if (op_is(op, OP_tf_ReadVariableOp)) return op_result_type(op, 0);
  return op_is(op, OP_tf_AssignVariableOp) ? tf_assign_variable_op_value(op)->type : NULL;
}

bool refine_variable(Refiner *refiner, Op *handle) {
  Context *context = refiner->context;
  const Type *held = NULL;
  FOR_EACH_USE(use, op_result(handle, 0)) {
    const Type *accessed = accessed_type(use->user);
    // Two different shapes mean that the variable has no one shape.
    if (!accessed || (held && !shapes_are_compatible(held, accessed))) return false;
    held = held ? type_refined(context, held, accessed) : accessed;
  }
  if (!held) return false;
  const Type *resource = type_with_subtypes(context, DTYPE_RESOURCE, TYPES(held));
  return refine_with(refiner, op_result(handle, 0), type_unranked_tensor(context, resource));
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
