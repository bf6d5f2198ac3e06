// Moves the first reads of variables before an op, and their last stores after it.
#include "passes/tf/state/lifting/lifting.h"

// One variable, over all the bodies of the op.
typedef struct Slot {
  Value *handle;
  size_t input;          // its place among the inputs of an op with functions
  const Usage **usages;  // for each body; null where it is unused
  const Type *type;      // of its value; null if it is unused
  size_t store_count;
  bool is_read;
  Value *initial;
} Slot;

typedef struct Hoist {
  Lifter *lifter;
  Op *op;
  size_t body_count;
  Region **bodies;
  Usages *usages;
  VECTOR(Slot) slots;  // those that can be lifted
} Hoist;

static bool note_type(const Lifter *lifter, Slot *slot, const Type *accessed) {
  Context *context = lifter->context;
  const Type *resource = type_element(slot->handle->type);
  if (!slot->type)
    slot->type = resource->member_count == 1
                     ? resource->members[0]
                     : type_unranked_tensor(context, type_element(accessed));
  const Type *both = type_meet(context, slot->type, accessed, false);
  if (both && lifter->is_for_xla) slot->type = both;
  return both != NULL;
}

static bool note_usage(const Lifter *lifter, Slot *slot, const Usage *usage) {
  if (usage->is_stuck || usage->is_inner) return false;
  for (size_t i = 0; i < usage->reads.count; i++)
    if (!note_type(lifter, slot, op_result_type(usage->reads.items[i], 0))) return false;
  slot->is_read |= usage->reads.count > 0;
  slot->store_count += usage->store != NULL;
  return !usage->store || note_type(lifter, slot, tf_assign_variable_op_value(usage->store)->type);
}

static void consider(Hoist *hoist, Value *handle, size_t input) {
  Lifter *lifter = hoist->lifter;
  Slot slot = {handle, input, ARENA_ARRAY(lifter->arena, const Usage *, hoist->body_count)};
  for (size_t i = 0; i < hoist->body_count; i++) {
    const Value *inner =
        hoist->op->region_count ? handle : hoist->bodies[i]->first->arguments[input];
    slot.usages[i] = usage_of(lifter, &hoist->usages[i], inner);
    if (hoist->usages[i].is_opaque ||
        (slot.usages[i] && !note_usage(lifter, &slot, slot.usages[i])))
      return;
  }
  vector_push(&hoist->slots, slot);
}

static void find_slots(Hoist *hoist) {
  Segment inputs = control_inputs(hoist->op);
  for (size_t i = 0; !hoist->op->region_count && i < inputs.count; i++)
    if (value_is_resource(op_operand(hoist->op, inputs.start + i)))
      consider(hoist, op_operand(hoist->op, inputs.start + i), i);
  Map seen = {0};
  for (size_t i = 0; i < hoist->op->region_count; i++)
    for (size_t j = 0; j < hoist->usages[i].list.count; j++) {
      const Usage *usage = hoist->usages[i].list.items[j];
      if (!usage->is_stuck && map_add(&seen, usage->identity)) consider(hoist, usage->handle, 0);
    }
  map_free(&seen);
}

static void read_initial_values(Hoist *hoist) {
  Rewriter *rewriter = &hoist->lifter->rewriter;
  bool is_optional = hoist->op->region_count && op_control(hoist->op) != CONTROL_LOOP;
  rewriter_place_before(rewriter, hoist->op);
  for (Slot *slot = hoist->slots.items; slot < hoist->slots.items + hoist->slots.count; slot++)
    if (slot->type && (!is_optional || slot->is_read || slot->store_count < hoist->body_count))
      slot->initial = rewriter_create_value(rewriter, OP_tf_ReadVariableOp, VALUES(slot->handle),
                                            slot->type, NULL);
}

// What a body sees as the variable's first value.
static Value *entering_value(const Hoist *hoist, const Slot *slot, size_t body) {
  bool is_captured =
      hoist->op->region_count && (op_control(hoist->op) != CONTROL_LOOP || !slot->store_count);
  return is_captured ? slot->initial : hoist->bodies[body]->first->arguments[slot->input];
}

// A loop with regions gets new variables; functions take values where they took handles.
static void pass_values_in(Hoist *hoist) {
  Rewriter *rewriter = &hoist->lifter->rewriter;
  ValueVector added = {0};
  for (Slot *slot = hoist->slots.items; slot < hoist->slots.items + hoist->slots.count; slot++) {
    if (!hoist->op->region_count && slot->type) {
      rewriter_set_operand(rewriter, hoist->op, control_inputs(hoist->op).start + slot->input,
                           slot->initial);
      for (size_t i = 0; i < hoist->body_count; i++)
        rewriter_set_type(rewriter, entering_value(hoist, slot, i), slot->type);
    } else if (op_control(hoist->op) == CONTROL_LOOP && slot->store_count) {
      slot->input = hoist->op->operand_count + added.count;
      vector_push(&added, slot->initial);
    }
  }
  if (added.count) hoist->op = loop_add_variables(rewriter, NULL, hoist->op, VALUES_IN(added));
  for (size_t i = 0; i < hoist->op->region_count; i++) hoist->bodies[i] = op_region(hoist->op, i);
  vector_free(&added);
  for (Slot *slot = hoist->slots.items; slot < hoist->slots.items + hoist->slots.count; slot++)
    for (size_t i = 0; i < hoist->body_count; i++)
      replace_reads(hoist->lifter, slot->usages[i], entering_value(hoist, slot, i));
}

static Value *leaving_value(Hoist *hoist, const Slot *slot, size_t body) {
  Value *value = take_store(hoist->lifter, slot->usages[body], entering_value(hoist, slot, body));
  if (hoist->body_count == 1) return value;
  rewriter_place_before(&hoist->lifter->rewriter, hoist->bodies[body]->first->last);
  return rewriter_cast(&hoist->lifter->rewriter, value, slot->type);
}

static void store_after(Hoist *hoist, Op *before, const Slot *slot, Value *value) {
  Rewriter *rewriter = &hoist->lifter->rewriter;
  rewriter_place_in(rewriter, hoist->op->block, before);
  rewriter->location = hoist->op->location;
  rewriter_create(rewriter, OP_tf_AssignVariableOp, VALUES(slot->handle, value), NO_TYPES, NULL);
}

static void pass_values_round(Hoist *hoist) {
  Rewriter *rewriter = &hoist->lifter->rewriter;
  Op *next = hoist->op->next, *exit = hoist->bodies[LOOP_BODY]->first->last;
  for (Slot *slot = hoist->slots.items; slot < hoist->slots.items + hoist->slots.count; slot++) {
    if (hoist->op->region_count ? !slot->store_count : !slot->type) continue;
    rewriter_set_operand(rewriter, exit, slot->input, leaving_value(hoist, slot, LOOP_BODY));
    rewriter_set_type(rewriter, op_result(hoist->op, slot->input), slot->type);
    if (!slot->store_count) continue;
    store_after(hoist, next, slot, op_result(hoist->op, slot->input));
    if (!type_has_static_shape(slot->type) && !hoist->lifter->is_for_xla)
      rewriter_set_attr(rewriter, hoist->op, KEY_shape_invariant, attr_unit(rewriter->context));
  }
}

static void pass_values_out(Hoist *hoist) {
  Lifter *lifter = hoist->lifter;
  ValueSpan *outputs = ARENA_ARRAY(lifter->arena, ValueSpan, hoist->body_count);
  for (size_t i = 0; i < hoist->body_count; i++) {
    Value **values = ARENA_ARRAY(lifter->arena, Value *, hoist->slots.count);
    outputs[i].items = values;
    for (size_t j = 0; j < hoist->slots.count; j++)
      if (hoist->slots.items[j].store_count)
        values[outputs[i].count++] = leaving_value(hoist, &hoist->slots.items[j], i);
  }
  if (!outputs->count) return;
  size_t result = hoist->op->result_count;
  hoist->op = control_add_outputs(&lifter->rewriter, &lifter->symbols, hoist->op, outputs);
  Op *next = hoist->op->next;
  for (Slot *slot = hoist->slots.items; slot < hoist->slots.items + hoist->slots.count; slot++)
    if (slot->store_count) store_after(hoist, next, slot, op_result(hoist->op, result++));
}

static void finish_functions(Hoist *hoist) {
  Lifter *lifter = hoist->lifter;
  for (size_t i = 0; i < hoist->body_count; i++)
    function_update_type(&lifter->rewriter, hoist->bodies[i]->parent);
  bool *is_unused = ARENA_ARRAY(lifter->arena, bool, control_inputs(hoist->op).count);
  for (size_t i = 0; i < hoist->slots.count; i++)
    is_unused[hoist->slots.items[i].input] = !hoist->slots.items[i].type;
  if (op_control(hoist->op) == CONTROL_LOOP)
    loop_drop_variables(&lifter->rewriter, &lifter->symbols, hoist->op, is_unused);
  else
    control_drop_inputs(&lifter->rewriter, &lifter->symbols, hoist->op, is_unused);
}

static bool hoist_slots(Hoist *hoist) {
  bool is_loop = op_control(hoist->op) == CONTROL_LOOP;
  for (size_t i = 0; is_loop && i < hoist->slots.count; i++) {
    const Usage *tested = hoist->slots.items[i].usages[LOOP_CONDITION];
    if (tested && tested->store)
      return op_error(hoist->lifter->context, hoist->op, "found resource write in loop condition.");
  }
  read_initial_values(hoist);
  pass_values_in(hoist);
  if (is_loop)
    pass_values_round(hoist);
  else
    pass_values_out(hoist);
  if (!hoist->op->region_count) finish_functions(hoist);
  return true;
}

bool hoist_variables(Lifter *lifter, Op *op, Recipe *recipe) {
  size_t count = control_body_count(op);
  Hoist hoist = {lifter, op, count, ARENA_ARRAY(lifter->arena, Region *, count),
                 ARENA_ARRAY(lifter->arena, Usages, count)};
  for (size_t i = 0; i < count; i++) {
    hoist.bodies[i] = control_body(&lifter->symbols, op, i);
    hoist.usages[i] = gather_usages(lifter, hoist.bodies[i]->first);
  }
  find_slots(&hoist);
  for (size_t i = 0; recipe && i < hoist.slots.count; i++) {
    const Slot *slot = &hoist.slots.items[i];
    recipe->read_types[slot->input] = slot->type;
    recipe->is_stored[slot->input] = slot->store_count;
    recipe->is_unused[slot->input] = !slot->type;
  }
  if (recipe) recipe->callee = hoist.bodies[0]->parent;
  bool succeeded = !hoist.slots.count || hoist_slots(&hoist);
  for (size_t i = 0; i < count; i++) usages_free(&hoist.usages[i]);
  vector_free(&hoist.slots);
  return succeeded;
}
