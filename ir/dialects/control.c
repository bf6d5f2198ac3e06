#include "ir/dialects/control.h"

#include "ir/core/op_attrs.h"

// The attribute, if the op names its functions in one list.
static const Attr *callee_list(const Op *op) {
  const Attr *first = op_attr(op, op->def->control->callees[0]);
  return attr_is(first, ATTR_ARRAY) ? first : NULL;
}

size_t control_body_count(const Op *op) {
  if (!control_names_functions(op)) return op_has_bodies(op) ? op->region_count : 0;
  return callee_list(op) ? callee_list(op)->count : op->def->control->callee_count;
}

const Attr *control_callee(const Op *op, size_t body) {
  if (!control_names_functions(op)) return NULL;
  return callee_list(op) ? callee_list(op)->items[body]
                         : op_attr(op, op->def->control->callees[body]);
}

Region *control_body(Symbols *symbols, const Op *op, size_t body) {
  if (!control_names_functions(op)) return op_body(op, body) ? op_region(op, body) : NULL;
  const Op *func = symbols ? symbols_resolve(symbols, op, control_callee(op, body)) : NULL;
  return func && op_has_trait(func, TRAIT_FUNCTION) && op_body(func, 0) ? op_region(func, 0) : NULL;
}

Segment control_inputs(const Op *op) {
  const ControlSpec *control = op->def->control;
  return control->input_count ? op_segment(op, control->inputs[0])
                              : (Segment){op->operand_count, 0};
}

size_t control_output_count(const Op *op) { return op_segment(op, (ValueRef){true, 0}).count; }

// An exit of a graph or an island may go on with control edges.
static bool exit_fits(const Op *op, size_t body, const Op *exit) {
  size_t count = control_output_count(op);
  if (!op_has_trait(exit, TRAIT_RETURNS)) return false;
  if (op_control(op) == CONTROL_LOOP && body == LOOP_CONDITION)
    return exit->operand_count == 1 || exit->operand_count == count + 1;
  return op_has_trait(exit, TRAIT_CONTROLS_LAST) ? exit->operand_count >= count
                                                 : exit->operand_count == count;
}

bool control_is_regular(Symbols *symbols, const Op *op) {
  if (!op_has_bodies(op)) return false;
  size_t input_count = control_inputs(op).count, body_count = control_body_count(op);
  if (op_control(op) == CONTROL_LOOP && input_count != control_output_count(op)) return false;
  for (size_t i = 0; i < body_count; i++) {
    const Region *body = control_body(symbols, op, i);
    if (!body || body->first->argument_count != input_count) return false;
    FOR_EACH_BLOCK(block, body) {
      if (!block->last || (block_exit(block) && !exit_fits(op, i, block->last))) return false;
    }
  }
  return body_count > 0;
}

// Handles and variants may differ in what they say that they hold.
static bool have_same_elements(const Type *a, const Type *b) {
  return type_element(a) == type_element(b) ||
         (a->dtype == b->dtype && type_element(a)->kind == TYPE_TF);
}

Segment forwarded_operands(const Value *result) {
  const Op *op = value_op(result);
  for (size_t i = 0; op && i < op->def->forward_count; i++) {
    Segment from = op_segment(op, op->def->forwards[i].from),
            to = op_segment(op, op->def->forwards[i].to);
    if (!segment_contains(to, result->index)) continue;
    if (from.count == to.count) from = (Segment){from.start + result->index - to.start, 1};
    while (from.count && op_operand_type(op, from.start + from.count - 1)->dtype == DTYPE_CONTROL)
      from.count--;
    for (size_t j = 0; j < from.count; j++)
      if (!have_same_elements(op_operand_type(op, from.start + j), result->type))
        return (Segment){0};
    return from;
  }
  return (Segment){0};
}

Value *forwarded_value(const Value *result) {
  Segment sources = forwarded_operands(result);
  return sources.count == 1 ? op_operand(value_op(result), sources.start) : NULL;
}
