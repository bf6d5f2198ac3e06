#include "passes/rewrite/control_edits.h"

#include "ir/dialects/func/func.h"

static bool is_function_body(const Region *body) {
  return op_has_trait(body->parent, TRAIT_FUNCTION);
}

// Keeps `arg_attrs` or `res_attrs` in step with a list of `count`. `is_dropped` may be null.
static void edit_attr_list(Rewriter *rewriter, Op *op, const char *name, size_t count,
                           const bool *is_dropped, size_t added) {
  const Attr *list = op_attr(op, name);
  if (!attr_is(list, ATTR_ARRAY) || list->count != count) return;
  AttrVector kept = {0};
  for (size_t i = 0; i < count + added; i++)
    if (i >= count || !is_dropped || !is_dropped[i])
      vector_push(&kept, i < count ? list->items[i] : NULL);
  rewriter_set_attr(rewriter, op, name, func_attr_list(rewriter->context, kept.items, kept.count));
  vector_free(&kept);
}

static void edit_input_shapes(Rewriter *rewriter, Op *func, size_t count, const bool *is_dropped,
                              ValueSpan added) {
  const Attr *list = op_attr(func, KEY_tf__input_shapes);
  if (!attr_is(list, ATTR_ARRAY) || list->count != count) return;
  AttrVector kept = {0};
  for (size_t i = 0; i < count; i++)
    if (!is_dropped || !is_dropped[i]) vector_push(&kept, list->items[i]);
  for (size_t i = 0; i < added.count; i++)
    vector_push(&kept, attr_tf_shape(rewriter->context, added.items[i]->type));
  rewriter_set_attr(rewriter, func, KEY_tf__input_shapes,
                    attr_array(rewriter->context, kept.items, kept.count));
  vector_free(&kept);
}

// Edits the inputs or the results of the function that a body belongs to, if it does.
static void edit_signature(Rewriter *rewriter, const Region *body, bool of_results,
                           const bool *is_dropped, ValueSpan added) {
  if (!is_function_body(body)) return;
  Op *func = body->parent;
  TypeSpan sides[2] = {type_inputs(func_type(func)), type_results(func_type(func))};
  TypeVector types = {0};
  for (size_t i = 0; i < sides[of_results].count; i++)
    if (!is_dropped || !is_dropped[i]) vector_push(&types, sides[of_results].items[i]);
  for (size_t i = 0; i < added.count; i++) vector_push(&types, added.items[i]->type);
  edit_attr_list(rewriter, func, of_results ? KEY_res_attrs : KEY_arg_attrs,
                 sides[of_results].count, is_dropped, added.count);
  if (!of_results) edit_input_shapes(rewriter, func, sides[0].count, is_dropped, added);
  sides[of_results] = TYPES_IN(types);
  rewriter_set_function_type(rewriter, func, sides[0], sides[1]);
  vector_free(&types);
}

ValueSpan body_add_arguments(Rewriter *rewriter, Region *body, TypeSpan types) {
  Block *entry = body->first;
  if (!types.count) return NO_VALUES;
  for (size_t i = 0; i < types.count; i++)
    rewriter_add_argument(rewriter, entry, types.items[i], body->parent->location);
  ValueSpan added = {entry->arguments + entry->argument_count - types.count, types.count};
  edit_signature(rewriter, body, false, NULL, added);
  return added;
}

void body_drop_arguments(Rewriter *rewriter, Region *body, const bool *is_dropped) {
  rewriter_erase_arguments(rewriter, body->first, is_dropped);
  edit_signature(rewriter, body, false, is_dropped, NO_VALUES);
}

static bool returns(const Block *block) {
  return block->last && op_has_trait(block->last, TRAIT_RETURNS);
}

// Without the control edges that may end it.
static Segment returned_values(const Op *exit) {
  Segment values = {0, exit->operand_count};
  while (values.count && op_has_trait(exit, TRAIT_CONTROLS_LAST) &&
         op_operand_type(exit, values.count - 1)->dtype == DTYPE_CONTROL)
    values.count--;
  return values;
}

static void add_returned_values(Rewriter *rewriter, Op *exit, ValueSpan values) {
  ValueVector operands = {0};
  size_t position = returned_values(exit).count;
  for (size_t i = 0; i < exit->operand_count + values.count; i++)
    vector_push(&operands, i - position < values.count
                               ? values.items[i - position]
                               : op_operand(exit, i < position ? i : i - values.count));
  rewriter_set_operands(rewriter, exit, VALUES_IN(operands));
  vector_free(&operands);
}

void body_add_results(Rewriter *rewriter, Region *body, ValueSpan values) {
  FOR_EACH_BLOCK(block, body) {
    if (returns(block)) add_returned_values(rewriter, block->last, values);
  }
  edit_signature(rewriter, body, true, NULL, values);
}

void body_drop_results(Rewriter *rewriter, Region *body, const bool *is_dropped) {
  FOR_EACH_BLOCK(block, body) {
    if (returns(block))
      drop_operands(rewriter, block->last, returned_values(block->last), is_dropped);
  }
  edit_signature(rewriter, body, true, is_dropped, NO_VALUES);
}

void function_update_type(Rewriter *rewriter, Op *func) {
  Arena scratch = {0};
  const Block *exit = op_body(func, 0);
  while (exit && !returns(exit)) exit = exit->next;
  rewriter_set_function_type(
      rewriter, func, values_types(block_arguments(op_body(func, 0)), &scratch),
      exit ? op_operand_types(exit->last, &scratch) : type_results(func_type(func)));
  arena_free(&scratch);
}

void control_set_callee(Rewriter *rewriter, Op *op, size_t body, const Name *function) {
  const ControlSpec *control = op->def->control;
  const Attr *reference = attr_symbol_ref(rewriter->context, function);
  const Attr *list = op_attr(op, control->callees[0]);
  if (!attr_is(list, ATTR_ARRAY)) {
    rewriter_set_attr(rewriter, op, control->callees[body], reference);
    return;
  }
  AttrVector callees = {0};
  for (size_t i = 0; i < list->count; i++)
    vector_push(&callees, i == body ? reference : list->items[i]);
  rewriter_set_attr(rewriter, op, control->callees[0],
                    attr_array(rewriter->context, callees.items, callees.count));
  vector_free(&callees);
}

void call_add_inputs(Rewriter *rewriter, Op *op, ValueSpan values) {
  edit_attr_list(rewriter, op, KEY_arg_attrs, control_inputs(op).count, NULL, values.count);
  append_operands(rewriter, op, op->def->control->inputs[0], values);
}

void call_drop_inputs(Rewriter *rewriter, Op *op, const bool *is_dropped) {
  edit_attr_list(rewriter, op, KEY_arg_attrs, control_inputs(op).count, is_dropped, 0);
  drop_operands(rewriter, op, control_inputs(op), is_dropped);
}

Op *call_add_outputs(Rewriter *rewriter, Op *op, TypeSpan types) {
  edit_attr_list(rewriter, op, KEY_res_attrs, control_output_count(op), NULL, types.count);
  return insert_results(rewriter, op, control_output_count(op), types);
}

Op *call_drop_outputs(Rewriter *rewriter, Op *op, const bool *is_dropped) {
  size_t count = control_output_count(op);
  bool *flags = memory_allocate_zeroed(op->result_count, sizeof(bool));
  for (size_t i = 0; i < count; i++) flags[i] = is_dropped[i];
  edit_attr_list(rewriter, op, KEY_res_attrs, count, is_dropped, 0);
  op = drop_results(rewriter, op, flags);
  free(flags);
  return op;
}

// Null if an earlier body of the op is the same function.
static Region *distinct_body(Symbols *symbols, const Op *op, size_t index, Map *seen) {
  Region *body = control_body(symbols, op, index);
  return map_add(seen, body) ? body : NULL;
}

void control_add_inputs(Rewriter *rewriter, Symbols *symbols, Op *op, ValueSpan values) {
  Arena scratch = {0};
  Map seen = {0};
  for (size_t i = 0; i < control_body_count(op); i++) {
    Region *body = distinct_body(symbols, op, i, &seen);
    if (body) body_add_arguments(rewriter, body, values_types(values, &scratch));
  }
  call_add_inputs(rewriter, op, values);
  map_free(&seen);
  arena_free(&scratch);
}

void control_drop_inputs(Rewriter *rewriter, Symbols *symbols, Op *op, const bool *is_dropped) {
  Map seen = {0};
  for (size_t i = control_body_count(op); i-- > 0;) {
    Region *body = distinct_body(symbols, op, i, &seen);
    if (body) body_drop_arguments(rewriter, body, is_dropped);
  }
  call_drop_inputs(rewriter, op, is_dropped);
  map_free(&seen);
}

Op *control_add_outputs(Rewriter *rewriter, Symbols *symbols, Op *op, const ValueSpan *values) {
  Arena scratch = {0};
  Map seen = {0};
  for (size_t i = 0; i < control_body_count(op); i++) {
    Region *body = distinct_body(symbols, op, i, &seen);
    if (body) body_add_results(rewriter, body, values[i]);
  }
  op = call_add_outputs(rewriter, op, values_types(values[0], &scratch));
  map_free(&seen);
  arena_free(&scratch);
  return op;
}

Op *control_drop_outputs(Rewriter *rewriter, Symbols *symbols, Op *op, const bool *is_dropped) {
  Map seen = {0};
  for (size_t i = 0; i < control_body_count(op); i++) {
    Region *body = distinct_body(symbols, op, i, &seen);
    if (body) body_drop_results(rewriter, body, is_dropped);
  }
  map_free(&seen);
  return call_drop_outputs(rewriter, op, is_dropped);
}

static ValueSpan last_arguments(const Region *body, size_t count) {
  return (ValueSpan){body->first->arguments + body->first->argument_count - count, count};
}

static bool forwards_variables(const Region *condition) {
  return !is_function_body(condition) && condition_forwards(condition->first->last);
}

Op *loop_add_variables(Rewriter *rewriter, Symbols *symbols, Op *loop, ValueSpan initial) {
  if (!initial.count) return loop;
  Region *condition = control_body(symbols, loop, LOOP_CONDITION),
         *body = control_body(symbols, loop, LOOP_BODY);
  control_add_inputs(rewriter, symbols, loop, initial);
  if (forwards_variables(condition))
    body_add_results(rewriter, condition, last_arguments(condition, initial.count));
  body_add_results(rewriter, body, last_arguments(body, initial.count));
  Arena scratch = {0};
  loop = call_add_outputs(rewriter, loop, values_types(initial, &scratch));
  arena_free(&scratch);
  return loop;
}

Op *loop_drop_variables(Rewriter *rewriter, Symbols *symbols, Op *loop, const bool *is_dropped) {
  Region *condition = control_body(symbols, loop, LOOP_CONDITION);
  body_drop_results(rewriter, control_body(symbols, loop, LOOP_BODY), is_dropped);
  if (forwards_variables(condition))
    drop_operands(rewriter, condition->first->last, operands_from(condition->first->last, 1),
                  is_dropped);
  control_drop_inputs(rewriter, symbols, loop, is_dropped);
  return call_drop_outputs(rewriter, loop, is_dropped);
}
