// The stacks in which TensorFlow 1 keeps a loop's values for its gradient. A stack is a variable
// whose value holds the items.
#include "ir/eval/containers.h"
#include "ir/eval/kernels/elementwise.h"

static Tensor *items_create(Evaluation *eval, size_t count) {
  evaluation_claim(eval, (int64_t)count, sizeof(Tensor *));
  return tensor_allocate(element_of(eval, DTYPE_VARIANT), &SCALAR, 1, count + 1);
}

static Tensor *stack_operand(Evaluation *eval) {
  Tensor *stack = eval->operands.items[0];
  if (!tensor_is_variable(stack) || !variable_value(stack) ||
      !tensor_is_list(variable_value(stack)))
    evaluation_give_up(eval, "its first operand is not a stack");
  return stack;
}

static size_t stack_size(const Tensor *stack) { return list_items(variable_value(stack)).count; }

// Items past the old size are null.
static Tensor *resize(Evaluation *eval, Tensor *stack, size_t size) {
  Tensor *old = variable_value(stack), *items = items_create(eval, size);
  for (size_t i = 0; i <= size && i < old->held_count; i++)
    items->held[i] = tensor_retain(old->held[i]);
  stack->held[0] = items;
  tensor_release(old);
  return items;
}

// TensorFlow declares a stack's handle to be a scalar or a pair, so it takes the result's shape.
static void yield_handle(Evaluation *eval, Tensor *value) {
  const Type *type = op_result_type(eval->op, 0);
  Shape shape = type->rank == 1 ? (Shape){1, {2}} : SCALAR;
  Tensor *handle = tensor_allocate(element_of(eval, DTYPE_RESOURCE), &shape, 1, 1);
  handle->held[0] = value;
  evaluation_yield(eval, evaluation_own(eval, handle));
}

// The place that a list has for its items' shape holds the most items; a negative one is no limit.
void kernel_stack_create(Evaluation *eval) {
  int_operand(eval, 0);
  Tensor *items = items_create(eval, 0);
  items->held[0] = tensor_retain(operand(eval, 0));
  yield_handle(eval, items);
}

void kernel_stack_push(Evaluation *eval) {
  Tensor *stack = stack_operand(eval), *item = eval->operands.items[1];
  size_t size = stack_size(stack);
  IntSpan limit = tensor_ints(eval, variable_value(stack)->held[0]);
  REQUIRE(eval, !limit.count || limit.items[0] < 0 || (int64_t)size < limit.items[0],
          "the stack is full");
  resize(eval, stack, size + 1)->held[size + 1] = tensor_retain(item);
  evaluation_yield(eval, item);
}

void kernel_stack_pop(Evaluation *eval) {
  Tensor *stack = stack_operand(eval);
  size_t size = stack_size(stack);
  REQUIRE(eval, size && variable_value(stack)->held[size], "the stack is empty");
  evaluation_yield(eval, variable_value(stack)->held[size]);
  resize(eval, stack, size - 1);
}

void kernel_stack_close(Evaluation *eval) { resize(eval, stack_operand(eval), 0); }

// It stands for a value that a branch does not have, such as the other branch's stack.
void kernel_absent_handle(Evaluation *eval) {
  if (result_element(eval, 0)->dtype != DTYPE_RESOURCE)
    evaluation_give_up(eval, "it has a value only as a handle");
  yield_handle(eval, NULL);
}
