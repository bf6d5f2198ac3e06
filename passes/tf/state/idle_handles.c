// Taking handles that nothing uses out of all that carries them.
#include "passes/rewrite/control_edits.h"
#include "passes/tf/state/handle_flow.h"

static bool is_idle(const HandleFlow *flow, const Handle *handle) {
  FOR_EACH_USE(use, handle->value)
    if (!use_carries_handle(flow, use)) return false;
  return !handle->escapes && (handle->label || !handle->is_origin);
}

static void gather(Map *seen, HandleVector *group, const HandleVector *handles) {
  for (size_t i = 0; i < handles->count; i++)
    if (map_add(seen, handles->items[i])) vector_push(group, handles->items[i]);
}

// Handles that are connected share places in signatures, so they all go or all stay.
static Map find_idle_values(const HandleFlow *flow) {
  Map idle = {0}, seen = {0};
  HandleVector group = {0};
  for (size_t i = 0; i < flow->handles.count; i++) {
    if (!flow->handles.items[i]->label || !map_add(&seen, flow->handles.items[i])) continue;
    group.count = 0;
    vector_push(&group, flow->handles.items[i]);
    bool all_are_idle = true;
    for (size_t j = 0; j < group.count; j++) {
      const Handle *handle = group.items[j];
      all_are_idle = all_are_idle && is_idle(flow, handle);
      gather(&seen, &group, &handle->sources);
      gather(&seen, &group, &handle->targets);
    }
    for (size_t j = 0; all_are_idle && j < group.count; j++) map_add(&idle, group.items[j]->value);
  }
  vector_free(&group);
  map_free(&seen);
  return idle;
}

typedef struct Dropper {
  Rewriter *rewriter;
  Map idle;
  Arena scratch;
} Dropper;

// Null if none is idle.
static const bool *idle_among(Dropper *dropper, ValueSpan values) {
  bool *flags = NULL;
  for (size_t i = 0; i < values.count; i++) {
    if (!map_has(&dropper->idle, values.items[i])) continue;
    if (!flags) flags = ARENA_ARRAY(&dropper->scratch, bool, values.count);
    flags[i] = true;
  }
  return flags;
}

static void drop_idle_operands(Dropper *dropper, Op *op) {
  const bool *flags = idle_among(dropper, op_operand_values(op, &dropper->scratch));
  if (!flags) return;
  if (op_has_trait(op, TRAIT_TERMINATOR)) {
    body_drop_results(dropper->rewriter, op_parent_region(op), flags);
  } else if (op_has_bodies(op)) {
    call_drop_inputs(dropper->rewriter, op, flags + control_inputs(op).start);
  } else {
    drop_operands(dropper->rewriter, op, operands_from(op, 0), flags);
  }
}

static void drop_idle_definitions(Dropper *dropper, Op *op) {
  for (size_t i = 0; i < op->region_count; i++) {
    const bool *flags =
        op_body(op, i) ? idle_among(dropper, block_arguments(op_body(op, i))) : NULL;
    if (flags) body_drop_arguments(dropper->rewriter, op_region(op, i), flags);
  }
  Value **results = ARENA_ARRAY(&dropper->scratch, Value *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++) results[i] = op_result(op, i);
  const bool *flags = idle_among(dropper, (ValueSpan){results, op->result_count});
  if (!flags) return;
  if (op_has_bodies(op))
    call_drop_outputs(dropper->rewriter, op, flags);
  else if (op->operand_count)
    drop_results(dropper->rewriter, op, flags);
  else
    rewriter_erase(dropper->rewriter, op);
}

void drop_idle_handles(HandleFlow *flow, Rewriter *rewriter, Op *module) {
  Dropper dropper = {rewriter, find_idle_values(flow)};
  if (dropper.idle.count) {
    FOR_EACH_NESTED_OP(op, module) drop_idle_operands(&dropper, op);
    FOR_EACH_OP_POSTORDER(op, module) drop_idle_definitions(&dropper, op);
  }
  map_free(&dropper.idle);
  arena_free(&dropper.scratch);
}
