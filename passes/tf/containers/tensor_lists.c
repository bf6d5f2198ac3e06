// --tf-tensor-list-ops-decomposition: a tensor list becomes two values, its buffer and its size.
#include "passes/tf/containers/decomposition.h"

// From the type of the new list, or else from its constant `element_shape`; null if not static.
static const Type *list_element_type(Context *context, const Op *op) {
  const Type *variant = op_result_type(op, 0)->element;
  if (variant->member_count != 1) return NULL;
  const Type *element = variant->members[0];
  if (type_has_static_shape(element)) return element;
  const Attr *shape = value_constant(op_operand(op, 0));
  IntVector dims = {0};
  bool is_static =
      dense_is_integer(shape) && shape->type->rank == 1 && attr_read_ints(shape, &dims);
  for (size_t i = 0; i < dims.count; i++) is_static &= dims.items[i] >= 0;
  element = is_static ? type_tensor(context, INTS_IN(dims), element->element) : NULL;
  vector_free(&dims);
  return element;
}

static Lowering lower_new_list(Decomposition *decomposition, Op *op) {
  Rewriter *rewriter = &decomposition->rewriter;
  const Type *element = list_element_type(decomposition->context, op);
  if (!element)
    return lowering_outcome(
        op_error(decomposition->context, op, "unknown tensor list element shape"));
  const Type *type = buffer_type_for(decomposition->context, op, op_operand(op, 1), element);
  if (!type) return LOWERING_FAILED;
  Decomposed list = {buffer_of_zeros(rewriter, type),
                     .is_full = op_is(op, OP_tf_TensorListReserve)};
  list.size = list.is_full ? create_position(rewriter, op_operand(op, 1))
                           : create_i32_vector(rewriter, INTS(0));
  return replace_by_container(decomposition, op_result(op, 0), list);
}

// Each list needs a head of its own.
static Value *create_identity(Rewriter *rewriter, Value *value) {
  return rewriter_create_value(rewriter, OP_tf_Identity, VALUES(value), value->type, NULL);
}

static Lowering lower_from_tensor(Decomposition *decomposition, Op *op) {
  Value *tensor = tf_tensor_list_from_tensor_tensor(op);
  if (!type_has_static_shape(tensor->type) || !tensor->type->rank)
    return lowering_outcome(
        op_error(decomposition->context, op, "TensorListFromTensorOp input has unknown shape."));
  Decomposed list = {create_identity(&decomposition->rewriter, tensor), .is_full = true};
  list.size = create_i32_vector(&decomposition->rewriter, INTS(buffer_capacity(tensor->type)));
  return replace_by_container(decomposition, op_result(op, 0), list);
}

static Lowering refuse(Decomposition *decomposition, const Op *op, const char *reason) {
  return lowering_outcome(error_at(decomposition->context, op->location, "%s", reason));
}

static Lowering lower_push(Decomposition *decomposition, Op *op, Decomposed list) {
  Rewriter *rewriter = &decomposition->rewriter;
  Value *element = tf_tensor_list_push_back_tensor(op);
  if (list.is_full) return refuse(decomposition, op, "cannot push on a fixed-size tensor list");
  if (!buffer_check_element(decomposition->context, op, list.head->type, element->type))
    return LOWERING_FAILED;
  list.head = buffer_set(rewriter, list.head, list.size, element);
  list.size = create_step(rewriter, OP_tf_AddV2, list.size);
  return replace_by_container(decomposition, op_result(op, 0), list);
}

static Lowering lower_pop(Decomposition *decomposition, Op *op, Decomposed list) {
  Rewriter *rewriter = &decomposition->rewriter;
  list.head = create_identity(rewriter, list.head);
  list.size = create_step(rewriter, OP_tf_Sub, list.size);
  list.is_full = false;
  replace_by_container(decomposition, op_result(op, 0), list);
  return replace_by_value(decomposition, op_result(op, 1),
                          buffer_get(rewriter, list.head, list.size));
}

static Lowering lower_get(Decomposition *decomposition, Op *op, Decomposed list) {
  Rewriter *rewriter = &decomposition->rewriter;
  Value *position = create_position(rewriter, tf_tensor_list_get_item_index(op));
  return replace_by_value(decomposition, op_result(op, 0),
                          buffer_get(rewriter, list.head, position));
}

// Whether some of the indices are known to lie past the buffer.
static bool overruns(const Value *indices, const Type *buffer) {
  const Attr *constant = value_constant(indices);
  for (size_t i = 0; dense_is_integer(constant) && i < constant->count; i++)
    if (dense_int_at(constant, (int64_t)i) >= buffer_capacity(buffer)) return true;
  return false;
}

static Lowering lower_set(Decomposition *decomposition, Op *op, Decomposed list) {
  Rewriter *rewriter = &decomposition->rewriter;
  Value *element = tf_tensor_list_set_item_item(op), *index = tf_tensor_list_set_item_index(op);
  if (tf_tensor_list_set_item_resize_if_index_out_of_bounds(op) &&
      (!list.is_full || !value_constant(index) || overruns(index, list.head->type)))
    return refuse(decomposition, op, "cannot set an item that may resize its tensor list");
  if (!buffer_check_element(decomposition->context, op, list.head->type, element->type))
    return LOWERING_FAILED;
  list.head = buffer_set(rewriter, list.head, create_position(rewriter, index), element);
  return replace_by_container(decomposition, op_result(op, 0), list);
}

static Lowering lower_scatter(Decomposition *decomposition, Op *op, Decomposed list) {
  Value *indices = tf_tensor_list_scatter_into_existing_list_indices(op);
  if (!list.is_full || overruns(indices, list.head->type))
    return refuse(decomposition, op, "cannot scatter where that may resize the tensor list");
  list.head = buffer_scatter(&decomposition->rewriter, OP_tf_TensorScatterUpdate, list.head,
                             indices, tf_tensor_list_scatter_into_existing_list_tensor(op));
  return replace_by_container(decomposition, op_result(op, 0), list);
}

static Lowering lower_length(Decomposition *decomposition, Op *op, Decomposed list) {
  Rewriter *rewriter = &decomposition->rewriter;
  return replace_by_value(decomposition, op_result(op, 0),
                          list.is_full
                              ? create_i32_scalar(rewriter, buffer_capacity(list.head->type))
                              : create_reshape(rewriter, list.size, NO_INTS));
}

static Lowering lower_element_shape(Decomposition *decomposition, Op *op, Decomposed list) {
  Context *context = decomposition->context;
  const Type *buffer = list.head->type;
  const Type *type = type_tensor(context, INTS(buffer->rank - 1), op_result_type(op, 0)->element);
  return replace_by_value(
      decomposition, op_result(op, 0),
      rewriter_create_constant(&decomposition->rewriter, OP_tf_Const,
                               dense_from_ints(context, type, buffer->dims + 1), type));
}

static Lowering lower_gather(Decomposition *decomposition, Op *op, Decomposed list) {
  return replace_by_value(
      decomposition, op_result(op, 0),
      buffer_gather(&decomposition->rewriter, list.head, tf_tensor_list_gather_indices(op)));
}

// A buffer that is a list's head cannot also be a plain tensor, since its users would take it for
// the list. So it goes through an Identity, which is bypassed when the walk is over.
static Lowering lower_stack(Decomposition *decomposition, Op *op, Decomposed list) {
  Rewriter *rewriter = &decomposition->rewriter;
  if (!list.is_full && op_result_type(op, 0) != list.head->type)
    return replace_by_value(decomposition, op_result(op, 0),
                            buffer_prefix(rewriter, list.head, list.size));
  Value *plain = create_identity(rewriter, list.head);
  vector_push(&decomposition->stand_ins, value_op(plain));
  return replace_by_value(decomposition, op_result(op, 0), plain);
}

// AddN and ZerosLike, which work on each element.
static Lowering lower_elementwise(Decomposition *decomposition, Op *op, Decomposed list) {
  for (size_t i = 1; i < op->operand_count; i++) {
    const Decomposed *other = container_operand(decomposition, op, i);
    if (!other) return LOWERING_FAILED;
    if (other->head->type != list.head->type)
      return refuse(decomposition, op, "cannot add tensor lists of different shapes");
  }
  list.head = rewriter_create_value(&decomposition->rewriter, op_code(op),
                                    op_operand_values(op, decomposition->arena), list.head->type,
                                    op_all_attrs(decomposition->context, op));
  return replace_by_container(decomposition, op_result(op, 0), list);
}

typedef Lowering ListLowering(Decomposition *decomposition, Op *op, Decomposed list);

static ListLowering *access_lowering(Decomposition *decomposition, const Op *op) {
  switch (op_code(op)) {
    case OP_tf_AddN:
    case OP_tf_ZerosLike:
      return container_find(decomposition, op_operand(op, 0)) ? lower_elementwise : NULL;
    case OP_tf_TensorListElementShape: return lower_element_shape;
    case OP_tf_TensorListGather: return lower_gather;
    case OP_tf_TensorListGetItem: return lower_get;
    case OP_tf_TensorListLength: return lower_length;
    case OP_tf_TensorListPopBack: return lower_pop;
    case OP_tf_TensorListPushBack: return lower_push;
    case OP_tf_TensorListScatterIntoExistingList: return lower_scatter;
    case OP_tf_TensorListSetItem: return lower_set;
    case OP_tf_TensorListStack: return lower_stack;
    default: return NULL;
  }
}

static Lowering lower_list_op(Decomposition *decomposition, Op *op) {
  if (op_is(op, OP_tf_EmptyTensorList) || op_is(op, OP_tf_TensorListReserve))
    return lower_new_list(decomposition, op);
  if (op_is(op, OP_tf_TensorListFromTensor)) return lower_from_tensor(decomposition, op);
  ListLowering *lower = access_lowering(decomposition, op);
  if (!lower) return LOWERING_NOT_MINE;
  const Decomposed *list = container_operand(decomposition, op, 0);
  return list ? lower(decomposition, op, *list) : LOWERING_FAILED;
}

static bool run_decompose_lists(PassRun *run, Op *module) {
  static const ContainerKind lists = {"tensor list", "tensorlist", .is_value = true,
                                      .hides_callees = true, .lower = lower_list_op};
  return decompose_containers(run, module, &lists);
}

const Pass tf_tensor_list_ops_decomposition_pass = {
    .name = "tf-tensor-list-ops-decomposition",
    .summary = "Turn tensor lists of a known capacity into a tensor and a size",
    .anchor = OP_builtin_module,
    .options = decomposition_options,
    .run = run_decompose_lists,
};
