#include "ir/dialects/func/func.h"

Op *func_create(Context *context, Location location, Text name, const Type *type,
                const char *visibility) {
  const Attr *shown =
      strcmp(visibility, "public") == 0 ? NULL : attr_string(context, text_of(visibility));
  const Attr *properties =
      DICTIONARY(context, {"function_type", attr_type(context, type)},
                 {"sym_name", attr_string(context, name)}, {"sym_visibility", shown});
  return op_create(context, &(OpSpec){.def = &op_defs[OP_func_func],
                                      .location = location,
                                      .properties = properties,
                                      .region_count = 1});
}

void func_set_type(Context *context, Op *func, const Type *type) {
  op_set_attr(context, func, "function_type", attr_type(context, type));
}

static const Attr *listed_attrs(const Attr *list, size_t index) {
  return list && index < list->count && list->items[index]->count ? list->items[index] : NULL;
}

const Attr *func_argument_attrs(const Op *func, size_t index) {
  return listed_attrs(op_attr(func, "arg_attrs"), index);
}

const Attr *func_result_attrs(const Op *func, size_t index) {
  return listed_attrs(op_attr(func, "res_attrs"), index);
}

const Attr *func_attr_list(Context *context, const Attr *const *dictionaries, size_t count) {
  size_t entries = 0;
  for (size_t i = 0; i < count; i++) entries += dictionary_count(dictionaries[i]);
  if (!entries) return NULL;
  const Attr *empty = dictionary_intern(context, NULL, 0);
  AttrVector items = {0};
  for (size_t i = 0; i < count; i++) vector_push(&items, dictionaries[i] ? dictionaries[i] : empty);
  const Attr *list = attr_array(context, items.items, count);
  vector_free(&items);
  return list;
}
