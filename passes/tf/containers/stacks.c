// --tf-stack-ops-decomposition: a stack becomes two local variables, for its buffer and its size.
#include "passes/tf/containers/decomposition.h"

static const Type *pushed_type(Context *context, const Op *user) {
  return op_is(user, OP_tf_StackPushV2) ? tf_stack_push_v2_elem(user)->type : NULL;
}

static Lowering lower_stack(Decomposition *decomposition, Op *op) {
  Rewriter *rewriter = &decomposition->rewriter;
  const Type *element = find_element_type(decomposition, op_result(op, 0), pushed_type);
  if (!element)
    return lowering_outcome(
        op_error(decomposition->context, op, "cannot infer element shape of stack"));
  const Type *type = buffer_type_for(decomposition->context, op, tf_stack_v2_max_size(op), element);
  if (!type) return LOWERING_FAILED;
  Value *zeros = buffer_of_zeros(rewriter, type), *buffer = local_variable_create(rewriter, type);
  Value *size = local_variable_create(
      rewriter,
      type_tensor(decomposition->context, INTS(1), type_scalar(decomposition->context, DTYPE_I32)));
  local_variable_write(rewriter, size, create_i32_vector(rewriter, INTS(0)));
  local_variable_write(rewriter, buffer, zeros);
  return replace_by_container(decomposition, op_result(op, 0), (Decomposed){buffer, size});
}

static Lowering lower_push(Decomposition *decomposition, Op *op) {
  Rewriter *rewriter = &decomposition->rewriter;
  const Decomposed *stack = container_operand(decomposition, op, 0);
  Value *element = tf_stack_push_v2_elem(op);
  if (!stack || !buffer_check_element(decomposition->context, op, local_variable_type(stack->head),
                                      element->type))
    return LOWERING_FAILED;
  Value *buffer = local_variable_read(rewriter, stack->head);
  Value *size = local_variable_read(rewriter, stack->size);
  local_variable_write(rewriter, stack->head, buffer_set(rewriter, buffer, size, element));
  local_variable_write(rewriter, stack->size, create_step(rewriter, OP_tf_AddV2, size));
  return replace_by_value(decomposition, op_result(op, 0), element);
}

static Lowering lower_pop(Decomposition *decomposition, Op *op) {
  Rewriter *rewriter = &decomposition->rewriter;
  const Decomposed *stack = container_operand(decomposition, op, 0);
  if (!stack) return LOWERING_FAILED;
  Value *buffer = local_variable_read(rewriter, stack->head);
  Value *size = create_step(rewriter, OP_tf_Sub, local_variable_read(rewriter, stack->size));
  Value *element = buffer_get(rewriter, buffer, size);
  local_variable_write(rewriter, stack->size, size);
  return replace_by_value(decomposition, op_result(op, 0), element);
}

static Lowering lower_stack_op(Decomposition *decomposition, Op *op) {
  switch (op_code(op)) {
    case OP_tf_StackV2: return lower_stack(decomposition, op);
    case OP_tf_StackPushV2: return lower_push(decomposition, op);
    case OP_tf_StackPopV2: return lower_pop(decomposition, op);
    case OP_tf_StackCloseV2: return lowering_outcome(container_operand(decomposition, op, 0));
    default: return LOWERING_NOT_MINE;
  }
}

static bool run_decompose_stacks(PassRun *run, Op *module) {
  static const ContainerKind stacks = {"stack", "stack", .lower = lower_stack_op};
  return decompose_containers(run, module, &stacks);
}

const Pass tf_stack_ops_decomposition_pass = {
    .name = "tf-stack-ops-decomposition",
    .summary = "Turn stacks of a known capacity into local variables",
    .anchor = OP_builtin_module,
    .options = decomposition_options,
    .run = run_decompose_stacks,
};
