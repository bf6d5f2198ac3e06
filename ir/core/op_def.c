#include "ir/core/op_def.h"

#include "ir/core/dictionary.h"
#include "ir/core/interner.h"

static int compare_with_def(const void *name, const void *entry) {
  const OpDef *def = entry;
  return text_compare(*(const Text *)name, (Text){def->name, def->name_size});
}

const OpDef *op_def_find(Text name) {
  return bsearch(&name, op_defs + 1, OPCODE_COUNT - 1, sizeof(OpDef), compare_with_def);
}

const Dialect *dialect_find(Text name) {
  for (size_t i = 0; i < DIALECT_COUNT; i++)
    if (text_is(name, dialects[i].name)) return &dialects[i];
  return NULL;
}

const AttrSpec *op_def_attr(const OpDef *def, Text name) {
  for (size_t i = 0; name.size && i < def->attr_count; i++)
    if (name.data[0] == def->attrs[i].name[0] && text_is(name, def->attrs[i].name))
      return &def->attrs[i];
  return NULL;
}

const OpDef *op_def_intern(Context *context, Text name) {
  const OpDef *known = op_def_find(name);
  if (known) return known;
  const Name *interned = name_intern(context, name);
  Interner *interner = interner_lock(context);
  OpDef *def = map_get(&interner->unknown_ops, interned);
  if (!def) {
    def = ARENA_NEW(&interner->arena, OpDef);
    *def = (OpDef){.name = interned->data,
                   .name_size = (uint32_t)interned->size,
                   .dialect = dialect_find(text_split(&name, '.')),
                   .traits = TRAIT_UNDEFINED};
    map_set(&interner->unknown_ops, interned, def);
  }
  interner_unlock(context);
  return def;
}

const char *op_def_mnemonic(const OpDef *def) {
  const char *dot = strchr(def->name, '.');
  return dot ? dot + 1 : def->name;
}

static bool is_inherent(NamedAttr entry, const void *def) {
  return op_def_attr(def, name_text(entry.name)) != NULL;
}

static bool is_discardable(NamedAttr entry, const void *def) { return !is_inherent(entry, def); }

// Old IR spells the sizes in snake case. Where they are missing, every segment is empty.
static const Attr *with_segment_sizes(Context *context, const Attr *all, const char *old,
                                      const char *modern, size_t count) {
  static const int64_t zeros[UINT8_MAX];
  const Attr *sizes = dictionary_get(all, old);
  if (!sizes && dictionary_get(all, modern)) return all;
  if (!sizes) sizes = attr_dense_i32_array(context, (IntSpan){zeros, count});
  return dictionary_set(context, dictionary_set(context, all, old, NULL), modern, sizes);
}

static bool holds_only(const Attr *dictionary, EntryFilter *belongs, const OpDef *def) {
  for (size_t i = 0; i < dictionary_count(dictionary); i++)
    if (!belongs(dictionary->entries[i], def)) return false;
  return !dictionary || dictionary->count;
}

// As they are in all printed IR.
static bool are_sorted(const OpDef *def, const Attr *properties, const Attr *attributes) {
  for (size_t i = 0; i < def->attr_count; i++)
    if (def->attrs[i].is_filled && !dictionary_get(properties, def->attrs[i].name)) return false;
  return !(def->traits & (TRAIT_OPERAND_SEGMENTS | TRAIT_RESULT_SEGMENTS)) &&
         holds_only(attributes, is_discardable, def) && holds_only(properties, is_inherent, def);
}

void op_def_sort_attrs(Context *context, const OpDef *def, const Attr **properties,
                       const Attr **attributes) {
  if (def->traits & TRAIT_UNDEFINED || are_sorted(def, *properties, *attributes)) return;
  const Attr *all = dictionary_merge(context, *attributes, *properties);
  if (def->traits & TRAIT_OPERAND_SEGMENTS)
    all = with_segment_sizes(context, all, "operand_segment_sizes", "operandSegmentSizes",
                             def->operand_count);
  if (def->traits & TRAIT_RESULT_SEGMENTS)
    all = with_segment_sizes(context, all, "result_segment_sizes", "resultSegmentSizes",
                             def->result_count);
  for (const AttrSpec *spec = def->attrs; spec && spec < def->attrs + def->attr_count; spec++)
    if (spec->is_filled && !dictionary_get(all, spec->name))
      all = dictionary_set(context, all, spec->name, attr_spec_default(context, spec));
  *properties = dictionary_filter(context, all, is_inherent, def);
  *attributes = *properties == all ? NULL : dictionary_filter(context, all, is_discardable, def);
}

const Attr *attr_spec_default(Context *context, const AttrSpec *spec) {
  const AttrDefault *value = spec->fallback;
  if (!value) return NULL;
  const Type *type = type_scalar(context, spec->constraint->dtype);
  switch (spec->constraint->form) {
    case FORM_BOOL: return attr_bool(context, value->integer);
    case FORM_INT: return attr_integer(context, type, value->integer);
    case FORM_FLOAT: return attr_float(context, type, value->real);
    case FORM_STRING: return attr_string(context, text_of(value->string));
    case FORM_DECLARED:
      return value->string
                 ? attr_enum(context, spec->constraint->declared, text_of(value->string))
                 : attr_flags(context, spec->constraint->declared, (uint64_t)value->integer);
    case FORM_ARRAY: return attr_i64_array(context, value->list);
    case FORM_DICTIONARY: return dictionary_intern(context, NULL, 0);
    case FORM_SHAPE:
      return attr_tf_shape(context,
                           type_tensor(context, value->list, type_scalar(context, DTYPE_I1)));
    default: return NULL;
  }
}
