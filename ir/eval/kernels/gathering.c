// Kernels that read or write rows at given indices.
#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/reductions.h"
#include "ir/eval/kernels/scalar.h"

// The tensor as a matrix, whose rows are told apart by its first `axis_count` axes.
static Tensor *as_rows(Evaluation *eval, Tensor *x, int64_t axis_count) {
  return tensor_reshape(eval, x,
                        SHAPE(shape_product(&x->shape, 0, axis_count),
                              shape_product(&x->shape, axis_count, x->shape.rank)));
}

static void require_leading_axes(Evaluation *eval, const Tensor *x, const Shape *of,
                                 int64_t count) {
  bool match = x->shape.rank >= count;
  for (int64_t axis = 0; match && axis < count; axis++)
    match = x->shape.dims[axis] == of->dims[axis];
  REQUIRE(eval, match, "the shape %s does not start like %s", shape_text(eval, &x->shape),
          shape_text(eval, of));
}

static Tensor *gather(Evaluation *eval, Tensor *x, Tensor *indices, int64_t axis,
                      int64_t batch_rank) {
  require_leading_axes(eval, indices, &x->shape, batch_rank);
  Shape shape = {0};
  shape_extend(eval, &shape, &x->shape, 0, axis);
  shape_extend(eval, &shape, &indices->shape, batch_rank, indices->shape.rank);
  shape_extend(eval, &shape, &x->shape, axis + 1, x->shape.rank);
  IntSpan all = tensor_ints(eval, indices);
  if (!batch_rank) return tensor_reshape(eval, tensor_take(eval, x, axis, all), shape);

  int64_t size = x->shape.dims[axis], per_batch = shape_product(&x->shape, batch_rank, axis);
  int64_t picks = shape_product(&indices->shape, batch_rank, indices->shape.rank);
  int64_t count = size_product(eval, shape_product(&x->shape, 0, axis), picks);
  int64_t *rows = scratch_array(eval, count, sizeof *rows);
  for (int64_t i = 0; i < count; i++) {
    int64_t outer = i / picks, index = all.items[outer / per_batch * picks + i % picks];
    rows[i] = outer * size + checked_index(eval, index, size);
  }
  Tensor *taken = tensor_take(eval, as_rows(eval, x, axis + 1), 0, (IntSpan){rows, (size_t)count});
  return tensor_reshape(eval, taken, shape);
}

void kernel_gather(Evaluation *eval) {
  Tensor *x = operand(eval, 0), *indices = operand(eval, 1);
  int64_t batch_rank = op_int_attr(eval->op, "batch_dims");
  if (batch_rank < 0) batch_rank += indices->shape.rank;
  int64_t axis = eval->operands.count > 2 ? int_operand(eval, 2) : batch_rank;
  axis = resolve_axis(eval, axis, x->shape.rank);
  REQUIRE(eval, batch_rank >= 0 && batch_rank <= axis, "batch_dims is out of range");
  evaluation_yield(eval, gather(eval, x, indices, axis, batch_rank));
}

// Index vectors into the leading axes of a tensor, as row numbers.
typedef struct RowIndices {
  IntSpan rows;
  int64_t depth;  // the axes that a vector indexes
  Shape picked;   // the shape of all the rows together
} RowIndices;

// TensorFlow carries on past a bad index if the op says so, which is therefore no failure.
static int64_t index_under_policy(Evaluation *eval, int64_t index, int64_t size) {
  if ((index < 0 || index >= size) &&
      text_is(op_string_attr(eval->op, "bad_indices_policy"), "IGNORE"))
    evaluation_give_up(eval, "ignoring an index that is out of range is not supported");
  return checked_index(eval, index, size);
}

static RowIndices resolve_indices(Evaluation *eval, const Tensor *indices, const Shape *whole) {
  int64_t last = indices->shape.rank - 1;
  REQUIRE(eval, last >= 0 && whole->rank && indices->shape.dims[last] <= whole->rank,
          "the indices do not match the tensor's rank");
  RowIndices resolved = {.depth = indices->shape.dims[last]};
  int64_t count = shape_product(&indices->shape, 0, last);
  int64_t *rows = scratch_array(eval, count, sizeof *rows);
  for (int64_t i = 0; i < count; i++)
    for (int64_t axis = 0; axis < resolved.depth; axis++) {
      int64_t index = tensor_get(indices, i * resolved.depth + axis).integer;
      rows[i] = rows[i] * whole->dims[axis] + index_under_policy(eval, index, whole->dims[axis]);
    }
  REQUIRE(eval, !count || shape_product(whole, 0, whole->rank), "an empty tensor is indexed");
  resolved.rows = (IntSpan){rows, (size_t)count};
  shape_extend(eval, &resolved.picked, &indices->shape, 0, last);
  shape_extend(eval, &resolved.picked, whole, resolved.depth, whole->rank);
  return resolved;
}

void kernel_gather_nd(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  RowIndices indices = resolve_indices(eval, operand(eval, 1), &x->shape);
  Tensor *rows = tensor_take(eval, as_rows(eval, x, indices.depth), 0, indices.rows);
  evaluation_yield(eval, tensor_reshape(eval, rows, indices.picked));
}

// Combines the rows of `updates` with these rows of `into`, or with OP_UNKNOWN replaces them.
// A negative row is skipped.
static void scatter(Evaluation *eval, Opcode combiner, Tensor *into, IntSpan rows,
                    Tensor *updates) {
  require_same_element(eval, into, updates);
  evaluation_spend(eval, 1, updates->count);
  int64_t width = rows.count ? updates->count / (int64_t)rows.count : 0;
  for (int64_t i = 0; i < (int64_t)rows.count; i++) {
    if (rows.items[i] < 0) continue;
    int64_t at = rows.items[i] * width;
    if (combiner == OP_UNKNOWN) tensor_copy_run(into, at, updates, i * width, width);
    for (int64_t j = 0; combiner != OP_UNKNOWN && j < width; j++)
      tensor_set(into, at + j,
                 scalar_binary(eval, combiner, into->element, tensor_get(into, at + j),
                               tensor_get(updates, i * width + j)));
  }
}

static Opcode combiner_of(const Op *op) {
  switch (op_code(op)) {
    case OP_tf_TensorScatterUpdate: return OP_UNKNOWN;
    case OP_tf_TensorScatterSub: return OP_tf_Sub;
    case OP_tf_TensorScatterMax:
    case OP_tf_UnsortedSegmentMax: return OP_tf_Maximum;
    case OP_tf_TensorScatterMin:
    case OP_tf_UnsortedSegmentMin: return OP_tf_Minimum;
    case OP_tf_SegmentProd:
    case OP_tf_UnsortedSegmentProd: return OP_tf_Mul;
    default: return OP_tf_AddV2;
  }
}

static void scatter_nd(Evaluation *eval, Tensor *result, const Tensor *index_vectors,
                       Tensor *updates) {
  if (index_vectors->shape.rank < 2) evaluation_give_up(eval, "the indices must be a matrix");
  RowIndices indices = resolve_indices(eval, index_vectors, &result->shape);
  REQUIRE(eval, indices.depth && shape_equal(&indices.picked, &updates->shape),
          "the updates do not match the indices");
  scatter(eval, combiner_of(eval->op), result, indices.rows, updates);
  evaluation_yield(eval, result);
}

void kernel_scatter_nd(Evaluation *eval) {
  Tensor *updates = numeric_operand(eval, 1);
  scatter_nd(eval, tensor_new(eval, updates->element, shape_operand(eval, 2)), operand(eval, 0),
             updates);
}

void kernel_tensor_scatter(Evaluation *eval) {
  if (op_is(eval->op, OP_tf_TensorScatterMax) || op_is(eval->op, OP_tf_TensorScatterMin)) {
    ordered_operand(eval, 0);
    ordered_operand(eval, 2);
  }
  scatter_nd(eval, tensor_copy(eval, operand(eval, 0)), operand(eval, 1), operand(eval, 2));
}

// Sorted segments are counted by their last id.
static int64_t segment_count(Evaluation *eval, IntSpan ids) {
  if (eval->operands.count > 2) return int_operand(eval, 2);
  ranked_operand(eval, 1, 1);
  for (size_t i = 0; i < ids.count; i++)
    REQUIRE(eval, ids.items[i] >= (i ? ids.items[i - 1] : 0), "the segment ids are not sorted");
  return ids.count ? size_sum(eval, ids.items[ids.count - 1], 1) : 0;
}

void kernel_segment_reduction(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0), *id_tensor = operand(eval, 1);
  require_leading_axes(eval, x, &id_tensor->shape, id_tensor->shape.rank);
  IntSpan ids = tensor_ints(eval, id_tensor);
  Shape shape = SHAPE(segment_count(eval, ids));
  shape_extend(eval, &shape, &x->shape, id_tensor->shape.rank, x->shape.rank);
  for (size_t i = 0; i < ids.count; i++)
    if (ids.items[i] >= 0) checked_index(eval, ids.items[i], shape.dims[0]);
  Opcode combiner = combiner_of(eval->op);
  if (combiner == OP_tf_Maximum || combiner == OP_tf_Minimum) ordered_operand(eval, 0);
  Tensor *result = tensor_new(eval, x->element, shape);
  Number identity = finite_identity(combiner, x->element);
  for (int64_t i = 0; i < result->count; i++) tensor_set(result, i, identity);
  scatter(eval, combiner, result, ids, x);
  evaluation_yield(eval, result);
}

void kernel_dynamic_stitch(Evaluation *eval) {
  size_t count = eval->operands.count / 2;
  Shape shape = SHAPE(0);
  const Tensor *first = operand(eval, count);
  shape_extend(eval, &shape, &first->shape, operand(eval, 0)->shape.rank, first->shape.rank);
  for (size_t i = 0; i < count; i++) {
    IntSpan rows = ints_operand(eval, i);
    for (size_t j = 0; j < rows.count; j++)
      if (checked_index(eval, rows.items[j], INT32_MAX) >= shape.dims[0])
        shape.dims[0] = rows.items[j] + 1;
  }
  Tensor *result = tensor_new(eval, first->element, shape);
  for (size_t i = 0; i < count; i++) {
    Shape expected = operand(eval, i)->shape;
    shape_extend(eval, &expected, &shape, 1, shape.rank);
    Tensor *data = operand(eval, count + i);
    REQUIRE(eval, shape_equal(&expected, &data->shape), "the data do not match the indices");
    scatter(eval, OP_UNKNOWN, result, ints_operand(eval, i), data);
  }
  evaluation_yield(eval, result);
}

void kernel_dynamic_partition(Evaluation *eval) {
  Tensor *x = operand(eval, 0), *id_tensor = operand(eval, 1);
  require_leading_axes(eval, x, &id_tensor->shape, id_tensor->shape.rank);
  IntSpan ids = tensor_ints(eval, id_tensor);
  Shape shape = SHAPE(id_tensor->count);
  shape_extend(eval, &shape, &x->shape, id_tensor->shape.rank, x->shape.rank);
  int64_t part_count = eval->op->result_count;
  int64_t *rows = scratch_array(eval, id_tensor->count, sizeof *rows);
  evaluation_spend(eval, part_count, id_tensor->count);
  for (int64_t part = 0; part < part_count; part++) {
    size_t count = 0;
    for (size_t i = 0; i < ids.count; i++)
      if (checked_index(eval, ids.items[i], part_count) == part) rows[count++] = (int64_t)i;
    evaluation_yield(eval,
                     tensor_take(eval, tensor_reshape(eval, x, shape), 0, (IntSpan){rows, count}));
  }
}

void kernel_one_hot(Evaluation *eval) {
  Tensor *indices = tensor_cast(eval, operand(eval, 0), element_of(eval, DTYPE_I64));
  int64_t rank = indices->shape.rank, axis = op_int_attr(eval->op, "axis");
  axis = axis == -1 ? rank : checked_index(eval, axis, rank + 1);
  Shape along = SHAPE(int_operand(eval, 1)), across = indices->shape;
  while (along.rank <= rank - axis) shape_append(eval, &along, 1);
  shape_insert_axis(eval, &across, axis, 1);
  Tensor *classes = tensor_new(eval, indices->element, along);
  for (int64_t i = 0; i < classes->count; i++) tensor_set_integer(classes, i, i);
  Tensor *is_hot = tensor_binary(eval, OP_tf_Equal, tensor_reshape(eval, indices, across), classes);
  evaluation_yield(
      eval, tensor_select(eval, is_hot, ranked_operand(eval, 2, 0), ranked_operand(eval, 3, 0)));
}
