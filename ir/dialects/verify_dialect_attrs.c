// An attribute named `dialect.name` is that dialect's to check, whichever op or argument it is on.
#include "ir/dialects/tf_saved_model/verify_attrs.h"

typedef bool SignatureAttrCheck(Verifier *verifier, const Op *func, size_t index, NamedAttr attr);

typedef struct AttrChecks {
  const char *prefix;
  bool (*on_op)(Verifier *verifier, const Op *op, NamedAttr attr);
  SignatureAttrCheck *on_argument, *on_result;
} AttrChecks;

// The other dialects accept any attribute.
static const AttrChecks dialect_checks[] = {
    {"tf_saved_model.", verify_saved_model_op_attr, verify_saved_model_argument_attr,
     verify_saved_model_result_attr},
};

static const AttrChecks *checks_for(NamedAttr attr) {
  for (size_t i = 0; i < COUNT_OF(dialect_checks); i++)
    if (text_starts_with(name_text(attr.name), dialect_checks[i].prefix)) return &dialect_checks[i];
  return NULL;
}

static bool verify_signature_attrs(Verifier *verifier, const Op *func, bool are_results) {
  const Attr *list = op_attr(func, are_results ? "res_attrs" : "arg_attrs");
  for (size_t i = 0; list && i < list->count; i++)
    for (size_t j = 0; j < list->items[i]->count; j++) {
      NamedAttr attr = list->items[i]->entries[j];
      const AttrChecks *checks = checks_for(attr);
      if (checks &&
          !(are_results ? checks->on_result : checks->on_argument)(verifier, func, i, attr))
        return false;
    }
  return true;
}

bool verify_dialect_attrs(Verifier *verifier, const Op *op) {
  bool are_plain = true;
  for (size_t i = 0; i < dictionary_count(op->attributes); i++) {
    NamedAttr attr = op->attributes->entries[i];
    const AttrChecks *checks = checks_for(attr);
    if (checks && !checks->on_op(verifier, op, attr)) return false;
    are_plain &= !checks;
  }
  if (are_plain) verifier->plain_attributes = op->attributes;
  return !op_is(op, OP_func_func) || (verify_signature_attrs(verifier, op, false) &&
                                      verify_signature_attrs(verifier, op, true));
}
