#include "passes/tf/layout/formats.h"

static const FormatUse format_uses[] = {
    {OP_tf_BiasAdd, {0, 1}, 1, {0}},
    {OP_tf_Conv2D, {0, 1}, 1, {0}},
    {OP_tf_Conv2DBackpropFilter, {0, 0}, 2, {0, 2}},
    {OP_tf_Conv2DBackpropInput, {0, 1}, 1, {2}},
    {OP_tf_FusedBatchNormGradV3, {0, 1}, 2, {0, 1}},
    {OP_tf_FusedBatchNormV3, {0, 1}, 1, {0}},
    {OP_tf_MaxPool, {0, 1}, 1, {0}},
};

// The attributes with numbers for each axis.
static const struct {
  const char *name;
  size_t width;
} axis_lists[] = {{KEY_dilations, 1}, {KEY_explicit_paddings, 2}, {KEY_ksize, 1}, {KEY_strides, 1}};

static bool gives_image(const Op *op) {
  const Attr *order = op_is(op, OP_tf_Transpose) ? value_constant(op_operand(op, 1)) : NULL;
  return op_is(op, OP_tf_Conv2D) || op_is(op, OP_tf_Conv2DBackpropInput) ||
         op_is(op, OP_tf_DepthwiseConv2dNative) ||
         (dense_is_integer(order) && dense_count(order) == 4);
}

// Only a BiasAdd takes other ranks.
static bool is_image(const Op *user, const Value *value) {
  if (value->type->rank != UNRANKED) return value->type->rank == 4;
  return !op_is(user, OP_tf_BiasAdd) || gives_image(value_op(value));
}

static bool fits_format_use(const Op *op, const FormatUse *use) {
  for (size_t i = 0; i < use->operand_count; i++)
    if (!is_image(op, op_operand(op, use->operands[i]))) return false;
  for (size_t i = 0; i < COUNT_OF(axis_lists); i++) {
    const Attr *list = op_attr(op, axis_lists[i].name);
    if (list && (!attr_is_array_of(list, ATTR_INTEGER) ||
                 (list->count && list->count != 4 * axis_lists[i].width)))
      return false;
  }
  int32_t rank = op_result_type(op, 0)->rank;
  return (rank == 4 || rank == UNRANKED) &&
         (op_is_channels_last(op) || text_is(op_string_attr(op, KEY_data_format), "NCHW"));
}

const FormatUse *op_format_use(const Op *op) {
  for (size_t i = 0; i < COUNT_OF(format_uses); i++)
    if (op_is(op, format_uses[i].opcode))
      return fits_format_use(op, &format_uses[i]) ? &format_uses[i] : NULL;
  return NULL;
}

IntSpan order_to_format(bool is_channels_last) {
  static const int64_t to_nhwc[] = {0, 2, 3, 1}, to_nchw[] = {0, 3, 1, 2};
  return (IntSpan){is_channels_last ? to_nhwc : to_nchw, 4};
}

void op_switch_format(Rewriter *rewriter, Op *op, bool writes_defaults, Arena *arena) {
  Context *context = rewriter->context;
  bool is_channels_last = !op_is_channels_last(op);
  IntSpan order = order_to_format(is_channels_last);
  if (op_format_use(op)->results.count)
    rewriter_set_type(rewriter, op_result(op, 0),
                      permute_type(context, op_result_type(op, 0), order, arena));
  rewriter_set_attr(rewriter, op, KEY_data_format,
                    attr_string(context, text_of(is_channels_last ? "NHWC" : "NCHW")));
  for (size_t i = 0; i < COUNT_OF(axis_lists); i++) {
    const char *name = axis_lists[i].name;
    if (!(writes_defaults ? op_attr_or_default(context, op, name) : op_attr(op, name))) continue;
    IntSpan list = op_ints_attr(op, name, arena);
    if (list.count) list = permute_ints(list, order, axis_lists[i].width, arena);
    rewriter_set_attr(rewriter, op, name, attr_i64_array(context, list));
  }
}

static bool has_rank(const Type *type, size_t rank) {
  return type->rank == UNRANKED || (size_t)type->rank == rank;
}

IntSpan transpose_order(const Op *op, Arena *arena) {
  const Attr *constant = op_is(op, OP_tf_Transpose) ? value_constant(op_operand(op, 1)) : NULL;
  if (!dense_is_integer(constant) || constant->type->rank != 1 ||
      (constant->is_splat && dense_count(constant) > 1))
    return NO_INTS;
  size_t rank = (size_t)dense_count(constant);
  if (!has_rank(op_operand_type(op, 0), rank) || !has_rank(op_result_type(op, 0), rank))
    return NO_INTS;
  int64_t *order = ARENA_ARRAY(arena, int64_t, rank);
  bool *is_taken = ARENA_ARRAY(arena, bool, rank);
  for (size_t i = 0; i < rank; i++) {
    order[i] = dense_int_at(constant, (int64_t)i);
    if ((uint64_t)order[i] >= rank || is_taken[order[i]]) return NO_INTS;
    is_taken[order[i]] = true;
  }
  return (IntSpan){order, rank};
}

IntSpan order_inverse(IntSpan order, Arena *arena) {
  int64_t *inverse = ARENA_ARRAY(arena, int64_t, order.count);
  for (size_t i = 0; i < order.count; i++) inverse[order.items[i]] = (int64_t)i;
  return (IntSpan){inverse, order.count};
}

bool orders_equal(IntSpan a, IntSpan b) {
  return a.count && a.count == b.count && memcmp(a.items, b.items, a.count * sizeof(int64_t)) == 0;
}

IntSpan permute_ints(IntSpan list, IntSpan order, size_t width, Arena *arena) {
  int64_t *permuted = ARENA_ARRAY(arena, int64_t, list.count);
  for (size_t i = 0; i < list.count; i++)
    permuted[i] = list.items[(size_t)order.items[i / width] * width + i % width];
  return (IntSpan){permuted, list.count};
}

const Type *permute_type(Context *context, const Type *type, IntSpan order, Arena *arena) {
  if (!type_is_ranked(type)) return type;
  return type_tensor(context, permute_ints(type_dims(type), order, 1, arena), type->element);
}

Value *create_transpose(Rewriter *rewriter, Value *value, Value *order, const Type *type) {
  return rewriter_create_value(rewriter, OP_tf_Transpose, VALUES(value, order), type, NULL);
}

static bool is_other_user(const Use *use, const void *op) { return use->user != op; }

void transpose_for_users(Rewriter *rewriter, Value *result, Value *order, const Type *type) {
  Value *transposed = create_transpose(rewriter, result, order, type);
  rewriter_replace_some_uses(rewriter, result, transposed, is_other_user, value_op(transposed));
}
