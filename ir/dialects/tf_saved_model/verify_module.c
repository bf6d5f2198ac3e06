// What holds across a whole SavedModel. The ops in it have not been verified yet.
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "ir/dialects/tf_saved_model/verify_attrs.h"

static bool verify_unique_exports(Verifier *verifier, const Block *body, Map *exporters) {
  FOR_EACH_OP(op, body) {
    const Attr *names = op_attr(op, SAVED_MODEL_EXPORTED_NAMES);
    for (size_t i = 0; i < exported_name_count(op); i++) {
      if (!attr_is(names->items[i], ATTR_STRING)) continue;
      const Name *name = names->items[i]->name;
      const Op *first = map_get(exporters, name);
      map_set(exporters, name, op);
      if (!first) continue;
      error_at(verifier->context, op->location, "duplicate exported name '%s'", name->data);
      return note_at(verifier->context, first->location, "previously seen here");
    }
  }
  return true;
}

static bool binds_arguments(const Op *function) {
  const Attr *list = op_attr(function, "arg_attrs");
  size_t count = attr_is_array_of(list, ATTR_DICTIONARY) ? list->count : 0;
  for (size_t i = 0; i < count; i++)
    if (dictionary_get(list->items[i], SAVED_MODEL_INDEX_PATH) ||
        dictionary_get(list->items[i], SAVED_MODEL_BOUND_INPUT))
      return true;
  return false;
}

static bool verify_function(Verifier *verifier, const Op *function) {
  const Attr *names = op_attr(function, SAVED_MODEL_EXPORTED_NAMES);
  if (names && !attr_is_array_of(names, ATTR_STRING)) return true;  // reported with the function
  bool is_exported = op_is_exported(function);
  if (is_exported != symbol_is_public(function))
    return error_at(verifier->context, function->location, "%sexported function @%s should be %s",
                    is_exported ? "" : "non-", symbol_name(function)->data,
                    is_exported ? "public" : "private");
  return is_exported || !binds_arguments(function) ||
         error_at(verifier->context, function->location,
                  "can only apply 'tf_saved_model' argument attributes to exported functions");
}

static bool verify_members(Verifier *verifier, const Block *body) {
  FOR_EACH_OP(op, body) {
    if (op_is(op, OP_func_func) && symbol_name(op) && !verify_function(verifier, op)) return false;
  }
  size_t initializers = 0;
  FOR_EACH_OP(op, body) {
    if (op_is(op, OP_tf_saved_model_session_initializer) && initializers++)
      return error_at(verifier->context, op->location,
                      "there must be no more than one session_initializer op");
  }
  return true;
}

static bool verify_references(Verifier *verifier, const Op *user, AttrVector *references) {
  references->count = 0;
  if (!op_is(user, OP_tf_saved_model_session_initializer)) op_collect_symbol_refs(user, references);
  for (size_t i = 0; i < references->count; i++) {
    const Op *target = symbols_resolve(&verifier->symbols, user, references->items[i]);
    if (!op_is(target, OP_func_func) || !op_is_exported(target)) continue;
    error_at(verifier->context, user->location,
             "exported function cannot be internally referenced");
    return note_at(verifier->context, target->location, "references this exported function");
  }
  return true;
}

// An op of an unknown dialect with one region might be a symbol table.
static bool verify_symbol_uses(Verifier *verifier, const Op *module, AttrVector *references) {
  for (const Op *op = op_first_nested(module); op; op = op_has_trait(op, TRAIT_SYMBOL_TABLE)
                                                            ? op_next_skipping(op, module)
                                                            : op_next_preorder(op, module)) {
    if (!op->def->dialect && op->region_count == 1)
      return error_at(verifier->context, module->location,
                      "modules with '" SAVED_MODEL_SEMANTICS "' must have analyzable symbol uses");
    if (!verify_references(verifier, op, references)) return false;
  }
  return true;
}

bool verify_saved_model_module(Verifier *verifier, const Op *module) {
  const Block *body = op_body(module, 0);
  Map exporters = {0};
  AttrVector references = {0};
  bool is_valid = verify_unique_exports(verifier, body, &exporters) &&
                  verify_members(verifier, body) &&
                  verify_symbol_uses(verifier, module, &references);
  map_free(&exporters);
  vector_free(&references);
  return is_valid;
}
