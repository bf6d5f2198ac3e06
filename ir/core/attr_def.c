#include "ir/core/attr_def.h"

#include "ir/core/dictionary.h"
#include "ir/core/op_def.h"

const AttrDef *attr_def_find(Text dialect, Text mnemonic) {
  for (const AttrDef *def = attr_defs; def < attr_defs + ATTR_DEF_COUNT; def++) {
    Text name = text_of(def->name);
    if (text_equal(text_split(&name, '.'), dialect) && text_equal(name, mnemonic)) return def;
  }
  return NULL;
}

size_t attr_def_word_index(const AttrDef *def, Text word) {
  size_t index = 0;
  while (index < def->count && !text_is(word, def->words[index])) index++;
  return index;
}

static const Attr *declared(Context *context, const AttrDef *def, const Attr *contents) {
  return attr_intern(context, &(Attr){.kind = ATTR_DECLARED, .def = def, .metadata = contents});
}

const Attr *attr_enum(Context *context, const AttrDef *def, Text word) {
  size_t index = attr_def_word_index(def, word);
  return index < def->count ? declared(context, def, attr_i64(context, (int64_t)index)) : NULL;
}

const Attr *attr_flags(Context *context, const AttrDef *def, uint64_t bits) {
  return declared(context, def, attr_i64(context, (int64_t)bits));
}

static const Attr *blank_field(Context *context, const RecordField *field) {
  if (field->constraint->form == FORM_ARRAY) return attr_array(context, NULL, 0);
  return field->constraint->form == FORM_INT ? attr_i64(context, 0) : NULL;
}

const Attr *attr_record(Context *context, const AttrDef *def, const Attr *const *values) {
  const Attr *fields = NULL;
  for (size_t i = 0; i < def->count; i++)
    if (!def->fields[i].is_optional || values[i] != blank_field(context, &def->fields[i]))
      fields = dictionary_set(context, fields, def->fields[i].name, values[i]);
  return declared(context, def, fields);
}

Text enum_word(const Attr *attr) {
  bool is_enum = attr_is(attr, ATTR_DECLARED) && attr->def->kind == DECLARED_ENUM;
  return text_of(is_enum ? attr->def->words[attr_int_value(attr->metadata)] : "");
}

const Attr *record_field(Context *context, const Attr *record, Text name) {
  if (!attr_is(record, ATTR_DECLARED) || record->def->kind != DECLARED_RECORD) return NULL;
  const Attr *written = dictionary_find(record->metadata, name);
  for (size_t i = 0; !written && i < record->def->count; i++)
    if (text_is(name, record->def->fields[i].name))
      return blank_field(context, &record->def->fields[i]);
  return written;
}
