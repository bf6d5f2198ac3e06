// A handle that comes out of an op must be one that went in, or its variable cannot be told.
#include "passes/tf/state/lifting/lifting.h"

static Block *body_of(Lifter *lifter, const Op *op, size_t body) {
  return control_body(&lifter->symbols, op, body)->first;
}

static bool is_argument_of(const Value *value, const Block *block) {
  return value->is_argument && value_block(value) == block;
}

static Value *report_untied(Lifter *lifter, const Op *op, size_t result, const Block *body) {
  const Op *func = block_parent(body);
  if (op_has_trait(op, TRAIT_CALL))
    error_at(lifter->context, func->location,
             "unsupported function call: resource return value does not alias an input.");
  else
    op_error(lifter->context, op, "result #%zu not tied to function argument for branch @%s",
             result, symbol_name(func)->data);
  return NULL;
}

static Value *input_of_functions(Lifter *lifter, const Op *op, size_t result) {
  size_t index = result;
  for (size_t i = op_control(op) == CONTROL_LOOP; i < control_body_count(op); i++) {
    const Block *body = body_of(lifter, op, i);
    const Value *returned = op_operand(body->last, result);
    if (!is_argument_of(returned, body)) return report_untied(lifter, op, result, body);
    if (i && returned->index != index) {
      op_error(lifter->context, op,
               "result #%zu is not tied to the same argument across all branches", result);
      return NULL;
    }
    index = returned->index;
  }
  return op_operand(op, control_inputs(op).start + index);
}

// Null if the regions yield different values, or one of their own.
static Value *capture_of_regions(const Op *op, size_t result) {
  Value *yielded = op_operand(op_body(op, 0)->last, result);
  for (size_t i = 1; i < op->region_count; i++)
    if (op_operand(op_body(op, i)->last, result) != yielded) return NULL;
  return value_block(yielded) == op_body(op, 0) ? NULL : yielded;
}

// What a handle was before identities, and before inner loops, which must hand it on unchanged.
static const Value *origin_of(const Value *handle) {
  for (const Op *op = value_op(handle); op; op = value_op(handle)) {
    const Value *source =
        op_control(op) == CONTROL_LOOP ? op_operand(op, handle->index) : forwarded_value(handle);
    if (!source) break;
    handle = source;
  }
  return handle;
}

static bool is_tied(const Op *loop, size_t body, size_t variable) {
  const Block *block = op_body(loop, body);
  size_t place = variable + (body == LOOP_CONDITION);
  if (place >= block->last->operand_count) return true;
  const Value *origin = origin_of(op_operand(block->last, place));
  return origin == block->arguments[variable] || origin == op_operand(loop, variable);
}

Op *capture_loop_handles(Lifter *lifter, Op *loop) {
  bool *is_handle = ARENA_ARRAY(lifter->arena, bool, loop->result_count);
  for (size_t i = 0; i < loop->result_count; i++) {
    Value *handle = op_operand(loop, i);
    is_handle[i] = value_is_resource(handle);
    if (!is_handle[i]) continue;
    if (!is_tied(loop, LOOP_CONDITION, i) || !is_tied(loop, LOOP_BODY, i)) {
      op_error(lifter->context, loop, "Result #%zu is not tied to arg #%zu of the body", i, i);
      return NULL;
    }
    rewriter_place_before(&lifter->rewriter, loop);
    hand_over(lifter, op_result(loop, i), handle);
    for (size_t body = LOOP_CONDITION; body <= LOOP_BODY; body++)
      hand_over(lifter, op_body(loop, body)->arguments[i], handle);
  }
  return loop_drop_variables(&lifter->rewriter, NULL, loop, is_handle);
}

Op *untie_results(Lifter *lifter, Op *op, Recipe *recipe) {
  bool *is_untied = ARENA_ARRAY(lifter->arena, bool, op->result_count), unties_any = false;
  for (size_t i = 0; i < op->result_count; i++) {
    if (!value_is_resource(op_result(op, i))) continue;
    Value *handle =
        op->region_count ? capture_of_regions(op, i) : input_of_functions(lifter, op, i);
    if (!handle && !op->region_count) return NULL;
    if (!handle) continue;
    rewriter_place_before(&lifter->rewriter, op);
    hand_over(lifter, op_result(op, i), handle);
    unties_any = is_untied[i] = true;
    if (!recipe) continue;
    recipe->is_untied[i] = true;
    recipe->sources[i] = op_operand(body_of(lifter, op, 0)->last, i)->index;
  }
  // A loop's variables keep their places.
  if (!unties_any || op_control(op) == CONTROL_LOOP) return op;
  return control_drop_outputs(&lifter->rewriter, &lifter->symbols, op, is_untied);
}
