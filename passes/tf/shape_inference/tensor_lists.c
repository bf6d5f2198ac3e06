// The element type of a tensor list, from everything that is ever put in it.
#include "passes/tf/shape_inference/refiner.h"

// A walk over all the lists that derive from a new one.
typedef struct ListWalk {
  Refiner *refiner;
  Value *element_shape;  // as the list was created with
  const Type *element;   // null until something is written
  ValueVector pending;
  ValueVector blank_shapes;
  ValueVector joined;  // all that flows into a branch's result or a loop's variable with the list
  OpVector questions;  // those that ask for the element shape
  Map seen;
} ListWalk;

static bool follow(ListWalk *walk, Value *list) {
  if (map_add(&walk->seen, list)) vector_push(&walk->pending, list);
  return true;
}

static bool note_element(ListWalk *walk, const Type *type) {
  type = type_without_ref(walk->refiner->context, type);
  if (!walk->element) walk->element = type;
  return type == walk->element && type_has_static_shape(type);
}

static bool note_stacked_elements(ListWalk *walk, const Type *stack) {
  if (stack->rank < 1) return false;
  IntSpan dims = {stack->dims + 1, (size_t)stack->rank - 1};
  return note_element(walk, type_tensor(walk->refiner->context, dims, stack->element));
}

// An op that meets no element makes one of zeros, in the shape that it or the list was given.
static bool note_blank(ListWalk *walk, Value *element_shape) {
  vector_push(&walk->blank_shapes, element_shape);
  return true;
}

static bool follow_into_loop(ListWalk *walk, const Op *loop, size_t index) {
  if (!control_is_regular(NULL, loop)) return false;
  const Op *test = op_body(loop, LOOP_CONDITION)->last;
  vector_push(&walk->joined, op_operand(loop, index));
  vector_push(&walk->joined, op_operand(op_body(loop, LOOP_BODY)->last, index));
  if (condition_forwards(test)) vector_push(&walk->joined, op_operand(test, index + 1));
  return follow(walk, op_body(loop, LOOP_CONDITION)->arguments[index]) &&
         follow(walk, op_body(loop, LOOP_BODY)->arguments[index]) &&
         follow(walk, op_result(loop, index));
}

static bool follow_out_of_region(ListWalk *walk, const Op *exit, size_t index) {
  const Op *parent = op_parent(exit);
  if (op_is(parent, OP_tf_WhileRegion)) {
    bool is_test = exit->block == op_body(parent, LOOP_CONDITION);
    return index >= is_test && follow_into_loop(walk, parent, index - is_test);
  }
  if (op_control(parent) != CONTROL_BRANCH || !control_is_regular(NULL, parent)) return false;
  for (size_t i = 0; i < parent->region_count; i++)
    vector_push(&walk->joined, op_operand(op_body(parent, i)->last, index));
  return follow(walk, op_result(parent, index));
}

// Returns false if the use may put an element of another type in the list.
static bool visit_use(ListWalk *walk, const Use *use) {
  Op *op = use->user;
  size_t index = use_index(use);
  switch (op_code(op)) {
    case OP_tf_TensorListPushBack:
      return index == 0 && note_element(walk, tf_tensor_list_push_back_tensor(op)->type) &&
             follow(walk, op_result(op, 0));
    case OP_tf_TensorListSetItem:
      return index == 0 && note_element(walk, tf_tensor_list_set_item_item(op)->type) &&
             follow(walk, op_result(op, 0));
    case OP_tf_TensorListScatterIntoExistingList:
      return index == 0 &&
             note_stacked_elements(walk,
                                   tf_tensor_list_scatter_into_existing_list_tensor(op)->type) &&
             follow(walk, op_result(op, 0));
    case OP_tf_TensorListPopBack:
      return note_blank(walk, op_operand(op, 1)) && follow(walk, op_result(op, 0));
    case OP_tf_TensorListResize: return follow(walk, op_result(op, 0));
    case OP_tf_Identity:
    case OP_tf_IdentityN:
    case OP_tf_StopGradient: return index < op->result_count && follow(walk, op_result(op, index));
    case OP_tf_WhileRegion: return follow_into_loop(walk, op, index);
    case OP_tf_Yield: return follow_out_of_region(walk, op, index);
    case OP_tf_TensorListElementShape: vector_push(&walk->questions, op); return true;
    case OP_tf_TensorListConcatV2:
    case OP_tf_TensorListStack: return note_blank(walk, op_operand(op, 1));
    case OP_tf_TensorListGather:
    case OP_tf_TensorListGetItem: return note_blank(walk, op_operand(op, 2));
    case OP_tf_TensorListLength: return true;
    default: return false;
  }
}

static bool visit_all_uses(ListWalk *walk) {
  while (walk->pending.count) {
    const Value *list = vector_pop(&walk->pending);
    FOR_EACH_USE(use, list)
      if (!visit_use(walk, use)) return false;
  }
  return true;
}

static bool may_spell_other_shape(const Attr *spelt, const Type *element) {
  if (!dense_is_integer(spelt)) return true;
  if (spelt->type->rank != 1) return false;
  if (dense_count(spelt) != element->rank) return true;
  for (int32_t i = 0; i < element->rank; i++)
    if (dense_int_at(spelt, i) >= 0 && dense_int_at(spelt, i) != element->dims[i]) return true;
  return false;
}

// A list's own shape is checked against each element that is written, so it may be unknown.
static bool blanks_fit(const ListWalk *walk) {
  const Attr *own = known_constant(walk->refiner, walk->element_shape);
  if (own && may_spell_other_shape(own, walk->element)) return false;
  for (size_t i = 0; i < walk->blank_shapes.count; i++)
    if (may_spell_other_shape(known_constant(walk->refiner, walk->blank_shapes.items[i]),
                              walk->element))
      return false;
  return true;
}

// The op must keep answering with the shape that the list was created with, whatever its type says.
static bool pin_element_shape(const ListWalk *walk, Op *op) {
  Value *answer = op_result(op, 0), *shape = walk->element_shape;
  if (value_is_unused(answer)) return true;
  if (answer->type->element != shape->type->element)
    shape = insert_cast(walk->refiner, op->block, op, op->location, shape, answer->type);
  else if (!retype(walk->refiner, answer, shape->type) && answer->type != shape->type)
    return false;
  while (answer->first_use) change_operand(walk->refiner, answer->first_use, shape);
  return true;
}

static bool answer_questions(const ListWalk *walk) {
  // The one who asks may hold another list.
  for (size_t i = 0; walk->questions.count && i < walk->joined.count; i++)
    if (!map_has(&walk->seen, walk->joined.items[i])) return false;
  for (size_t i = 0; i < walk->questions.count; i++)
    if (!pin_element_shape(walk, walk->questions.items[i])) return false;
  return true;
}

bool refine_new_list(Refiner *refiner, Op *op) {
  Context *context = refiner->context;
  bool is_filled = op_is(op, OP_tf_TensorListFromTensor);
  ListWalk walk = {.refiner = refiner, .element_shape = op_operand(op, is_filled)};
  follow(&walk, op_result(op, 0));

  bool is_uniform =
      (!is_filled || note_stacked_elements(&walk, tf_tensor_list_from_tensor_tensor(op)->type)) &&
      visit_all_uses(&walk) && walk.element && blanks_fit(&walk) && answer_questions(&walk);
  vector_free(&walk.blank_shapes);
  vector_free(&walk.joined);
  vector_free(&walk.questions);
  vector_free(&walk.pending);
  map_free(&walk.seen);
  if (!is_uniform) return false;
  const Type *list = type_with_subtypes(context, DTYPE_VARIANT, TYPES(walk.element));
  return refine_to(refiner, op_result(op, 0), type_tensor(context, NO_INTS, list));
}

bool refine_pop_back(Refiner *refiner, Op *op) {
  const Type *list = tf_tensor_list_pop_back_input_handle(op)->type;
  if (list->dtype != DTYPE_VARIANT || list->element->member_count != 1) return false;
  const Type *element = list->element->members[0];
  bool changed = refine_to(refiner, op_result(op, 0), list);
  if (type_element(element) != type_element(op_result_type(op, 1)))
    return refine_with(refiner, op_result(op, 1), element) || changed;
  return refine_to(refiner, op_result(op, 1), element) || changed;
}
