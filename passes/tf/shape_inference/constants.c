// What values are known to hold, wholly or in part. The IR itself is not folded.
#include "ir/core/clone.h"
#include "passes/rules/fold.h"
#include "passes/tf/shape_inference/refiner.h"

// Weights tell nothing of shapes, so a large result of known shape is not worth computing.
enum { LARGEST_USEFUL_CONSTANT = 1 << 16 };
// How many concatenations and gathers one element of a shape is traced through.
enum { LONGEST_TRACE = 64 };

const Attr *known_constant(const Refiner *refiner, const Value *value) {
  const Attr *written = value_constant(value);
  return written ? written : map_get(&refiner->constants, value);
}

void record_constant(Refiner *refiner, Value *value, const Attr *constant) {
  if (constant && map_get(&refiner->constants, value) != constant)
    change_constant(refiner, value, constant);
}

static void accept_folded(Refiner *refiner, Value *result, Folded folded) {
  const Attr *constant = folded.value ? known_constant(refiner, folded.value) : folded.constant;
  record_constant(refiner, result, constant);
  if (is_needed_cast(refiner, value_op(result))) return;
  if (attr_is_elements(constant))
    retype(refiner, result, constant->type);
  else if (folded.value)
    refine_to(refiner, result, folded.value->type);
}

// To MLIR this is a fold too, so it happens even though nothing else is rewritten. A longer sum
// keeps its order under strict math.
static bool move_constants_right(Refiner *refiner, Op *op, const Attr *const *operands) {
  if (op->operand_count > 2 && rule_library_settings(refiner->rules)->is_strict_math) return false;
  Value **sorted = ARENA_ARRAY(&refiner->scratch, Value *, op->operand_count), **next = sorted;
  for (int wants_constant = 0; wants_constant < 2; wants_constant++)
    for (size_t i = 0; i < op->operand_count; i++)
      if ((operands[i] != NULL) == wants_constant) *next++ = op_operand(op, i);
  bool moved = false;
  for (size_t i = 0; i < op->operand_count; i++) {
    if (sorted[i] == op_operand(op, i)) continue;
    change_operand(refiner, &op->operands[i], sorted[i]);
    moved = true;
  }
  return moved;
}

static bool are_all_known(const Op *op, const Attr *const *operands) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (!operands[i]) return false;
  return true;
}

static bool is_too_large_to_matter(const Op *op, const Attr *const *operands) {
  return op->result_count == 1 && are_all_known(op, operands) &&
         type_element_count(op_result_type(op, 0)) > LARGEST_USEFUL_CONSTANT;
}

// Whether the op has a fold of its own that can give an empty constant from unknown operands.
static bool folds_by_types(const Op *op) {
  switch (op_code(op)) {
    case OP_tf_Fill:
    case OP_tf_Shape:
    case OP_tf_TensorListElementShape:
    case OP_tf_VariableShape: return true;
    case OP_tf_StridedSlice: return op_is(value_op(tf_strided_slice_input(op)), OP_tf_Shape);
    default: return false;
  }
}

bool try_folding(Refiner *refiner, Op *op) {
  if (!op->result_count) return false;
  if (known_constant(refiner, op_result(op, 0))) return true;

  const Attr **operands = ARENA_ARRAY(&refiner->scratch, const Attr *, op->operand_count);
  for (size_t i = 0; i < op->operand_count; i++)
    operands[i] = known_constant(refiner, op_operand(op, i));
  if (is_too_large_to_matter(op, operands)) return false;
  Folded *folded = ARENA_ARRAY(&refiner->scratch, Folded, op->result_count);
  bool folds = fold_op(refiner->context, refiner->rules, &refiner->scratch, op, operands, folded);
  // An empty result folds by the last resort, which TensorFlow tries here only on known operands.
  if (folds && !folded->value && type_element_count(op_result_type(op, 0)) == 0)
    folds = are_all_known(op, operands) || folds_by_types(op);
  if (!folds)
    return op_has_trait(op, TRAIT_COMMUTATIVE) && move_constants_right(refiner, op, operands);
  for (size_t i = 0; i < op->result_count; i++) accept_folded(refiner, op_result(op, i), folded[i]);
  return true;
}

// One element of a vector.
typedef struct Element {
  const Value *vector;
  int64_t index;
} Element;

static bool read_element(const Attr *constant, int64_t index, int64_t *value) {
  if (!dense_is_integer(constant) || index < 0 || index >= dense_count(constant)) return false;
  *value = dense_int_at(constant, index);
  return true;
}

static bool trace_through_concat(const Op *concat, Element *element) {
  for (size_t i = 0; i + 1 < concat->operand_count; i++) {
    const Type *type = op_operand_type(concat, i);
    if (type->rank != 1 || type->dims[0] == DYNAMIC) return false;
    element->vector = op_operand(concat, i);
    if (element->index < type->dims[0]) return true;
    element->index -= type->dims[0];
  }
  return false;
}

static bool trace_through_gather(const Op *gather, Element *element) {
  element->vector = tf_gather_v2_params(gather);
  return element->vector->type->rank == 1 && tf_gather_v2_batch_dims(gather) == 0 &&
         value_constant(tf_gather_v2_axis(gather)) &&
         read_element(value_constant(tf_gather_v2_indices(gather)), element->index,
                      &element->index) &&
         element->index >= 0;
}

static bool read_size(const Type *type, int64_t axis, int64_t *size) {
  *size = type_is_ranked(type) && axis < type->rank ? type->dims[axis] : DYNAMIC;
  return *size != DYNAMIC;
}

static bool read_packed(const Refiner *refiner, const Op *pack, int64_t index, int64_t *value) {
  return op_result_type(pack, 0)->rank == 1 && index < pack->operand_count &&
         read_element(known_constant(refiner, op_operand(pack, (size_t)index)), 0, value);
}

static bool known_element(void *refiner, Value *vector, int64_t index, int64_t *value) {
  Element element = {vector, index};
  for (size_t step = 0; step < LONGEST_TRACE; step++) {
    const Op *op = value_op(element.vector);
    if (op_is(op, OP_tf_Shape)) return read_size(tf_shape_input(op)->type, element.index, value);
    if (op_is(op, OP_tf_Pack)) return read_packed(refiner, op, element.index, value);
    if (!(op_is(op, OP_tf_ConcatV2) && trace_through_concat(op, &element)) &&
        !(op_is(op, OP_tf_GatherV2) && trace_through_gather(op, &element)))
      return op && read_element(value_constant(op_result(op, 0)), element.index, value);
  }
  return false;
}

static const Attr *known_operand(void *refiner, Value *value) {
  return known_constant(refiner, value);
}

OperandOracle refiner_oracle(Refiner *refiner) {
  return (OperandOracle){refiner, known_operand, known_element, .ignores_defaults = true};
}

void copy_constant(Refiner *refiner, const Value *original, Block *block, Op *before,
                   Value *value) {
  if (!op_is(value_op(original), OP_tf_Const)) return;
  rewriter_place_in(&refiner->rewriter, block, before);
  Op *copy = rewriter_clone(&refiner->rewriter, value_op(original), NULL);
  if (value_is_unused(value)) return;
  // The users first get the type that they had, and then are treated as for any refinement.
  Value *constant = op_result(copy, 0);
  rewriter_set_type(&refiner->rewriter, constant, value->type);
  while (value->first_use) change_operand(refiner, value->first_use, constant);
  retype(refiner, constant, original->type);
  function_unsettle(refiner, function_around(refiner, copy));
}
