// A frame becomes a tf.WhileRegion. What enters it as a constant is simply used from outside.
#include "ir/dialects/control.h"
#include "passes/tf/functionalize/functionalize.h"

static bool check_loop(Structurer *structurer, const Frame *loop) {
  if (!loop->test) return give_up(structurer, "starts a loop that has no LoopCond");
  for (size_t i = 0; i < loop->variables.count; i++) {
    const Op *merge = structurer->node = loop->variables.items[i];
    if (!value_is_unused(op_result(merge, 1)))
      return give_up(structurer, "tells a loop's first trip from the others");
    if (op_result_type(merge, 0)->dtype == DTYPE_REF)
      return give_up(structurer, "carries a reference to a variable round a loop");
  }
  structurer->node = loop->whole.node;
  return true;
}

static Value *entering_value(Structurer *structurer, const Op *enter, Guard *outside,
                             const Type *type) {
  Value *value = flow_of(structurer, op_operand(enter, 0), outside).value;
  return reach_as(structurer, value, outside, type);
}

// With blocks that are still empty.
static Op *create_loop(Structurer *structurer, const Frame *loop, Guard *outside) {
  Context *context = structurer->context;
  Rewriter *rewriter = &structurer->rewriter;
  size_t count = loop->variables.count;
  Value **initial = ARENA_ARRAY(&structurer->arena, Value *, count);
  for (size_t i = 0; i < count; i++) {
    const Op *merge = loop->variables.items[i];
    initial[i] =
        entering_value(structurer, variable_enter(merge), outside, op_result_type(merge, 0));
  }
  if (structurer->culprit || !go_to(structurer, outside)) return NULL;
  TypeSpan types = values_types((ValueSpan){initial, count}, &structurer->arena);
  const Attr *attrs =
      DICTIONARY(context, {KEY_shape_invariant, attr_unit(context)},
                 {KEY_parallel_iterations,
                  attr_i64(context, tf_executor_enter_parallel_iterations(loop->whole.node))});
  Op *op = rewriter_create_with_regions(rewriter, OP_tf_WhileRegion, (ValueSpan){initial, count},
                                        types, attrs, 2);
  for (size_t i = 0; i < 2; i++) rewriter_add_block(rewriter, op_region(op, i), NULL, types);
  return op;
}

static bool enter_constants(Structurer *structurer, const Frame *loop, Guard *outside,
                            Guard *head) {
  for (size_t i = 0; i < loop->enters.count; i++) {
    const Op *enter = loop->enters.items[i];
    set_flow(structurer, node_control(enter), (Flow){.guard = head});
    Flow flow = flow_of(structurer, op_operand(enter, 0), outside);
    if (flow.value->type->dtype == DTYPE_REF) flow.origin = op_result(enter, 0);
    flow.guard = head;
    if (tf_executor_enter_is_constant(enter))
      flow.value = entering_value(structurer, enter, outside, op_result_type(enter, 0));
    set_flow(structurer, op_result(enter, 0), flow);
  }
  return !structurer->culprit;
}

static void place_parts(Structurer *structurer, const Frame *loop, Op *op, Choice *test) {
  Block *condition = op_body(op, LOOP_CONDITION), *body = op_body(op, LOOP_BODY);
  place_create(structurer, test->guard, condition);
  Place *in_body = place_create(structurer, &test->sides[LOOP_BODY_SIDE], body);
  Place *in_tail = place_create(structurer, &test->sides[LOOP_TAIL_SIDE], op->block);
  for (size_t i = 0; i < loop->variables.count; i++) {
    const Op *merge = loop->variables.items[i];
    Value *variable = condition->arguments[i];
    set_flow(structurer, op_result(merge, 0), (Flow){variable, test->guard, op_result(merge, 0)});
    set_flow(structurer, node_control(merge), (Flow){.guard = test->guard});
    map_set(&in_body->copies, variable, body->arguments[i]);
    map_set(&in_tail->copies, variable, op_result(op, i));
  }
}

static bool yield_from(Structurer *structurer, Guard *part, ValueSpan values) {
  if (structurer->culprit) return false;
  close_inner_branchings(structurer, part->place);
  go_to(structurer, part);
  rewriter_create(&structurer->rewriter, OP_tf_Yield, values, NO_TYPES, NULL);
  return true;
}

static bool end_bodies(Structurer *structurer, const Frame *loop, const Op *op, Choice *test) {
  Context *context = structurer->context;
  Guard *head = test->guard, *body = &test->sides[LOOP_BODY_SIDE];
  Value **next = ARENA_ARRAY(&structurer->arena, Value *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++) {
    const Op *sink = structurer->node = variable_sink(loop->variables.items[i]);
    Flow flow = flow_of(structurer, tf_executor_next_iteration_sink_input(sink), head);
    if (!guard_is_within(flow.guard, head)) return give_up(structurer, "belongs to another loop");
    next[i] = reach_as(structurer, flow.value, body, op_result_type(op, i));
  }
  Value *flag = reach_as(structurer, flow_of(structurer, op_result(loop->test, 0), head).value,
                         head, type_tensor(context, NO_INTS, type_scalar(context, DTYPE_I1)));
  structurer->rewriter.location = op->location;
  return yield_from(structurer, body, (ValueSpan){next, op->result_count}) &&
         yield_from(structurer, head, VALUES(flag));
}

// What leaves the loop is live when the loop runs at all.
static void leave(Structurer *structurer, const Frame *loop, Guard *outside) {
  for (size_t i = 0; i < loop->steps.count; i++) {
    const Op *exit = loop->steps.items[i]->node;
    if (!op_is(exit, OP_tf_executor_Exit)) continue;
    Value *result = op_result(exit, 0);
    Flow flow = flow_of(structurer, result, NULL);
    if (outside == structurer->never || flow.guard == structurer->never) {
      mark_never_live(structurer, exit);
      continue;
    }
    set_flow(structurer, result, (Flow){flow.value, outside, result});
    set_flow(structurer, node_control(exit), (Flow){.guard = outside});
  }
}

bool copy_loop(Structurer *structurer, Frame *loop, Guard *outer_frame) {
  if (!check_loop(structurer, loop)) return false;
  Guard *outside = outer_frame;
  // The second round orders all inputs before the guard that the first has found.
  for (size_t i = 0; outside && i < 2 * loop->enters.count; i++)
    outside = guard_of_inputs(structurer, loop->enters.items[i % loop->enters.count], outside);
  if (!outside) return false;
  if (outside == structurer->never) {
    leave(structurer, loop, outside);
    return true;
  }
  Guard *head = guard_of_frame(structurer, outside);
  Choice model = {.origin = op_result(loop->test, 0), .side_count = 2, .kind = CHOOSES_TO_LOOP};
  Choice *test = choice_under(structurer, head, &model);
  if (!test || !enter_constants(structurer, loop, outside, head)) return false;
  Op *op = create_loop(structurer, loop, outside);
  if (!op) return false;
  place_parts(structurer, loop, op, test);
  if (!copy_frame(structurer, loop, head) || !end_bodies(structurer, loop, op, test)) return false;
  close_inner_branchings(structurer, test->sides[LOOP_TAIL_SIDE].place);
  leave(structurer, loop, outside);
  return true;
}
