// The variables that tf.VarHandleOp finds by name. They last as long as the interpreter.
#include "ir/eval/containers.h"
#include "ir/eval/interpreter/frame.h"
#include "ir/eval/interpreter/inputs.h"

const SharedVariable *interpreter_variable(const Interpreter *interpreter, const Name *name) {
  size_t number = map_get_number(&interpreter->variable_numbers, name);
  return number ? &interpreter->variables.items[number - 1] : NULL;
}

// The value depends on the name, and not on the order in which variables are met.
static SharedVariable seeded_variable(const Interpreter *interpreter, const Name *name,
                                      const Type *type) {
  uint64_t seed = interpreter->seed;
  for (size_t i = 0; i < name->size; i++) seed = seed * 257 + (uint8_t)name->data[i];
  Inputs inputs = inputs_create(interpreter->eval.context, seed, INPUTS_POSITIVE);
  Tensor *variable = inputs_next(&inputs, type);
  if (!variable) variable = variable_create(inputs.context, NULL);
  return (SharedVariable){name, variable, tensor_retain(variable_value(variable))};
}

Tensor *interpreter_open_variable(Interpreter *interpreter, const Op *handle) {
  Context *context = interpreter->eval.context;
  Text shared_name = op_string_attr(handle, "shared_name"),
       container = op_string_attr(handle, "container");
  // TensorFlow reserves this name for a variable that is new each time.
  if (text_is(shared_name, "cd2c89b7-88b7-44c8-ad83-06c2a9158347"))
    return variable_create(context, NULL);
  const Name *name =
      name_of(context, arena_format(&interpreter->eval.scratch, "%.*s%s%.*s", TEXT_ARGS(container),
                                    container.size ? "/" : "", TEXT_ARGS(shared_name)));
  if (!interpreter_variable(interpreter, name)) {
    SharedVariable variable = seeded_variable(interpreter, name, op_result_type(handle, 0));
    vector_push(&interpreter->variables, variable);
    map_set_number(&interpreter->variable_numbers, name, interpreter->variables.count);
  }
  return tensor_retain(interpreter_variable(interpreter, name)->variable);
}
