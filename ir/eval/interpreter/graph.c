// Running a `tf_executor.graph` that has no loops, where text order is an order of execution.
//
// Only the nodes that a fetch depends on run. The untaken outputs of a switch are dead, and so is
// every node that reads a dead value, up to a merge.
#include "ir/eval/interpreter/frame.h"
#include "ir/eval/number.h"

static bool is_control(const Value *value) { return value->type->dtype == DTYPE_CONTROL; }

// A node's inputs include what the ops in an island take from other nodes.
static void collect_inputs(const Op *node, ValueVector *inputs) {
  inputs->count = 0;
  FOR_EACH_OP_UNDER(op, node) {
    for (size_t i = 0; i < op->operand_count; i++)
      if (value_block(op_operand(op, i)) == node->block) vector_push(inputs, op_operand(op, i));
  }
}

static bool run_island(Frame *frame, const Op *island) {
  TensorVector results = {0};
  bool succeeded = run_region(frame, island, 0, (TensorSpan){0}, &results);
  for (size_t i = 0; succeeded && i < results.count; i++)
    succeeded = frame_set(frame, island, op_result(island, i), results.items[i]);
  tensors_release(&results);
  return succeeded;
}

static bool run_switch(Frame *frame, const Op *node) {
  Tensor *selector = frame_get(frame, op_operand(node, 1));
  if (selector && !(selector = dereferenced(frame->interpreter, node, selector))) return false;
  if (!selector || selector->shape.rank)
    return interpreter_fail(frame->interpreter, node, OUTCOME_ERROR,
                            "the selector is not a scalar");
  size_t taken = (size_t)tensor_get(selector, 0).integer, last = node->result_count - 2;
  return frame_set(frame, node, op_result(node, taken < last ? taken : last),
                   frame_get(frame, op_operand(node, 0)));
}

static Tensor *scalar_of(const Frame *frame, DType dtype) {
  return tensor_allocate(type_scalar(frame->interpreter->eval.context, dtype), &SCALAR, 1, 0);
}

// The operand count if all are dead.
static size_t first_live_operand(const Frame *frame, const Op *merge) {
  size_t index = 0;
  while (index < merge->operand_count &&
         (is_control(op_operand(merge, index)) || !frame_get(frame, op_operand(merge, index))))
    index++;
  return index;
}

static bool run_merge(Frame *frame, const Op *merge) {
  size_t live = first_live_operand(frame, merge);
  Tensor *index = scalar_of(frame, DTYPE_I32);
  tensor_set_integer(index, 0, (int64_t)live);
  bool succeeded =
      frame_set(frame, merge, op_result(merge, 0), frame_get(frame, op_operand(merge, live))) &&
      frame_set(frame, merge, op_result(merge, 1), index);
  tensor_release(index);
  return succeeded;
}

static bool is_dead(const Frame *frame, const Op *node, const ValueVector *inputs) {
  if (op_is(node, OP_tf_executor_ControlTrigger)) return false;
  if (op_is(node, OP_tf_executor_Merge))
    return first_live_operand(frame, node) == node->operand_count;
  for (size_t i = 0; i < inputs->count; i++)
    if (!frame_get(frame, inputs->items[i])) return true;
  return false;
}

static bool run_live_node(Frame *frame, const Op *node) {
  switch (op_code(node)) {
    case OP_tf_executor_island: return run_island(frame, node);
    case OP_tf_executor_Switch:
    case OP_tf_executor__SwitchN: return run_switch(frame, node);
    case OP_tf_executor_Merge: return run_merge(frame, node);
    case OP_tf_executor_ControlTrigger: return true;
    default:
      return interpreter_fail(frame->interpreter, node, OUTCOME_UNSUPPORTED,
                              "loops in graphs are not supported");
  }
}

static bool run_node(Frame *frame, const Op *node, const ValueVector *inputs, Tensor *control) {
  for (size_t i = 0; i < node->result_count; i++) frame_set(frame, node, op_result(node, i), NULL);
  return is_dead(frame, node, inputs) ||
         (run_live_node(frame, node) &&
          frame_set(frame, node, op_result(node, node->result_count - 1), control));
}

// `prints_done` says of each node how many prints are sure to be over when it is. The node that has
// just run started when there were `count_before`.
static void check_order_of_prints(Interpreter *interpreter, const Op *node,
                                  const ValueVector *inputs, size_t count_at_start,
                                  size_t count_before, Map *prints_done) {
  size_t done = count_at_start;
  for (size_t i = 0; i < inputs->count; i++) {
    size_t awaited =
        value_op(inputs->items[i]) ? map_get_number(prints_done, value_op(inputs->items[i])) : 0;
    if (awaited > done) done = awaited;
  }
  if (interpreter->printed.count > count_before) {
    interpreter->has_unordered_prints |= done < count_before;
    done = interpreter->printed.count;
  }
  if (done) map_set_number(prints_done, node, done);
}

static bool fetch(Frame *frame, const Op *op, TensorVector *results) {
  for (size_t i = 0; i < op->operand_count && !is_control(op_operand(op, i)); i++) {
    Tensor *tensor = frame_get(frame, op_operand(op, i));
    if (!tensor)
      return interpreter_fail(frame->interpreter, op, OUTCOME_ERROR, "operand #%zu is dead", i);
    vector_push(results, tensor_retain(tensor));
  }
  return true;
}

bool run_graph(Frame *frame, const Op *graph, TensorVector *results) {
  const Block *body = op_body(graph, 0);
  ValueVector inputs = {0};
  Map needed = {0};
  map_add(&needed, body->last);
  for (const Op *node = body->last; node; node = node->prev) {
    if (!map_has(&needed, node)) continue;
    collect_inputs(node, &inputs);
    for (size_t i = 0; i < inputs.count; i++)
      if (value_op(inputs.items[i])) map_add(&needed, value_op(inputs.items[i]));
  }
  Tensor *control = scalar_of(frame, DTYPE_CONTROL);
  bool succeeded = true;
  Map prints_done = {0};
  size_t count_at_start = frame->interpreter->printed.count;
  for (const Op *node = body->first; succeeded && node != body->last; node = node->next) {
    collect_inputs(node, &inputs);
    size_t count_before = frame->interpreter->printed.count;
    succeeded = !map_has(&needed, node) || run_node(frame, node, &inputs, control);
    check_order_of_prints(frame->interpreter, node, &inputs, count_at_start, count_before,
                          &prints_done);
  }
  tensor_release(control);
  map_free(&needed);
  map_free(&prints_done);
  vector_free(&inputs);
  return succeeded && fetch(frame, body->last, results);
}
