#include "utils/reduce/surgery.h"

#include "ir/core/symbols.h"
#include "ir/core/walk.h"
#include "ir/dialects/func/func.h"

Surgery surgery_begin(Context *context, Op *module) {
  Surgery surgery = {context, module, .gap.is_argument = true};
  AttrVector references = {0};
  FOR_EACH_OP_UNDER(op, module) op_collect_symbol_refs(op, &references);
  for (size_t i = 0; i < references.count; i++) {
    const Attr *reference = references.items[i];
    map_add(&surgery.referenced, reference->name);
    for (size_t j = 0; j < reference->count; j++)
      map_add(&surgery.referenced, reference->items[j]->name);
  }
  vector_free(&references);
  return surgery;
}

bool surgery_is_referenced(const Surgery *surgery, const Op *symbol) {
  return symbol_name(symbol) && map_has(&surgery->referenced, symbol_name(symbol));
}

bool surgery_may_retype(const Surgery *surgery, const Op *op) {
  return op_is(op, OP_func_func) && !func_is_external(op) && !surgery_is_referenced(surgery, op);
}

void op_drop_operands(Context *context, Op *op, const bool *is_dropped) {
  ValueVector kept = {0};
  for (size_t i = 0; i < op->operand_count; i++)
    if (!is_dropped[i]) vector_push(&kept, op_operand(op, i));
  op_set_operands(context, op, VALUES_IN(kept));
  vector_free(&kept);
}

static void drop_uses(Context *context, Value *value) {
  while (value->first_use) {
    Op *user = value->first_use->user;
    bool *is_dropped = memory_allocate(user->operand_count, sizeof(bool));
    for (size_t i = 0; i < user->operand_count; i++) is_dropped[i] = op_operand(user, i) == value;
    op_drop_operands(context, user, is_dropped);
    free(is_dropped);
  }
}

static Value *placeholder(Surgery *surgery, Block *entry, const Type *type) {
  Op *op = map_get(&surgery->placeholders, type);
  if (op && op->block == entry) return op_result(op, 0);
  op = op_create(surgery->context,
                 &(OpSpec){&op_defs[OP_tf_Placeholder], .result_types = TYPES(type)});
  block_insert(entry, entry->first, op);
  map_set(&surgery->placeholders, type, op);
  return op_result(op, 0);
}

void surgery_stand_in(Surgery *surgery, Op *function, Value *value) {
  if (value_is_unused(value)) return;
  if (!function || value->type->dtype == DTYPE_CONTROL) {
    surgery->gap.type = value->type;
    value_replace_uses(value, &surgery->gap);
    return;
  }
  Block *entry = op_body(function, 0);
  value_replace_uses(value, surgery_may_retype(surgery, function)
                                ? block_add_argument(surgery->context, entry, value->type, NOWHERE)
                                : placeholder(surgery, entry, value->type));
}

void surgery_remove(Surgery *surgery, Op *op) {
  vector_push(&surgery->removed, op);
  map_add(&surgery->is_removed, op);
}

static void note_orphans(Surgery *surgery, const Op *removed) {
  FOR_EACH_OP_UNDER(op, removed) {
    for (size_t i = 0; i < op->operand_count; i++) {
      Op *source = value_op(op_operand(op, i));
      if (source && !map_has(&surgery->is_removed, source) && !op_contains(removed, source) &&
          surgery_may_retype(surgery, op_parent(source)))
        vector_push(&surgery->orphans, op_operand(op, i));
    }
  }
}

static void return_orphans(Surgery *surgery) {
  for (size_t i = 0; i < surgery->orphans.count;) {
    Block *block = value_block(surgery->orphans.items[i]);
    bool can_return = region_has_one_block(block->region) && op_is(block->last, OP_func_return);
    ValueVector returned = {0};
    Map seen = {0};
    for (size_t j = 0; can_return && j < block->last->operand_count; j++)
      vector_push(&returned, op_operand(block->last, j));
    for (; i < surgery->orphans.count && value_block(surgery->orphans.items[i]) == block; i++) {
      Value *orphan = surgery->orphans.items[i];
      if (value_is_unused(orphan) && map_add(&seen, orphan)) vector_push(&returned, orphan);
    }
    if (can_return) op_set_operands(surgery->context, block->last, VALUES_IN(returned));
    vector_free(&returned);
    map_free(&seen);
  }
}

// Lengthens `arg_attrs` or `res_attrs` to suit what was added.
static void pad_attr_list(Context *context, Op *function, const char *name, size_t count) {
  const Attr *list = op_attr(function, name);
  if (!list || list->count >= count) return;
  const Attr **items = (const Attr **)memory_allocate(count, sizeof(const Attr *));
  for (size_t i = 0; i < count; i++)
    items[i] = i < list->count ? list->items[i] : dictionary_intern(context, NULL, 0);
  op_set_attr(context, function, name, attr_array(context, items, count));
  free((void *)items);
}

static void retype(Context *context, Op *function) {
  Arena scratch = {0};
  TypeSpan inputs = values_types(block_arguments(op_body(function, 0)), &scratch);
  TypeSpan results = type_results(func_type(function));
  const Op *last = op_region(function, 0)->last->last;
  if (op_is(last, OP_func_return)) results = op_operand_types(last, &scratch);
  pad_attr_list(context, function, "arg_attrs", inputs.count);
  pad_attr_list(context, function, "res_attrs", results.count);
  func_set_type(context, function, type_function(context, inputs, results));
  arena_free(&scratch);
}

void surgery_end(Surgery *surgery) {
  Op **removed = surgery->removed.items;
  for (size_t i = 0; i < surgery->removed.count; i++) note_orphans(surgery, removed[i]);
  for (size_t i = 0; i < surgery->removed.count; i++) op_drop_references(removed[i]);
  for (size_t i = 0; i < surgery->removed.count; i++) {
    for (size_t j = 0; j < removed[i]->result_count; j++)
      surgery_stand_in(surgery, op_enclosing(removed[i], OP_func_func), op_result(removed[i], j));
  }
  drop_uses(surgery->context, &surgery->gap);
  return_orphans(surgery);
  for (size_t i = 0; i < surgery->removed.count; i++) op_erase(surgery->context, removed[i]);
  FOR_EACH_NESTED_OP(op, surgery->module) {
    if (surgery_may_retype(surgery, op)) retype(surgery->context, op);
  }
  map_free(&surgery->referenced);
  map_free(&surgery->placeholders);
  map_free(&surgery->is_removed);
  vector_free(&surgery->orphans);
  vector_free(&surgery->removed);
}
