// Copying a frame's nodes, in an order that needs few branches.
#include "ir/dialects/control.h"
#include "passes/tf/functionalize/functionalize.h"

Flow flow_of(const Structurer *structurer, Value *value, Guard *frame) {
  const Flow *flow = map_get(&structurer->flows, value);
  return flow ? *flow : (Flow){value, frame, value};
}

void set_flow(Structurer *structurer, const Value *value, Flow flow) {
  map_set(&structurer->flows, value, arena_copy(&structurer->arena, &flow, sizeof flow));
}

void mark_never_live(Structurer *structurer, const Op *node) {
  for (size_t i = 0; i < node->result_count; i++)
    set_flow(structurer, op_result(node, i), (Flow){.guard = structurer->never});
}

static void order_inputs_before(Structurer *structurer, const Op *node, const Guard *guard) {
  ValueVector inputs = {0};
  collect_node_inputs(node, &inputs);
  for (size_t i = 0; i < inputs.count; i++)
    order_before(structurer, flow_of(structurer, inputs.items[i], NULL).guard, guard);
  vector_free(&inputs);
}

Guard *guard_of_inputs(Structurer *structurer, const Op *node, Guard *guard) {
  ValueVector inputs = {0};
  collect_node_inputs(node, &inputs);
  for (size_t i = 0; guard && i < inputs.count; i++)
    guard = guards_together(structurer, guard, flow_of(structurer, inputs.items[i], NULL).guard);
  vector_free(&inputs);
  if (guard && guard != structurer->never) order_inputs_before(structurer, node, guard);
  return guard;
}

static bool copy_island(Structurer *structurer, const Op *island, Guard *guard) {
  Map copies = {0};
  ValueVector inputs = {0};
  collect_node_inputs(island, &inputs);
  for (size_t i = 0; i < inputs.count; i++) {
    Value *input = inputs.items[i];
    if (!type_is_control(input->type))
      map_set(&copies, input, reach(structurer, flow_of(structurer, input, guard).value, guard));
  }
  bool succeeded = !structurer->culprit && go_to(structurer, guard);
  for (const Op *op = op_body(island, 0)->first; succeeded && op->next; op = op->next)
    rewriter_clone(&structurer->rewriter, op, &copies);
  for (size_t i = 0; succeeded && i + 1 < island->result_count; i++) {
    Value *yielded = op_operand(island_yield(island), i), *source = yielded;
    while (value_block(source) == op_body(island, 0) && forwarded_value(source))
      source = forwarded_value(source);
    Value *copy = map_has(&copies, yielded) ? map_get(&copies, yielded) : yielded;
    set_flow(structurer, op_result(island, i),
             (Flow){copy, guard, flow_of(structurer, source, guard).origin});
  }
  vector_free(&inputs);
  map_free(&copies);
  return succeeded;
}

// The node's first input, as its output under `guard`.
static bool hand_on(Structurer *structurer, const Value *output, Guard *guard) {
  Flow flow = flow_of(structurer, op_operand(value_op(output), 0), guard);
  if (flow.value->type->dtype == DTYPE_REF) flow.origin = output;
  flow.value = reach_as(structurer, flow.value, guard, output->type);
  flow.guard = guard;
  set_flow(structurer, output, flow);
  return flow.value != NULL;
}

static bool copy_switch(Structurer *structurer, const Op *node, Guard *guard) {
  Flow predicate = flow_of(structurer, op_operand(node, 1), guard);
  Choice model = {.origin = predicate.origin,
                  .predicate = predicate.value,
                  .side_count = node->result_count - 1,
                  .kind = op_is(node, OP_tf_executor_Switch) ? CHOOSES_BY_FLAG : CHOOSES_BY_INDEX};
  for (size_t i = 0; i < model.side_count; i++) {
    if (value_is_unused(op_result(node, i))) continue;
    Guard *side = guard_on_side(structurer, guard, &model, i);
    if (side == structurer->never)
      set_flow(structurer, op_result(node, i), (Flow){.guard = side});
    else if (!side || !hand_on(structurer, op_result(node, i), side))
      return false;
  }
  return true;
}

// It is live even if its inputs are dead, so it only waits for them.
static bool copy_trigger(Structurer *structurer, const Op *trigger, Guard *frame) {
  order_inputs_before(structurer, trigger, frame);
  bool follows_body = false;
  for (size_t i = 0; i < trigger->operand_count; i++)
    follows_body |= flow_of(structurer, op_operand(trigger, i), frame).guard->part != frame;
  FOR_EACH_USE(use, node_control(trigger))
    if (follows_body && !op_is(use->user, OP_tf_executor_NextIteration_Sink))
      return give_up(structurer, "makes a node wait for the body of its loop, on every test");
  set_flow(structurer, node_control(trigger), (Flow){.guard = frame});
  return true;
}

static bool is_loop_side(const Guard *guard, size_t side) {
  return guard == guard->part && guard->choice && guard->side == side;
}

static bool copy_guarded_node(Structurer *structurer, const Op *node, Guard *guard) {
  switch (op_code(node)) {
    case OP_tf_executor_island: return copy_island(structurer, node, guard);
    case OP_tf_executor_Switch:
    case OP_tf_executor__SwitchN: return copy_switch(structurer, node, guard);
    case OP_tf_executor_LoopCond: {
      Value *result = op_result(node, 0);
      if (guard->choice || guard == structurer->never)
        return give_up(structurer, "does not run on every trip");
      Value *flag = flow_of(structurer, op_operand(node, 0), guard).value;
      set_flow(structurer, result,
               (Flow){reach_as(structurer, flag, guard, result->type), guard, result});
      return !structurer->culprit;
    }
    case OP_tf_executor_Exit:
      return is_loop_side(guard, LOOP_TAIL_SIDE)
                 ? hand_on(structurer, op_result(node, 0), guard)
                 : give_up(structurer, "does not run exactly when its loop ends");
    case OP_tf_executor_NextIteration_Sink:
      return is_loop_side(guard, LOOP_BODY_SIDE) ||
             give_up(structurer, "does not run exactly when its loop goes on");
    default: return give_up(structurer, "is not a node that can be structured");
  }
}

static bool copy_step(Structurer *structurer, const Step *step, Guard *frame) {
  Op *node = step->node;
  structurer->node = node;
  structurer->rewriter.location = node->location;
  if (step->loop) return copy_loop(structurer, step->loop, frame);
  // These came with their loop.
  if (op_is(node, OP_tf_executor_Enter) || variable_enter(node)) return true;
  if (op_is(node, OP_tf_executor_Merge)) return copy_merge(structurer, node, frame);
  if (op_is(node, OP_tf_executor_ControlTrigger)) return copy_trigger(structurer, node, frame);
  Guard *guard = guard_of_inputs(structurer, node, frame);
  if (guard == structurer->never && node->result_count && !op_is(node, OP_tf_executor_LoopCond)) {
    mark_never_live(structurer, node);
    return true;
  }
  if (!guard || !copy_guarded_node(structurer, node, guard)) return false;
  if (node->result_count) set_flow(structurer, node_control(node), (Flow){.guard = guard});
  return true;
}

// A Merge closes a branching, so it waits until nothing else can go in, and inner ones go first.
typedef struct Schedule {
  Structurer *structurer;
  Guard *frame;
  StepVector ready;
  StepVector merges[DEEPEST_STRUCTURE + 1];  // by the depth of their guards
  size_t deepest;
} Schedule;

static void make_ready(Schedule *schedule, Step *step) {
  if (!op_is(step->node, OP_tf_executor_Merge) || variable_enter(step->node)) {
    vector_push(&schedule->ready, step);
    return;
  }
  size_t depth =
      flow_of(schedule->structurer, op_operand(step->node, 0), schedule->frame).guard->depth;
  vector_push(&schedule->merges[depth], step);
  if (depth > schedule->deepest) schedule->deepest = depth;
}

static void release_followers(Schedule *schedule, const Step *step) {
  for (size_t i = 0; i < step->followers.count; i++) {
    Step *follower = step->followers.items[i];
    if (!--follower->awaited && follower->was_passed_over) make_ready(schedule, follower);
  }
}

static bool copy_ready_steps(Schedule *schedule) {
  for (size_t i = 0; i < schedule->ready.count; i++) {
    const Step *step = schedule->ready.items[i];
    if (!copy_step(schedule->structurer, step, schedule->frame)) return false;
    release_followers(schedule, step);
  }
  schedule->ready.count = 0;
  return true;
}

static bool copy_deepest_merges(Schedule *schedule) {
  Structurer *structurer = schedule->structurer;
  StepVector merges = schedule->merges[schedule->deepest];
  schedule->merges[schedule->deepest] = (StepVector){0};
  for (size_t i = 0; i < merges.count && !structurer->culprit; i++)
    copy_step(structurer, merges.items[i], schedule->frame);
  for (size_t i = 0; i < merges.count && !structurer->culprit; i++) {
    const Op *merge = merges.items[i]->node;
    order_inputs_before(structurer, merge, flow_of(structurer, node_control(merge), NULL).guard);
    release_followers(schedule, merges.items[i]);
  }
  vector_free(&merges);
  return !structurer->culprit && copy_ready_steps(schedule);
}

static bool copy_steps(Schedule *schedule, const StepVector *steps) {
  for (size_t i = 0; i < steps->count; i++) {
    steps->items[i]->was_passed_over = true;
    if (!steps->items[i]->awaited) make_ready(schedule, steps->items[i]);
    if (!copy_ready_steps(schedule)) return false;
  }
  while (schedule->deepest || schedule->merges[0].count) {
    if (!schedule->merges[schedule->deepest].count)
      schedule->deepest--;
    else if (!copy_deepest_merges(schedule))
      return false;
  }
  for (size_t i = 0; i < steps->count; i++) {
    schedule->structurer->node = steps->items[i]->node;
    if (steps->items[i]->awaited)
      return give_up(schedule->structurer, "starts a loop that waits for its own end");
  }
  return true;
}

bool copy_frame(Structurer *structurer, Frame *frame, Guard *guard) {
  Schedule schedule = {structurer, guard};
  bool succeeded = copy_steps(&schedule, &frame->steps);
  vector_free(&schedule.ready);
  for (size_t i = 0; i < COUNT_OF(schedule.merges); i++) vector_free(&schedule.merges[i]);
  return succeeded;
}
