// --tf-tensor-array-ops-decomposition: a tensor array becomes a local variable that holds its
// buffer, and so does each of its gradients.
#include "passes/tf/containers/decomposition.h"

// A scatter of more elements is one op, and not a few for each.
enum { MOST_UNROLLED_ELEMENTS = 64 };

// Null if the attribute gives no rank.
static const Type *type_with_shape(Context *context, const Attr *shape, const Type *element) {
  if (!attr_is(shape, ATTR_TF_SHAPE) || shape->is_unranked) return NULL;
  return type_tensor(context, (IntSpan){shape->ints, shape->count}, element);
}

// The type of one of the elements that lie side by side in `batch`.
static const Type *element_of_batch(Context *context, const Type *batch) {
  return batch->rank > 0 ? buffer_element_type(context, batch)
                         : type_unranked_tensor(context, batch->element);
}

static const Type *accessed_type(Context *context, const Op *user) {
  if (op_is(user, OP_tf_TensorArrayWriteV3)) return tf_tensor_array_write_v3_value(user)->type;
  if (op_is(user, OP_tf_TensorArrayScatterV3))
    return element_of_batch(context, tf_tensor_array_scatter_v3_value(user)->type);
  if (!op_is(user, OP_tf_TensorArrayGatherV3)) return NULL;
  const Type *element = element_of_batch(context, op_result_type(user, 0));
  return type_has_static_shape(element)
             ? element
             : type_with_shape(context, op_attr(user, KEY_element_shape), element->element);
}

static Lowering lower_array(Decomposition *decomposition, Op *op) {
  Context *context = decomposition->context;
  Rewriter *rewriter = &decomposition->rewriter;
  if (tf_tensor_array_v3_dynamic_size(op))
    return lowering_outcome(op_error(context, op, "dynamic size is not supported"));
  const Type *element =
      type_with_shape(context, op_attr(op, KEY_element_shape), tf_tensor_array_v3_dtype(op));
  if (!element || !type_has_static_shape(element))
    element = find_element_type(decomposition, op_result(op, 0), accessed_type);
  if (!element) return lowering_outcome(op_error(context, op, "unknown element shape"));
  const Type *type = buffer_type_for(context, op, tf_tensor_array_v3_size(op), element);
  if (!type) return LOWERING_FAILED;
  Value *zeros = buffer_of_zeros(rewriter, type), *variable = local_variable_create(rewriter, type);
  local_variable_write(rewriter, variable, zeros);
  replace_by_container(decomposition, op_result(op, 0), (Decomposed){variable});
  // The flow only ordered the ops, which the variable now does.
  const Type *flow = type_tensor(context, NO_INTS, type_scalar(context, DTYPE_F32));
  return replace_by_value(
      decomposition, op_result(op, 1),
      rewriter_create_constant(rewriter, OP_tf_Const, dense_splat_of_int(context, flow, 0), flow));
}

// A gradient lives as long as its array, so one that starts in a branch or a loop moves out of it.
static void widen_scope(Decomposition *decomposition, const Decomposed *array, Gradient *gradient) {
  Op *first = value_op(gradient->variable);
  if (!first || first->block == value_block(array->head)) return;
  Op *holder = op_ancestor_in(first, value_block(array->head)->region);
  if (holder->block != value_block(array->head)) holder = value_block(array->head)->last;
  Rewriter mover = {decomposition->context, holder->block, holder};
  for (Op *op = first, *end = gradient->last_op->next, *next = NULL; op != end; op = next) {
    next = op->next;
    rewriter_move(&mover, op);
  }
}

static bool is_only_written(const Op *user) {
  if (!op_is(user, OP_tf_TensorArrayGradV3)) return false;
  FOR_EACH_USE(use, op_result(user, 0)) {
    if (!op_is(use->user, OP_tf_TensorArrayWriteV3)) return false;
  }
  return true;
}

static Value *find_gradient(Decomposition *decomposition, Decomposed *array, const Attr *source,
                            Op *user) {
  for (Gradient *gradient = array->gradients; gradient; gradient = gradient->next) {
    if (gradient->source != source) continue;
    widen_scope(decomposition, array, gradient);
    return gradient->variable;
  }
  if (array->passed_to) return bodies_add_gradient(decomposition, array, source);
  Rewriter *rewriter = &decomposition->rewriter;
  rewriter_place_before(rewriter, user);
  const Type *type = local_variable_type(array->head);
  Gradient gradient = {source, local_variable_create(rewriter, type), .next = array->gradients};
  gradient.last_op =
      local_variable_write(rewriter, gradient.variable, buffer_of_zeros(rewriter, type));
  array->gradients = arena_copy(decomposition->arena, &gradient, sizeof gradient);
  container_add(decomposition, (Decomposed){gradient.variable, .accumulates = true});
  if (!is_only_written(user)) widen_scope(decomposition, array, array->gradients);
  return gradient.variable;
}

static Lowering pass_flow(Decomposition *decomposition, const Op *op) {
  return replace_by_value(decomposition, op_result(op, op->result_count - 1),
                          op_operand(op, op->operand_count - 1));
}

static Lowering lower_gradient(Decomposition *decomposition, Op *op, Decomposed *array) {
  rewriter_replace_uses(&decomposition->rewriter, op_result(op, 0),
                        find_gradient(decomposition, array, op_attr(op, KEY_source), op));
  return pass_flow(decomposition, op);
}

static Lowering lower_read(Decomposition *decomposition, Op *op, Decomposed *array) {
  Rewriter *rewriter = &decomposition->rewriter;
  Value *buffer = local_variable_read(rewriter, array->head);
  Value *position = create_position(rewriter, tf_tensor_array_read_v3_index(op));
  return replace_by_value(decomposition, op_result(op, 0), buffer_get(rewriter, buffer, position));
}

static Lowering lower_write(Decomposition *decomposition, Op *op, Decomposed *array) {
  Rewriter *rewriter = &decomposition->rewriter;
  Value *element = tf_tensor_array_write_v3_value(op);
  Value *buffer = local_variable_read(rewriter, array->head);
  if (!buffer_check_element(decomposition->context, op, buffer->type, element->type))
    return LOWERING_FAILED;
  Value *position = create_position(rewriter, tf_tensor_array_write_v3_index(op));
  Value *old = array->accumulates ? buffer_get_row(rewriter, buffer, position) : NULL;
  Value *row = buffer_make_row(rewriter, buffer->type, element);
  if (old) row = create_accumulation(rewriter, row, old);
  local_variable_write(rewriter, array->head, buffer_set_row(rewriter, buffer, position, row));
  return pass_flow(decomposition, op);
}

static Lowering lower_concat(Decomposition *decomposition, Op *op, Decomposed *array) {
  Context *context = decomposition->context;
  Rewriter *rewriter = &decomposition->rewriter;
  const Type *type = local_variable_type(array->head);
  if (type->rank < 2) return lowering_outcome(op_error(context, op, "cannot concat scalars"));
  IntSpan element = type_dims(buffer_element_type(context, type));
  int64_t *dims = arena_copy(decomposition->arena, element.items, element.count * sizeof(int64_t));
  dims[0] *= buffer_capacity(type);
  Value *joined = create_reshape(rewriter, local_variable_read(rewriter, array->head),
                                 (IntSpan){dims, element.count});
  const Type *lengths =
      type_tensor(context, INTS(buffer_capacity(type)), type_scalar(context, DTYPE_I64));
  if (replace_by_value(decomposition, op_result(op, 0), joined) != LOWERING_DONE)
    return LOWERING_FAILED;
  return replace_by_value(
      decomposition, op_result(op, 1),
      rewriter_create_constant(rewriter, OP_tf_Const,
                               dense_splat_of_int(context, lengths, type->dims[1]), lengths));
}

static bool splits_evenly(const Op *split, const Type *buffer) {
  const Attr *lengths = value_constant(tf_tensor_array_split_v3_lengths(split));
  if (buffer->rank < 2) return false;
  return !dense_is_integer(lengths) || !dense_count(lengths) ||
         (lengths->is_splat && dense_int_at(lengths, 0) == buffer->dims[1]);
}

// An element of a plain array is written once, and is zero until then. So adding does for both
// kinds of array, here and in a scatter.
static Lowering lower_split(Decomposition *decomposition, Op *op, Decomposed *array) {
  Rewriter *rewriter = &decomposition->rewriter;
  const Type *type = local_variable_type(array->head);
  if (!splits_evenly(op, type))
    return lowering_outcome(
        op_error(decomposition->context, op, "does not split into the shape of the elements"));
  Value *parts = create_reshape(rewriter, tf_tensor_array_split_v3_value(op), type_dims(type));
  Value *buffer = local_variable_read(rewriter, array->head);
  local_variable_write(rewriter, array->head, create_accumulation(rewriter, buffer, parts));
  return pass_flow(decomposition, op);
}

static Lowering lower_size(Decomposition *decomposition, Op *op, Decomposed *array) {
  int64_t size = buffer_capacity(local_variable_type(array->head));
  return replace_by_value(decomposition, op_result(op, 0),
                          create_i32_scalar(&decomposition->rewriter, size));
}

static Lowering lower_gather(Decomposition *decomposition, Op *op, Decomposed *array) {
  Rewriter *rewriter = &decomposition->rewriter;
  return replace_by_value(decomposition, op_result(op, 0),
                          buffer_gather(rewriter, local_variable_read(rewriter, array->head),
                                        tf_tensor_array_gather_v3_indices(op)));
}

static Value *scatter_one_by_one(Rewriter *rewriter, Value *buffer, Value *indices,
                                 Value *elements) {
  Context *context = rewriter->context;
  const Type *row = buffer_type_of(context, 1, buffer_element_type(context, buffer->type));
  Value *row_shape = create_i32_vector(rewriter, type_dims(row));
  for (int64_t i = 0; i < indices->type->dims[0]; i++) {
    Value *position = buffer_get_run(rewriter, indices, i, 1);
    Value *old = buffer_get_row(rewriter, buffer, position);
    Value *added = rewriter_create_value(
        rewriter, OP_tf_Slice, VALUES(elements, create_constant_start(rewriter, row, i), row_shape),
        row, NULL);
    buffer = buffer_set_row(rewriter, buffer, position, create_accumulation(rewriter, old, added));
  }
  return buffer;
}

static Lowering lower_scatter(Decomposition *decomposition, Op *op, Decomposed *array) {
  Context *context = decomposition->context;
  Rewriter *rewriter = &decomposition->rewriter;
  Value *indices = tf_tensor_array_scatter_v3_indices(op);
  Value *elements = tf_tensor_array_scatter_v3_value(op);
  Value *buffer = local_variable_read(rewriter, array->head);
  if (!buffer_check_element(context, op, buffer->type, element_of_batch(context, elements->type)))
    return LOWERING_FAILED;
  int64_t first = 0, count = indices->type->rank == 1 ? indices->type->dims[0] : DYNAMIC;
  if (count == buffer_capacity(buffer->type) && indices_are_run(indices, buffer->type, &first))
    buffer = create_accumulation(rewriter, buffer, elements);
  else if (count != DYNAMIC && count <= MOST_UNROLLED_ELEMENTS)
    buffer = scatter_one_by_one(rewriter, buffer, indices, elements);
  else
    buffer = buffer_scatter(rewriter,
                            array->accumulates ? OP_tf_TensorScatterAdd : OP_tf_TensorScatterUpdate,
                            buffer, indices, elements);
  local_variable_write(rewriter, array->head, buffer);
  return pass_flow(decomposition, op);
}

static Lowering lower_close(Decomposition *decomposition, Op *op, Decomposed *array) {
  return LOWERING_DONE;
}

typedef Lowering ArrayLowering(Decomposition *decomposition, Op *op, Decomposed *array);

static ArrayLowering *access_lowering(const Op *op) {
  switch (op_code(op)) {
    case OP_tf_TensorArrayCloseV3: return lower_close;
    case OP_tf_TensorArrayConcatV3: return lower_concat;
    case OP_tf_TensorArrayGatherV3: return lower_gather;
    case OP_tf_TensorArrayGradV3: return lower_gradient;
    case OP_tf_TensorArrayReadV3: return lower_read;
    case OP_tf_TensorArrayScatterV3: return lower_scatter;
    case OP_tf_TensorArraySizeV3: return lower_size;
    case OP_tf_TensorArraySplitV3: return lower_split;
    case OP_tf_TensorArrayWriteV3: return lower_write;
    default: return NULL;
  }
}

static Lowering lower_array_op(Decomposition *decomposition, Op *op) {
  if (op_is(op, OP_tf_TensorArrayV3)) return lower_array(decomposition, op);
  ArrayLowering *lower = access_lowering(op);
  if (!lower) return LOWERING_NOT_MINE;
  Decomposed *array = container_operand(decomposition, op, 0);
  return array ? lower(decomposition, op, array) : LOWERING_FAILED;
}

static bool run_decompose_arrays(PassRun *run, Op *module) {
  static const ContainerKind arrays = {"tensor array", "tensorarray", .hides_callees = true,
                                       .lower = lower_array_op, .gradient = find_gradient};
  return decompose_containers(run, module, &arrays);
}

const Pass tf_tensor_array_ops_decomposition_pass = {
    .name = "tf-tensor-array-ops-decomposition",
    .summary = "Turn tensor arrays of a known size into local variables",
    .anchor = OP_builtin_module,
    .options = decomposition_options,
    .run = run_decompose_arrays,
};
