#include "ir/dialects/builtin/module.h"

#include "ir/dialects/verifier.h"

Op *module_create(Context *context, Location location) {
  Op *module = op_create(
      context,
      &(OpSpec){.def = &op_defs[OP_builtin_module], .location = location, .region_count = 1});
  region_insert(op_region(module, 0), NULL, block_create(context));
  return module;
}

bool verify_builtin_module(Verifier *verifier, const Op *op) {
  for (size_t i = 0; i < dictionary_count(op->attributes); i++) {
    const char *name = op->attributes->entries[i].name->data;
    if (!strchr(name, '.'))
      return reject(verifier, op,
                    "can only contain attributes with dialect-prefixed names, found: '%s'", name);
  }
  return true;
}
