// Reading shapes out of types.
#include "ir/dialects/tf/slice_range.h"
#include "passes/rules/helpers.h"

Term rule_subtype(Match *match, const Term *arguments) {
  const Type *handle = type_element(arguments[0].type);
  return term_type(handle->kind == TYPE_TF && handle->member_count == 1 ? handle->members[0]
                                                                        : NULL);
}

// As in TensorFlow, the bound must be written as a constant, not merely known to shape inference.
static bool read_bound(Match *match, const Op *slice, size_t operand, int64_t *bound) {
  Term number;
  if (!value_constant(op_operand(slice, operand)) ||
      !term_convert(match, term_value(op_operand(slice, operand)), PARAMETER_INT, &number))
    return false;
  *bound = number.integer;
  return true;
}

Term rule_sliced(Match *match, const Term *arguments) {
  IntSpan dims = arguments[0].ints;
  const Op *slice = arguments[1].op;
  int64_t count = (int64_t)dims.count, begin, end, stride;
  if (!op_is(slice, OP_tf_StridedSlice) || !read_bound(match, slice, 1, &begin) ||
      !read_bound(match, slice, 2, &end) || !read_bound(match, slice, 3, &stride) || !stride ||
      stride < INT32_MIN || stride > INT32_MAX)
    return term_unknown();
  if (tf_strided_slice_shrink_axis_mask(slice) & 1) {
    if (stride < 0 || begin < -count || begin >= count) return term_unknown();
    return term_ints(match, INTS(dims.items[begin < 0 ? begin + count : begin]));
  }
  SliceRange range = {begin, end, stride, tf_strided_slice_begin_mask(slice) & 1,
                      tf_strided_slice_end_mask(slice) & 1};
  SlicePositions positions = slice_positions(range, count);
  int64_t *taken = ARENA_ARRAY(match->scratch, int64_t, dims.count);
  for (int64_t i = 0; i < positions.count; i++) taken[i] = dims.items[positions.first + i * stride];
  return term_ints(match, (IntSpan){taken, (size_t)positions.count});
}

// Null unless the operand is static and the constant can stand in for the result.
static const Attr *static_shape(Match *match, const Op *shape_n, size_t index) {
  const Type *type = op_operand_type(shape_n, index);
  if (!type_has_static_shape(type)) return NULL;
  Term shape = rule_vector(
      match, (Term[]){term_type(op_result_type(shape_n, index)), {.ints = type_dims(type)}});
  return shape.kind == TERM_ATTR ? shape.attr : NULL;
}

static void replace_by_constant(Rewriter *rewriter, Value *value, const Attr *constant) {
  bool may_refine = value_accepts_type(rewriter->context, value, constant->type);
  rewriter_replace_uses(rewriter, value,
                        rewriter_create_constant(rewriter, OP_tf_Const, constant,
                                                 may_refine ? constant->type : value->type));
}

Term rule_split_off_static_shapes(Match *match, const Term *arguments) {
  Op *op = arguments[0].op;
  if (!op_is(op, OP_tf_ShapeN) || op->operand_count != op->result_count) return term_bool(false);
  Value **inputs = ARENA_ARRAY(match->scratch, Value *, op->operand_count);
  Value **shapes = ARENA_ARRAY(match->scratch, Value *, op->operand_count);
  size_t count = 0;
  for (size_t i = 0; i < op->operand_count; i++) {
    const Attr *constant = static_shape(match, op, i);
    if (constant) {
      replace_by_constant(match->rewriter, op_result(op, i), constant);
    } else {
      inputs[count] = op_operand(op, i);
      shapes[count++] = op_result(op, i);
    }
  }
  if (count == op->operand_count) return term_bool(false);
  if (count) {
    Op *smaller = rewriter_create(match->rewriter, OP_tf_ShapeN, (ValueSpan){inputs, count},
                                  values_types((ValueSpan){shapes, count}, match->scratch), NULL);
    for (size_t i = 0; i < count; i++)
      rewriter_replace_uses(match->rewriter, shapes[i], op_result(smaller, i));
  }
  rewriter_erase(match->rewriter, op);
  return term_bool(true);
}
