#include "ir/dialects/lint.h"

#include "ir/core/ir.h"
#include "ir/support/map.h"
#include "ir/support/suggest.h"

// Shorter names are all near each other, so for them only a slip of case counts.
enum { SHORTEST_MISSPELT_NAME = 4 };

static void lint_name(Context *context, const Op *op, Map *hints) {
  const char *hint = map_get(hints, op->def);
  if (!hint) {
    Suggestion nearest = {.wrong = text_of(op->def->name)};
    for (const OpDef *def = op_defs + 1; def < op_defs + OPCODE_COUNT; def++)
      if (def->dialect == op->def->dialect) suggestion_offer(&nearest, def->name);
    hint = suggestion_hint(&nearest, &context->arena);
    map_set(hints, op->def, (void *)hint);
  }
  diagnose(context, SEVERITY_WARNING, op->location, "'%s' is not a known op%s", op->def->name,
           hint);
}

static bool is_derived(const OpDef *def, const Name *name) {
  for (size_t i = 0; i < def->derived_count; i++)
    if (name_is(name, def->derived[i].name)) return true;
  return false;
}

static Suggestion nearest_attr(const OpDef *def, const Name *name) {
  Suggestion nearest = {.wrong = name_text(name)};
  for (size_t i = 0; i < def->attr_count; i++) suggestion_offer(&nearest, def->attrs[i].name);
  return nearest;
}

void lint_dropped_property(Context *context, Location location, const OpDef *def,
                           const Name *name) {
  Suggestion nearest = nearest_attr(def, name);
  diagnose(context, SEVERITY_WARNING, location, "'%s' has no property '%s', so it is dropped%s",
           def->name, name->data, suggestion_hint(&nearest, &context->arena));
}

// Imported graphs carry many attributes that no definition lists, so being unknown is not enough.
static void lint_attr(Context *context, const Op *op, const Name *name) {
  if (name->data[0] == '_' || strchr(name->data, '.') || name_is(name, "device") ||
      is_derived(op->def, name))
    return;
  Suggestion nearest = nearest_attr(op->def, name);
  suggestion_offer(&nearest, "device");
  if (nearest.best && (name->size >= SHORTEST_MISSPELT_NAME || !nearest.best_distance))
    diagnose(context, SEVERITY_WARNING, op->location, "'%s' has no attribute '%s'%s", op->def->name,
             name->data, suggestion_hint(&nearest, &context->arena));
}

void lint(Context *context, const Op *root) {
  Map hints = {0};
  FOR_EACH_OP_UNDER(op, root) {
    if (op_is(op, OP_UNKNOWN) && op->def->dialect && op->def->dialect->is_open)
      lint_name(context, op, &hints);
    for (size_t i = 0; op->def->dialect && i < dictionary_count(op->attributes); i++)
      lint_attr(context, op, op->attributes->entries[i].name);
  }
  map_free(&hints);
}
