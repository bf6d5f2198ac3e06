// Edits that leave every op in place.
#include "ir/core/dense.h"
#include "ir/core/walk.h"
#include "ir/dialects/func/func.h"
#include "utils/reduce/edits.h"
#include "utils/reduce/surgery.h"

static void drop_from_attr_list(Context *context, Op *function, const char *name,
                                const bool *is_dropped) {
  const Attr *list = op_attr(function, name);
  AttrVector kept = {0};
  for (size_t i = 0; list && i < list->count; i++)
    if (!is_dropped[i]) vector_push(&kept, list->items[i]);
  op_set_attr(context, function, name,
              kept.count ? attr_array(context, kept.items, kept.count) : NULL);
  vector_free(&kept);
}

// Returns which were dropped, for the caller to free.
static bool *drop_selected_operands(Context *context, Op *op, Selection *selection) {
  bool *is_dropped = memory_allocate_zeroed(op->operand_count + 1, sizeof(bool));
  for (size_t i = 0; i < op->operand_count; i++) is_dropped[i] = selects_next(selection);
  op_drop_operands(context, op, is_dropped);
  return is_dropped;
}

void drop_function_results(Context *context, Op *module, Selection *selection) {
  Surgery surgery = surgery_begin(context, module);
  FOR_EACH_NESTED_OP(op, module) {
    Op *function = op_parent(op);
    if (!op_is(op, OP_func_return) || !surgery_may_retype(&surgery, function)) continue;
    bool *is_dropped = drop_selected_operands(context, op, selection);
    if (region_has_one_block(op_region(function, 0)))
      drop_from_attr_list(context, function, "res_attrs", is_dropped);
    free(is_dropped);
  }
  surgery_end(&surgery);
}

void drop_function_arguments(Context *context, Op *module, Selection *selection) {
  Surgery surgery = surgery_begin(context, module);
  FOR_EACH_NESTED_OP(op, module) {
    if (!surgery_may_retype(&surgery, op)) continue;
    Block *entry = op_body(op, 0);
    bool *is_dropped = memory_allocate_zeroed(entry->argument_count + 1, sizeof(bool));
    for (size_t i = 0; i < entry->argument_count; i++)
      is_dropped[i] = value_is_unused(entry->arguments[i]) && selects_next(selection);
    drop_from_attr_list(context, op, "arg_attrs", is_dropped);
    block_erase_arguments(entry, is_dropped);
    free(is_dropped);
  }
  surgery_end(&surgery);
}

static bool takes_any_number(const Op *op) {
  if (op_is(op, OP_func_return)) return false;
  for (size_t i = 0; i < op->def->operand_count; i++)
    if (op->def->operands[i].arity == ARITY_VARIADIC) return true;
  return op_has_trait(op, TRAIT_UNDEFINED);
}

void drop_optional_operands(Context *context, Op *module, Selection *selection) {
  FOR_EACH_NESTED_OP(op, module) {
    if (takes_any_number(op)) free(drop_selected_operands(context, op, selection));
  }
}

static bool may_be_absent(const Op *op, const Name *name) {
  const AttrSpec *spec = op_def_attr(op->def, name_text(name));
  return !spec || spec->is_optional || (spec->fallback && !spec->is_filled);
}

void drop_attributes(Context *context, Op *module, Selection *selection) {
  FOR_EACH_OP_UNDER(op, module) {
    const Attr *attrs = op_all_attrs(context, op);
    for (size_t i = 0; i < dictionary_count(attrs); i++)
      if (may_be_absent(op, attrs->entries[i].name) && selects_next(selection))
        op_set_attr(context, op, attrs->entries[i].name->data, NULL);
  }
}

void flatten_constants(Context *context, Op *module, Selection *selection) {
  FOR_EACH_NESTED_OP(op, module) {
    const Attr *value = op_attr(op, "value");
    if (attr_is(value, ATTR_DENSE) && !value->is_splat && dense_count(value) &&
        selects_next(selection))
      op_set_attr(context, op, "value", dense_splat(context, value->type, dense_at(value, 0)));
  }
}
