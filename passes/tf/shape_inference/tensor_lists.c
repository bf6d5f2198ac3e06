// The element type of a tensor list, from everything that is ever put in it.
#include "passes/tf/shape_inference/refiner.h"

// A walk over all the lists that derive from a new one.
typedef struct ListWalk {
  Refiner *refiner;
  Value *element_shape;  // as the list was created with
  const Type *element;   // null until something is written
  ValueVector pending;
  Map seen;
} ListWalk;

static bool follow(ListWalk *walk, Value *list) {
  if (map_add(&walk->seen, list)) vector_push(&walk->pending, list);
  return true;
}

static bool note_element(ListWalk *walk, const Type *type) {
  if (!walk->element) walk->element = type;
  return type == walk->element && type_has_static_shape(type);
}

static bool note_stacked_elements(ListWalk *walk, const Type *stack) {
  if (stack->rank < 1) return false;
  IntSpan dims = {stack->dims + 1, (size_t)stack->rank - 1};
  return note_element(walk, type_tensor(walk->refiner->context, dims, stack->element));
}

// The op must keep answering with the shape that the list was created with, whatever its type says.
static bool pin_element_shape(ListWalk *walk, Op *op) {
  Value *answer = op_result(op, 0), *shape = walk->element_shape;
  if (value_is_unused(answer)) return true;
  if (answer->type->element != shape->type->element)
    shape = insert_cast(walk->refiner, op->block, op, op->location, shape, answer->type);
  else if (!retype(walk->refiner, answer, shape->type) && answer->type != shape->type)
    return false;
  if (shape) rewriter_replace_uses(&walk->refiner->rewriter, answer, shape);
  walk->refiner->revision++;
  return shape != NULL;
}

static bool follow_into_loop(ListWalk *walk, const Op *loop, size_t index) {
  return follow(walk, op_body(loop, 0)->arguments[index]) &&
         follow(walk, op_body(loop, 1)->arguments[index]);
}

// Returns false if the use may put an element of another type in the list.
static bool visit_use(ListWalk *walk, const Use *use) {
  Op *op = use->user;
  size_t index = use_index(use);
  switch (op_code(op)) {
    case OP_tf_TensorListPushBack:
      return note_element(walk, tf_tensor_list_push_back_tensor(op)->type) &&
             follow(walk, op_result(op, 0));
    case OP_tf_TensorListSetItem:
      return note_element(walk, tf_tensor_list_set_item_item(op)->type) &&
             follow(walk, op_result(op, 0));
    case OP_tf_TensorListScatterIntoExistingList:
      return note_stacked_elements(walk,
                                   tf_tensor_list_scatter_into_existing_list_tensor(op)->type) &&
             follow(walk, op_result(op, 0));
    case OP_tf_TensorListPopBack:
    case OP_tf_TensorListResize: return follow(walk, op_result(op, 0));
    case OP_tf_Identity:
    case OP_tf_IdentityN:
    case OP_tf_StopGradient: return index < op->result_count && follow(walk, op_result(op, index));
    case OP_tf_WhileRegion: return follow_into_loop(walk, op, index);
    case OP_tf_Yield:
      return index < op_parent(op)->result_count && follow(walk, op_result(op_parent(op), index));
    case OP_tf_TensorListElementShape: return pin_element_shape(walk, op);
    case OP_tf_TensorListConcatV2:
    case OP_tf_TensorListGather:
    case OP_tf_TensorListGetItem:
    case OP_tf_TensorListLength:
    case OP_tf_TensorListStack: return true;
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

bool refine_new_list(Refiner *refiner, Op *op) {
  Context *context = refiner->context;
  bool is_filled = op_is(op, OP_tf_TensorListFromTensor);
  ListWalk walk = {.refiner = refiner, .element_shape = op_operand(op, is_filled)};
  follow(&walk, op_result(op, 0));
  bool is_uniform =
      (!is_filled || note_stacked_elements(&walk, tf_tensor_list_from_tensor_tensor(op)->type)) &&
      visit_all_uses(&walk);
  vector_free(&walk.pending);
  map_free(&walk.seen);
  if (!is_uniform || !walk.element) return false;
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
