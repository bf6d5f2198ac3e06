#include "passes/tf/state/handle_flow.h"

#include "ir/core/effects.h"
#include "ir/dialects/func/func.h"

const char several_labels = 0;

static void add_handle(HandleFlow *flow, Value *value) {
  if (!value_is_resource(value)) return;
  Handle *handle = ARENA_NEW(&flow->arena, Handle);
  *handle = (Handle){.value = value, .is_origin = true};
  map_set(&flow->by_value, value, handle);
  vector_push(&flow->handles, handle);
}

static void add_handles_of(HandleFlow *flow, const Op *op) {
  for (size_t i = 0; i < op->result_count; i++) add_handle(flow, op_result(op, i));
  for (size_t i = 0; i < op->region_count; i++) {
    FOR_EACH_BLOCK(block, op_region(op, i)) {
      for (size_t j = 0; j < block->argument_count; j++) add_handle(flow, block->arguments[j]);
    }
  }
}

static bool join(HandleFlow *flow, const Value *from, const Value *to) {
  Handle *source = handle_of(flow, from), *target = handle_of(flow, to);
  if (!source || !target) return false;
  vector_push(&source->targets, target);
  vector_push(&target->sources, source);
  target->is_origin = false;
  return true;
}

static void carry(HandleFlow *flow, const Use *use, const Value *to) {
  if (join(flow, use->value, to)) map_add(&flow->carriers, use);
}

static void carry_all(HandleFlow *flow, const Op *op, size_t first, ValueSpan targets) {
  for (size_t i = 0; i < targets.count; i++)
    carry(flow, &op->operands[first + i], targets.items[i]);
}

static void carry_exits(HandleFlow *flow, const Region *body, size_t first, ValueSpan targets) {
  FOR_EACH_BLOCK(block, body) {
    if (block_exit(block)) carry_all(flow, block->last, first, targets);
  }
}

static void link_loop(HandleFlow *flow, const Op *loop, ValueSpan outputs) {
  const Region *condition = control_body(&flow->calls.symbols, loop, LOOP_CONDITION);
  const Region *body = control_body(&flow->calls.symbols, loop, LOOP_BODY);
  ValueSpan tested = block_arguments(condition->first), repeated = block_arguments(body->first);
  carry_all(flow, loop, control_inputs(loop).start, tested);
  carry_exits(flow, body, 0, tested);
  if (loop->region_count && condition_forwards(condition->first->last)) {
    carry_exits(flow, condition, 1, repeated);
    carry_exits(flow, condition, 1, outputs);
    return;
  }
  for (size_t i = 0; i < tested.count; i++) {
    join(flow, tested.items[i], repeated.items[i]);
    join(flow, tested.items[i], outputs.items[i]);
  }
}

static void link_bodies(HandleFlow *flow, const Op *op) {
  ValueSpan outputs = {.count = control_output_count(op)};
  Value **results = ARENA_ARRAY(&flow->arena, Value *, outputs.count);
  for (size_t i = 0; i < outputs.count; i++) results[i] = op_result(op, i);
  outputs.items = results;
  if (op_control(op) == CONTROL_LOOP) {
    link_loop(flow, op, outputs);
    return;
  }
  for (size_t i = 0; i < control_body_count(op); i++) {
    const Region *body = control_body(&flow->calls.symbols, op, i);
    carry_all(flow, op, control_inputs(op).start, block_arguments(body->first));
    carry_exits(flow, body, 0, outputs);
  }
}

// It is no call, since its callee sees several requests at once; but handles pass as in one.
static const Block *batched_body(HandleFlow *flow, const Op *op) {
  if (!op_is(op, OP_tf_BatchFunction)) return NULL;
  const CallNode *callee = call_graph_resolve(&flow->calls, op, tf_batch_function_f(op));
  const Block *entry = callee ? op_body(callee->func, 0) : NULL;
  for (size_t i = 0; i < op->result_count; i++)
    if (value_is_resource(op_result(op, i))) return NULL;
  return entry && entry->argument_count == op->operand_count ? entry : NULL;
}

static void link_op(HandleFlow *flow, const Op *op) {
  if (control_is_regular(&flow->calls.symbols, op)) {
    link_bodies(flow, op);
  } else if (batched_body(flow, op)) {
    carry_all(flow, op, 0, block_arguments(batched_body(flow, op)));
  } else if (op_in_dialect(op, DIALECT_tf) && op->operand_count == op->result_count &&
             op_is_effect_free(op)) {
    for (size_t i = 0; i < op->result_count; i++)
      if (forwarded_value(op_result(op, i)) == op_operand(op, i))
        carry(flow, &op->operands[i], op_result(op, i));
  }
}

static bool runs_as_linked(HandleFlow *flow, const Op *user, const Op *func) {
  for (size_t i = 0; op_has_bodies(user) && i < control_body_count(user); i++)
    if (control_body(&flow->calls.symbols, user, i) == op_region(func, 0))
      return control_is_regular(&flow->calls.symbols, user);
  return batched_body(flow, user) == op_body(func, 0);
}

static void open_to_outside(HandleFlow *flow, const CallNode *node) {
  bool is_closed = symbol_is_private(node->func);
  if (func_is_external(node->func)) return;
  for (size_t i = 0; i < node->users.count; i++)
    is_closed = is_closed && runs_as_linked(flow, node->users.items[i], node->func);
  const Block *entry = op_body(node->func, 0);
  for (size_t i = 0; !is_closed && i < entry->argument_count; i++)
    if (handle_of(flow, entry->arguments[i]))
      handle_of(flow, entry->arguments[i])->is_origin = true;
  FOR_EACH_BLOCK(block, op_region(node->func, 0)) {
    for (size_t i = 0; !is_closed && block_exit(block) && i < block->last->operand_count; i++)
      if (handle_of(flow, op_operand(block->last, i)))
        handle_of(flow, op_operand(block->last, i))->escapes = true;
  }
}

void handle_flow_build(HandleFlow *flow, Op *module) {
  *flow = (HandleFlow){.calls = call_graph_build(module, EDGES_OF_REFERENCES)};
  call_graph_find_users(&flow->calls, module);
  FOR_EACH_NESTED_OP(op, module) add_handles_of(flow, op);
  if (!flow->handles.count) return;
  FOR_EACH_NESTED_OP(op, module) link_op(flow, op);
  for (size_t i = 0; i < flow->calls.nodes.count; i++)
    open_to_outside(flow, flow->calls.nodes.items[i]);
}

void handle_flow_free(HandleFlow *flow) {
  for (size_t i = 0; i < flow->handles.count; i++) {
    vector_free(&flow->handles.items[i]->sources);
    vector_free(&flow->handles.items[i]->targets);
  }
  vector_free(&flow->handles);
  map_free(&flow->by_value);
  map_free(&flow->carriers);
  call_graph_free(&flow->calls);
  arena_free(&flow->arena);
}

static void spread_labels(HandleFlow *flow, bool goes_down) {
  HandleVector pending = {0};
  for (size_t i = flow->handles.count; i-- > 0;)
    if (flow->handles.items[i]->label) vector_push(&pending, flow->handles.items[i]);
  while (pending.count) {
    const Handle *handle = vector_pop(&pending);
    const HandleVector *neighbours = goes_down ? &handle->targets : &handle->sources;
    for (size_t i = 0; i < neighbours->count; i++) {
      Handle *next = neighbours->items[i];
      if (next->label && (!goes_down || next->label == handle->label)) continue;
      if (next->label == &several_labels) continue;
      next->label = next->label ? &several_labels : handle->label;
      vector_push(&pending, next);
    }
  }
  vector_free(&pending);
}

void spread_labels_down(HandleFlow *flow) { spread_labels(flow, true); }

void spread_labels_up(HandleFlow *flow) { spread_labels(flow, false); }
