#include "utils/execute/execute.h"

#include "ir/dialects/func/func.h"
#include "ir/eval/containers.h"
#include "ir/eval/interpreter/inputs.h"
#include "ir/eval/interpreter/interpreter.h"
#include "ir/support/suggest.h"
#include "parser/parser.h"
#include "printer/printer.h"
#include "utils/execute/npy.h"

static const int64_t most_steps = 10000000, most_work = 10000000000;
void print_tensor(Context *context, const Tensor *tensor, int64_t most_elements, Buffer *out) {
  if (!tensor) {
    buffer_append_string(out, "unset");
  } else if (tensor_is_variable(tensor)) {
    print_tensor(context, variable_value(tensor), most_elements, out);
  } else if (tensor_is_list(tensor)) {
    buffer_append_char(out, '[');
    for (size_t i = 0; i < list_items(tensor).count; i++) {
      if (i) buffer_append_string(out, ", ");
      print_tensor(context, list_items(tensor).items[i], most_elements, out);
    }
    buffer_append_char(out, ']');
  } else if (tensor->count > most_elements || !element_is_plain(tensor->element)) {
    buffer_append_string(out, type_text(context, tensor_type(context, tensor)));
  } else {
    PrintOptions decimal = {.hex = {true, -1}};
    print_attr_alone(context, tensor_to_attr(context, tensor), &decimal, out);
  }
}

static const Op *find_function(Context *context, Op *module, Text name) {
  text_take_prefix(&name, "@");
  Suggestion nearest = {.wrong = name};
  FOR_EACH_NESTED_OP(op, module) {
    if (!op_is(op, OP_func_func)) continue;
    if (text_equal(name_text(symbol_name(op)), name)) return op;
    suggestion_offer(&nearest, symbol_name(op)->data);
  }
  error_at(context, NOWHERE, "there is no function '%.*s'%s", TEXT_ARGS(name),
           suggestion_hint(&nearest, &context->arena));
  return NULL;
}

// A value for a resource is what the variable starts with.
static Tensor *given_argument(Context *context, const char *written, const Type *type) {
  const Attr *attr = text_ends_with(text_of(written), ".npy")
                         ? npy_read(context, written)
                         : parse_attr_text(context, "--arg", text_of(written));
  if (!attr) return NULL;

  Tensor *tensor = tensor_from_attr(attr);
  bool is_variable = type->dtype == DTYPE_RESOURCE;
  TypeSpan wanted = is_variable ? type_members(type_element(type)) : (TypeSpan){&type, 1};
  if (tensor && (!wanted.count || tensor_fits(tensor, wanted.items[0])))
    return is_variable ? variable_create(context, tensor) : tensor;
  error_at(context, NOWHERE, "'%s' is not a value for an argument of type %s", written,
           type_text(context, type));
  tensor_release(tensor);
  return NULL;
}

static bool make_arguments(Context *context, const Op *function, const RunRequest *request,
                           TensorVector *arguments) {
  TypeSpan types = type_inputs(func_type(function));
  if (request->argument_count > types.count)
    return error_at(context, function->location,
                    "the function takes %zu argument%s, but %zu are given", types.count,
                    plural_ending(types.count), request->argument_count);
  Inputs inputs = inputs_create(context, request->seed, INPUTS_POSITIVE);
  for (size_t i = 0; i < types.count; i++) {
    bool is_given = i < request->argument_count && strcmp(request->arguments[i], "random") != 0;
    Tensor *argument = is_given ? given_argument(context, request->arguments[i], types.items[i])
                                : inputs_next(&inputs, types.items[i]);
    if (!argument)
      return !is_given &&
             error_at(context, function->location, "cannot make up argument #%zu of type %s", i,
                      type_text(context, types.items[i]));
    vector_push(arguments, argument);
  }
  return true;
}

static bool show_result(Context *context, const RunRequest *request, const Tensor *result,
                        size_t index, Buffer *out) {
  print_tensor(context, result, request->npy_prefix ? -1 : INT64_MAX, out);
  buffer_append_char(out, '\n');
  if (!request->npy_prefix) return true;
  const char *path = arena_format(&context->arena, "%s%zu.npy", request->npy_prefix, index);
  if (!element_is_plain(result->element) ||
      result->count > LARGEST_TENSOR_BYTES / (int64_t)result->element_size)
    return error_at(context, NOWHERE,
                    "cannot write '%s': the result is too large, or not plain data", path);
  return npy_write(context, path, tensor_to_attr(context, result));
}

bool run_function(Context *context, Op *module, const RunRequest *request, Buffer *out) {
  const Op *function = find_function(context, module, request->function);
  Interpreter interpreter = {.eval = {.context = context, .work_left = most_work},
                             .steps_left = most_steps,
                             .seed = request->seed};
  TensorVector arguments = {0}, results = {0};
  bool succeeded = function && make_arguments(context, function, request, &arguments);
  if (succeeded && !interpret(&interpreter, function, TENSORS_IN(arguments), &results))
    succeeded =
        op_error(context, interpreter.failed_op, "%s: %s",
                 interpreter.eval.outcome == OUTCOME_ERROR ? "fails at run time" : "cannot be run",
                 interpreter.eval.failure);
  for (size_t i = 0; succeeded && i < results.count; i++)
    succeeded = show_result(context, request, results.items[i], i, out);
  tensors_release(&arguments);
  tensors_release(&results);
  interpreter_free(&interpreter);
  return succeeded;
}
