#include "ir/dialects/tf_saved_model/verify_attrs.h"

#include "ir/dialects/func/func.h"
#include "ir/dialects/tf_saved_model/tf_saved_model.h"

static bool fail(Verifier *verifier, const Op *op, const char *message) {
  return error_at(verifier->context, op->location, "%s", message);
}

static bool reject_unknown(Verifier *verifier, const Op *op, const char *place, NamedAttr attr) {
  return error_at(verifier->context, op->location,
                  "unknown tf_saved_model dialect %sattribute '%s'", place, attr.name->data);
}

// The caller's arguments come first, then the bound ones, each bound once.
static bool verify_exported_argument(Verifier *verifier, const Op *func, const Attr *attrs,
                                     Map *bound) {
  const Attr *binding = dictionary_get(attrs, SAVED_MODEL_BOUND_INPUT);
  bool is_under_construction = op_attr(op_parent(func), SAVED_MODEL_UNDER_CONSTRUCTION) != NULL;
  if (binding)
    return map_add(bound, binding) || is_under_construction ||
           fail(verifier, func, "duplicate 'tf_saved_model.bound_input' binding");
  if (dictionary_get(attrs, SAVED_MODEL_INDEX_PATH))
    return !bound->count || fail(verifier, func,
                                 "all 'tf_saved_model.index_path' arg attributes should precede "
                                 "all 'tf_saved_model.bound_input' arg attributes");
  if (dictionary_get(attrs, "tf.resource_name"))
    return is_under_construction ||
           fail(
               verifier, func,
               "'tf.resource_name' attribute is not allowed unless it is being under construction");
  return fail(verifier, func,
              "all arguments should have 'tf_saved_model.index_path', 'tf_saved_model.bound_input' "
              "or 'tf.resource_name' attributes");
}

static bool verify_exported_function(Verifier *verifier, const Op *func) {
  Map bound = {0};
  bool is_valid = true;
  for (size_t i = 0; is_valid && i < func_type(func)->input_count; i++)
    is_valid = verify_exported_argument(verifier, func, func_argument_attrs(func, i), &bound);
  map_free(&bound);
  for (size_t i = 0; is_valid && i < type_results(func_type(func)).count; i++)
    is_valid =
        dictionary_get(func_result_attrs(func, i), SAVED_MODEL_INDEX_PATH) ||
        fail(verifier, func, "all results should have 'tf_saved_model.index_path' attributes");
  return is_valid;
}

static bool verify_exported_names(Verifier *verifier, const Op *op, const Attr *names) {
  if (!op_is(op, OP_func_func) && !op_is(op, OP_tf_saved_model_global_tensor))
    return fail(
        verifier, op,
        "'tf_saved_model.exported_names' must be on a 'func' or 'tf_saved_model.global_tensor' op");
  if (!attr_is_array_of(names, ATTR_STRING))
    return fail(verifier, op, "'tf_saved_model.exported_names' must be an array of strings");
  if (!op_parent(op) || !module_is_saved_model(op_parent(op)))
    return fail(verifier, op,
                "'tf_saved_model.exported_names' must be on an op whose immediate parent has "
                "attribute 'tf_saved_model.semantics'");
  return !op_is(op, OP_func_func) || verify_exported_function(verifier, op);
}

static bool verify_initializer_type(Verifier *verifier, const Op *op, const Attr *type) {
  if (!op_is(op, OP_func_func))
    return fail(verifier, op,
                "Attribute tf_saved_model.initializer_type should be on a func::FuncOp.");
  if (!attr_is(type, ATTR_STRING))
    return fail(verifier, op, "Attribute tf_saved_model.initializer_type should be a StringAttr.");
  return name_is(type->name, "restore_op") || name_is(type->name, "init_op") ||
         error_at(
             verifier->context, op->location,
             "tf_saved_model.initializer_type should be one of 'restore_op' or 'init_op'. Got: %s",
             type->name->data);
}

bool verify_saved_model_op_attr(Verifier *verifier, const Op *op, NamedAttr attr) {
  if (name_is(attr.name, SAVED_MODEL_EXPORTED_NAMES))
    return verify_exported_names(verifier, op, attr.value);
  if (name_is(attr.name, SAVED_MODEL_INITIALIZER_TYPE))
    return verify_initializer_type(verifier, op, attr.value);
  if (name_is(attr.name, SAVED_MODEL_SEMANTICS))
    return op_is(op, OP_builtin_module)
               ? verify_saved_model_module(verifier, op)
               : fail(verifier, op, "'tf_saved_model.semantics' must be on a module op");
  return name_is(attr.name, SAVED_MODEL_UNDER_CONSTRUCTION) ||
         reject_unknown(verifier, op, "", attr);
}

static bool verify_index_path(Verifier *verifier, const Op *func, const Attr *path) {
  if (!attr_is(path, ATTR_ARRAY))
    return fail(verifier, func, "'tf_saved_model.index_path' attribute should be an ArrayAttr");
  for (size_t i = 0; i < path->count; i++) {
    const Attr *step = path->items[i];
    if (!attr_is(step, ATTR_STRING) && !(attr_is(step, ATTR_INTEGER) && step->type->width == 64))
      return fail(verifier, func,
                  "'tf_saved_model.index_path' elements should be strings or 64-bit integers");
  }
  return true;
}

// A variable is passed as a handle, and an asset as its file name. Null for any other symbol.
static const Type *bound_type(Context *context, const Op *symbol) {
  if (op_is(symbol, OP_tf_saved_model_asset))
    return type_tensor(context, NO_INTS, type_scalar(context, DTYPE_STRING));
  const Type *variable =
      op_is(symbol, OP_tf_saved_model_global_tensor) ? op_type_attr(symbol, "type") : NULL;
  return variable ? type_tensor(context, NO_INTS,
                                type_with_subtypes(context, DTYPE_RESOURCE, TYPES(variable)))
                  : NULL;
}

static bool verify_bound_input(Verifier *verifier, const Op *func, const Type *type,
                               const Attr *reference) {
  Context *context = verifier->context;
  if (!attr_is(reference, ATTR_SYMBOL_REF) || reference->count)
    return fail(verifier, func,
                "'tf_saved_model.bound_input' attribute should be a FlatSymbolRefAttr");
  const Op *symbol = symbols_resolve(&verifier->symbols, func, reference);
  if (!symbol)
    return error_at(context, func->location,
                    "'tf_saved_model.bound_input' attribute must reference a valid symbol, got "
                    "invalid symbol '%s'",
                    reference->name->data);
  const Type *expected = bound_type(context, symbol);
  if (!expected) return fail(verifier, symbol, "unknown symbol operation");
  return type == expected ||
         error_at(context, func->location, "bound input with type '%s' expected to have type '%s'",
                  type_text(context, type), type_text(context, expected));
}

bool verify_saved_model_argument_attr(Verifier *verifier, const Op *func, size_t index,
                                      NamedAttr attr) {
  if (name_is(attr.name, SAVED_MODEL_BOUND_INPUT))
    return verify_bound_input(verifier, func, type_inputs(func_type(func)).items[index],
                              attr.value);
  if (name_is(attr.name, SAVED_MODEL_INDEX_PATH))
    return verify_index_path(verifier, func, attr.value);
  return reject_unknown(verifier, func, "arg ", attr);
}

bool verify_saved_model_result_attr(Verifier *verifier, const Op *func, size_t index,
                                    NamedAttr attr) {
  if (name_is(attr.name, SAVED_MODEL_INDEX_PATH))
    return verify_index_path(verifier, func, attr.value);
  return reject_unknown(verifier, func, "result ", attr);
}
