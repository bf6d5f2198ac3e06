#include "ir/core/op_attrs.h"

#include "ir/support/arena.h"

static const AttrDefault *default_of(const Op *op, const char *name) {
  static const AttrDefault none = {0};
  const AttrSpec *spec = op_def_attr(op->def, text_of(name));
  return spec && spec->fallback ? spec->fallback : &none;
}

const Attr *op_attr_or_default(Context *context, const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  const AttrSpec *spec = attr ? NULL : op_def_attr(op->def, text_of(name));
  return spec ? attr_spec_default(context, spec) : attr;
}

bool op_bool_attr(const Op *op, const char *name) { return op_int_attr(op, name) != 0; }

int64_t op_int_attr(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  return attr_is(attr, ATTR_INTEGER) ? attr_int_value(attr) : default_of(op, name)->integer;
}

double op_float_attr(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  // Defaults are those of f32 attributes.
  return attr_is(attr, ATTR_FLOAT) ? attr_float_value(attr) : (float)default_of(op, name)->real;
}

Text op_string_attr(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  if (attr_is(attr, ATTR_STRING)) return name_text(attr->name);
  if (attr_is(attr, ATTR_DECLARED)) return enum_word(attr);
  const char *fallback = default_of(op, name)->string;
  return text_of(fallback ? fallback : "");
}

IntSpan op_ints_attr(const Op *op, const char *name, Arena *arena) {
  const Attr *attr = op_attr(op, name);
  if (!attr) return default_of(op, name)->list;
  IntVector values = {0};
  size_t count = attr_read_ints(attr, &values) ? values.count : 0;
  IntSpan copy = {arena_copy(arena, values.items, count * sizeof(int64_t)), count};
  vector_free(&values);
  return copy;
}

const Type *op_type_attr(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  return attr_is(attr, ATTR_TYPE) ? attr->type : NULL;
}

const Attr *op_all_attrs(Context *context, const Op *op) {
  if (!attr_is(op->properties, ATTR_DICTIONARY)) return op->attributes;
  return dictionary_merge(context, op->attributes, op->properties);
}

void op_set_attr(Context *context, Op *op, const char *name, const Attr *value) {
  if (op_def_attr(op->def, text_of(name)))
    op_set_dictionaries(context, op, dictionary_set(context, op->properties, name, value),
                        op->attributes);
  else
    op_set_dictionaries(context, op, op->properties,
                        dictionary_set(context, op->attributes, name, value));
}
