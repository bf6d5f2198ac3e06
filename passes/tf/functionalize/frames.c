// Which loop each node is in, and which nodes and loops wait for which.
#include "passes/tf/functionalize/functionalize.h"

void collect_node_inputs(const Op *node, ValueVector *inputs) {
  inputs->count = 0;
  FOR_EACH_OP_UNDER(op, node) {
    for (size_t i = 0; i < op->operand_count; i++) {
      const Op *producer = value_op(op_operand(op, i));
      if (producer && producer->block == node->block &&
          !op_is(producer, OP_tf_executor_NextIteration_Source))
        vector_push(inputs, op_operand(op, i));
    }
  }
}

static Op *merged_node(const Op *merge, Opcode opcode) {
  if (!op_is(merge, OP_tf_executor_Merge) || node_control_operands(merge).start != 2) return NULL;
  for (size_t i = 0; i < 2; i++)
    if (op_is(value_op(op_operand(merge, i)), opcode)) return value_op(op_operand(merge, i));
  return NULL;
}

Op *variable_sink(const Op *merge) {
  const Op *source = merged_node(merge, OP_tf_executor_NextIteration_Source);
  return source ? source_sink(source) : NULL;
}

Op *variable_enter(const Op *merge) {
  Op *enter = variable_sink(merge) ? merged_node(merge, OP_tf_executor_Enter) : NULL;
  return enter && !tf_executor_enter_is_constant(enter) ? enter : NULL;
}

static Frame *frame_create(Structurer *structurer, Frame *parent, Op *enter) {
  Frame *frame = ARENA_NEW(&structurer->arena, Frame);
  *frame = (Frame){parent, parent ? parent->depth + 1 : 0, {enter, frame}};
  vector_push(&structurer->frames, frame);
  vector_push(&structurer->steps, &frame->whole);
  if (parent) vector_push(&parent->steps, &frame->whole);
  return frame;
}

static Frame *frame_entered(Structurer *structurer, Frame *parent, Op *enter) {
  const Attr *name = tf_executor_enter_frame_name_attr(enter);
  if (!map_has(&parent->children, name))
    map_set(&parent->children, name, frame_create(structurer, parent, enter));
  return map_get(&parent->children, name);
}

// Where a node's outputs go, and what its users there wait for.
typedef struct Outlet {
  Frame *frame;
  Step *step;
} Outlet;

// What only the first trip or only later ones have must go to a variable and nowhere else.
static bool feeds_variables_only(const Op *node) {
  FOR_EACH_USE(use, op_result(node, 0))
    if (!variable_enter(use->user)) return false;
  return value_is_unused(node_control(node));
}

static bool note_role(Structurer *structurer, Frame *frame, Op *node) {
  switch (op_code(node)) {
    case OP_tf_executor_Enter:
      vector_push(&frame->enters, node);
      if (frame->depth > DEEPEST_STRUCTURE) return give_up(structurer, "is nested too deeply");
      return tf_executor_enter_is_constant(node) || feeds_variables_only(node) ||
             give_up(structurer, "is neither constant nor the start of a loop's variable");
    case OP_tf_executor_Merge:
      if (variable_enter(node)) vector_push(&frame->variables, node);
      return true;
    case OP_tf_executor_LoopCond:
      if (frame->test) return give_up(structurer, "is the second test of its loop");
      frame->test = node;
      break;
    case OP_tf_executor_Exit:
    case OP_tf_executor_NextIteration_Sink: break;
    default: return true;
  }
  return frame->parent || give_up(structurer, "is in no loop");
}

static bool add_step(Structurer *structurer, Map *outlets, Op *node, const ValueVector *inputs) {
  Frame *frame = structurer->frames.items[0];
  for (size_t i = 0; i < inputs->count; i++) {
    const Outlet *source = map_get(outlets, value_op(inputs->items[i]));
    if (i && source->frame != frame) return give_up(structurer, "has inputs from different loops");
    frame = source->frame;
  }
  Step *step = ARENA_NEW(&structurer->arena, Step), *waiter = step;
  step->node = node;
  if (op_is(node, OP_tf_executor_Enter)) {
    frame = frame_entered(structurer, frame, node);
    waiter = &frame->whole;
  }
  if (!note_role(structurer, frame, node)) return false;
  vector_push(&structurer->steps, step);
  vector_push(&frame->steps, step);
  waiter->awaited += inputs->count;
  for (size_t i = 0; i < inputs->count; i++) {
    const Outlet *source = map_get(outlets, value_op(inputs->items[i]));
    vector_push(&source->step->followers, waiter);
  }
  Outlet outlet = op_is(node, OP_tf_executor_Exit) ? (Outlet){frame->parent, &frame->whole}
                                                   : (Outlet){frame, step};
  map_set(outlets, node, arena_copy(&structurer->arena, &outlet, sizeof outlet));
  return true;
}

Frame *find_frames(Structurer *structurer) {
  Frame *top = frame_create(structurer, NULL, NULL);
  Map outlets = {0};
  ValueVector inputs = {0};
  for (Op *node = op_body(structurer->graph, 0)->first; node->next && !structurer->culprit;
       node = node->next) {
    structurer->node = node;
    collect_node_inputs(node, &inputs);
    if (!op_is(node, OP_tf_executor_NextIteration_Source))
      add_step(structurer, &outlets, node, &inputs);
    else if (!feeds_variables_only(node))
      give_up(structurer, "is not merged with an Enter alone");
  }
  vector_free(&inputs);
  map_free(&outlets);
  return structurer->culprit ? NULL : top;
}
