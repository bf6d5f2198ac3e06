// A SavedModel's variables and initializers.
#include "ir/core/compatibility.h"
#include "ir/dialects/func/func.h"
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "ir/dialects/verifier.h"

bool verify_tf_saved_model_global_tensor(Verifier *verifier, const Op *op) {
  const Type *type = op_type_attr(op, "type");
  const Attr *value = op_attr(op, "value");
  if (!type_is_tensor(type))
    return reject(verifier, op, "'type' attribute should be a tensor type");
  if (value && !(value->type->element == type->element && shapes_are_compatible(value->type, type)))
    return error_at(verifier->context, op->location,
                    "'type' and 'value' attributes should have compatible tensor types");
  return op_attr(op, "is_mutable") || type_has_static_shape(type) ||
         error_at(verifier->context, op->location,
                  "'type' attribute for immutable 'tf_saved_model.global_tensor' should have a "
                  "static shape");
}

// Functions are verified later, so this one may lack a type.
static bool verify_initializer(Verifier *verifier, const Op *op, const Op *function) {
  if (!op_is(function, OP_func_func))
    return reject(verifier, op, "the initializer function does not exist");
  const Type *type = func_type(function);
  if (type && type_results(type).count)
    return reject(verifier, op, "the initializer function should have no output");
  if (!op_is_exported(function))
    return reject(verifier, op, "the initializer function should be exported");
  return exported_name_count(function) == 1 ||
         reject(verifier, op, "the initializer function should have only one exported name");
}

static bool verify_type_is_new(Verifier *verifier, const Op *function, Map *types) {
  const Attr *type = op_attr(function, SAVED_MODEL_INITIALIZER_TYPE);
  return !type || map_add(types, type) ||
         error_at(verifier->context, function->location,
                  "Attribute tf_saved_model.initializer_type should not have duplicate values. "
                  "Found duplicate: %s",
                  attr_text(verifier->context, type));
}

bool verify_tf_saved_model_session_initializer(Verifier *verifier, const Op *op) {
  const Attr *initializers = op_attr(op, "initializers");
  Map types = {0};
  bool is_valid = true;
  for (size_t i = 0; is_valid && i < initializers->count; i++) {
    const Op *function = symbols_resolve(&verifier->symbols, op, initializers->items[i]);
    is_valid = verify_initializer(verifier, op, function) &&
               verify_type_is_new(verifier, function, &types);
  }
  map_free(&types);
  return is_valid;
}
