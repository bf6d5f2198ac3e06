// A Merge of the sides of a choice, which may be Merges of further sides in turn.
#include <stdlib.h>

#include "passes/tf/functionalize/functionalize.h"

typedef struct Input {
  Guard *guard;
  Value *value;  // null to stand for its own index
  size_t index;
  size_t side;  // of the choice at hand
} Input;

typedef struct Inputs {
  Input *items;
  size_t count;
} Inputs;

static int compare_sides(const void *a, const void *b) {
  size_t x = ((const Input *)a)->side, y = ((const Input *)b)->side;
  return (x > y) - (x < y);
}

static Guard *shared_guard(Inputs inputs) {
  Guard *shared = inputs.items[0].guard;
  for (size_t i = 1; i < inputs.count; i++)
    while (!guard_is_within(inputs.items[i].guard, shared)) shared = shared->parent;
  return shared;
}

// The one choice under `guard` that tells the inputs apart, or null. Sorts them by its sides.
static Choice *sort_by_choice(Inputs inputs, const Guard *guard) {
  Choice *choice = NULL;
  for (Input *input = inputs.items; input < inputs.items + inputs.count; input++) {
    const Guard *side = input->guard;
    while (side && side->parent != guard) side = side->parent;
    if (!side || (choice && side->choice != choice)) return NULL;
    choice = side->choice;
    input->side = side->side;
  }
  qsort(inputs.items, inputs.count, sizeof(Input), compare_sides);
  return choice && choice->kind != CHOOSES_TO_LOOP ? choice : NULL;
}

static Value *take_input(Structurer *structurer, const Input *input, const Type *type) {
  if (input->value) return reach_as(structurer, input->value, input->guard, type);
  Context *context = structurer->context;
  const Type *scalar = type_tensor(context, NO_INTS, type_element(type));
  if (!go_to(structurer, input->guard)) return NULL;
  const Attr *index = dense_splat_of_float(context, scalar, (double)input->index);
  return rewriter_create_constant(&structurer->rewriter, OP_tf_Const, index, type);
}

// The value of whichever input is live, given that exactly one is whenever `guard` holds.
static Value *select_input(Structurer *structurer, Inputs inputs, Guard *guard, const Type *type) {
  if (inputs.count == 1 && inputs.items->guard == guard)
    return take_input(structurer, inputs.items, type);
  Choice *choice = sort_by_choice(inputs, guard);
  if (!choice) {
    give_up(structurer, "does not join one value from each side of a predicate");
    return NULL;
  }
  Value **values = ARENA_ARRAY(&structurer->arena, Value *, choice->side_count);
  Input *next = inputs.items, *end = next + inputs.count;
  for (size_t side = 0; side < choice->side_count; side++) {
    Inputs own = {next};
    for (; next < end && next->side == side; next++) own.count++;
    values[side] = select_input(structurer, own, &choice->sides[side], type);
    if (!values[side]) return NULL;
  }
  if (!go_to(structurer, choice->sides)) return NULL;
  for (size_t side = 0; side < choice->side_count; side++) {
    Value *value = reach(structurer, values[side], &choice->sides[side]);
    vector_push(&choice->open->sides[side].yields, value);
  }
  return add_result(structurer, choice->open, type);
}

bool copy_merge(Structurer *structurer, Op *merge, Guard *frame) {
  size_t count = node_control_operands(merge).start;
  Inputs inputs = {ARENA_ARRAY(&structurer->arena, Input, count)};
  for (size_t i = 0; i < count; i++) {
    Flow flow = flow_of(structurer, op_operand(merge, i), frame);
    if (flow.guard != structurer->never)
      inputs.items[inputs.count++] = (Input){flow.guard, flow.value, i};
  }
  if (!inputs.count) {
    mark_never_live(structurer, merge);
    return true;
  }
  Guard *guard = shared_guard(inputs);
  for (Value *result = merge->results; result != node_control(merge); result++) {
    if (result->index && value_is_unused(result)) continue;
    Value *value = select_input(structurer, inputs, guard, result->type);
    if (!value) return false;
    set_flow(structurer, result, (Flow){value, guard, result});
    for (size_t i = 0; i < inputs.count; i++) inputs.items[i].value = NULL;
  }
  set_flow(structurer, node_control(merge), (Flow){.guard = guard});
  return true;
}
