#include "utils/execute/saved_model.h"

#include "ir/dialects/func/func.h"
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "ir/eval/containers.h"

const Op *bound_symbol(Symbols *symbols, const Op *function, size_t index) {
  const Attr *reference =
      dictionary_get(func_argument_attrs(function, index), SAVED_MODEL_BOUND_INPUT);
  return reference ? symbols_resolve(symbols, function, reference) : NULL;
}

Tensor *stored_argument(Context *context, const Op *symbol) {
  if (op_is(symbol, OP_tf_saved_model_asset)) {
    const Type *type = type_tensor(context, NO_INTS, type_scalar(context, DTYPE_STRING));
    return tensor_from_attr(dense_splat(context, type, &op_attr(symbol, "filename")->name));
  }
  const Attr *stored = op_attr(symbol, "value");
  Tensor *value = stored ? tensor_from_attr(stored) : NULL;
  return value ? variable_create(context, value) : NULL;
}

Op *find_exported_function(Op *module, Text name, Suggestion *nearest) {
  FOR_EACH_NESTED_OP(op, module) {
    for (size_t i = 0; op_is(op, OP_func_func) && i < exported_name_count(op); i++) {
      const Name *exported = op_attr(op, SAVED_MODEL_EXPORTED_NAMES)->items[i]->name;
      if (text_equal(name_text(exported), name)) return op;
      suggestion_offer(nearest, exported->data);
    }
  }
  return NULL;
}
