// Kernels on resource and reference variables. The interpreter makes the handles of shared ones.
#include "ir/eval/containers.h"
#include "ir/eval/kernels/elementwise.h"

Tensor *variable_create_as(const Type *element, Tensor *value) {
  Tensor *variable = tensor_allocate(element, &SCALAR, 1, 1);
  variable->held[0] = value;
  return variable;
}

Tensor *variable_create(Context *context, Tensor *value) {
  return variable_create_as(type_scalar(context, DTYPE_RESOURCE), value);
}

static Tensor *variable_operand(Evaluation *eval) {
  if (!eval->operands.count || !tensor_is_variable(eval->operands.items[0]))
    evaluation_give_up(eval, "its first operand is not a variable");
  return eval->operands.items[0];
}

static Tensor *read_variable(Evaluation *eval) {
  Tensor *value = variable_value(variable_operand(eval));
  REQUIRE(eval, value, "the variable is not initialised");
  return value;
}

static void write_variable(Evaluation *eval, Tensor *value) {
  Tensor *variable = variable_operand(eval), *old = variable_value(variable);
  if (old) require_same_element(eval, old, value);
  variable->held[0] = tensor_retain(value);
  tensor_release(old);
  if (tensor_is_reference(variable)) evaluation_yield(eval, variable);
}

void kernel_local_variable(Evaluation *eval) {
  evaluation_yield(eval, evaluation_own(eval, variable_create(eval->context, NULL)));
}

void kernel_read_variable(Evaluation *eval) { evaluation_yield(eval, read_variable(eval)); }

void kernel_assign_variable(Evaluation *eval) {
  const Tensor *old = variable_value(variable_operand(eval));
  if (old && op_bool_attr(eval->op, "validate_shape"))
    require_same_shape(eval, old, operand(eval, 1));
  write_variable(eval, operand(eval, 1));
}

void kernel_update_variable(Evaluation *eval) {
  Tensor *old = read_variable(eval), *change = numeric_operand(eval, 1);
  require_same_shape(eval, old, change);
  bool adds = op_is(eval->op, OP_tf_AssignAddVariableOp) || op_is(eval->op, OP_tf_AssignAdd);
  write_variable(eval, tensor_binary(eval, adds ? OP_tf_AddV2 : OP_tf_Sub, old, change));
}

void kernel_variable_is_initialized(Evaluation *eval) {
  bool has_value = variable_value(variable_operand(eval));
  evaluation_yield(eval, tensor_of_number(eval, element_of(eval, DTYPE_I1), has_value));
}

void kernel_variable_shape(Evaluation *eval) {
  IntSpan dims = shape_dims(&read_variable(eval)->shape);
  evaluation_yield(eval, tensor_of_vector(eval, result_element(eval, 0), dims));
}

void kernel_resource_gather(Evaluation *eval) {
  Opcode gather = op_is(eval->op, OP_tf_ResourceGather) ? OP_tf_Gather : OP_tf_GatherNd;
  evaluation_yield(eval, evaluation_apply(eval, gather, op_all_attrs(eval->context, eval->op),
                                          TENSORS(read_variable(eval), operand(eval, 1)),
                                          result_element(eval, 0)));
}
