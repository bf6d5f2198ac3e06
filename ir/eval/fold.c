#include "ir/eval/fold.h"

#include "ir/core/effects.h"
#include "ir/dialects/control.h"
#include "ir/eval/evaluation.h"

// A fold may not be the slow part of compiling.
static const int64_t most_work = (int64_t)1 << 29;

// TensorFlow's size policy, in bits.
enum { LARGEST_OPERANDS = 1 << 30, SMALL_RESULTS = 1 << 16, MOST_GROWTH = 2 };

typedef struct Footprint {
  double bits;
  bool is_unknown;
} Footprint;

static bool has_bit_width(const Type *type) {
  return type_is_tensor(type) &&
         (type->element->kind == TYPE_INTEGER || type->element->kind == TYPE_FLOAT);
}

// As in TensorFlow, strings and complex numbers weigh nothing, and counting stops at the first
// shape that is not static.
static void footprint_add(Footprint *footprint, const Type *type) {
  if (footprint->is_unknown || !has_bit_width(type)) return;
  footprint->is_unknown = !type_has_static_shape(type);
  if (footprint->is_unknown) return;
  double bits = type->element->width;
  for (int32_t axis = 0; axis < type->rank; axis++) bits *= (double)type->dims[axis];
  footprint->bits += bits;
}

static bool is_worth_its_size(const Op *op) {
  Footprint operands = {0}, results = {0};
  for (size_t i = 0; i < op->operand_count; i++) footprint_add(&operands, op_operand_type(op, i));
  for (size_t i = 0; i < op->result_count; i++) footprint_add(&results, op_result_type(op, i));
  return operands.bits <= LARGEST_OPERANDS &&
         (operands.is_unknown || results.is_unknown || results.bits <= SMALL_RESULTS ||
          results.bits <= MOST_GROWTH * operands.bits);
}

static bool may_be_folded(const Op *op) {
  return !op_has_trait(op, TRAIT_NO_CONSTANT_FOLD | TRAIT_CONSTANT) && !op->region_count &&
         !op_has_bodies(op) && op_is_effect_free(op) && is_worth_its_size(op);
}

static bool has_only_empty_results(const Op *op) {
  for (size_t i = 0; i < op->result_count; i++) {
    const Type *type = op_result_type(op, i);
    if (!has_bit_width(type) || type_element_count(type) != 0) return false;
  }
  return !op_has_trait(op, TRAIT_UNDEFINED);
}

// TensorFlow runs an op that its dialect does not define only if the op spells out its types.
static bool is_complete_node(const Op *op) {
  if (!op_has_trait(op, TRAIT_UNDEFINED) || op_is(op, OP_tf_StringLength)) return true;
  if (!op_is(op, OP_tf_StringToNumber)) return op_type_attr(op, "T");
  const Type *spelt = op_type_attr(op, "out_type");
  return (spelt ? spelt->dtype : DTYPE_F32) == op_result_type(op, 0)->dtype;
}

static bool are_all_known(const Attr *const *constants, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!attr_is(constants[i], ATTR_DENSE)) return false;
  return true;
}

bool eval_constants(Context *context, const Op *op, const Attr *const *operands,
                    const Attr **results) {
  for (size_t i = 0; i < op->result_count; i++) {
    const Type *type = op_result_type(op, i);
    if (!type_is_tensor(type) || !element_is_plain(type->element)) return false;
  }
  Evaluation eval = {.context = context, .work_left = most_work};
  TensorVector tensors = {0};
  bool is_folded = true;
  for (size_t i = 0; is_folded && i < op->operand_count; i++) {
    vector_push(&tensors, tensor_from_attr(operands[i]));
    is_folded = vector_last(&tensors) != NULL;
  }
  is_folded = is_folded && evaluation_run(&eval, op, TENSORS_IN(tensors));
  for (size_t i = 0; is_folded && i < op->result_count; i++)
    results[i] = tensor_to_attr(context, eval.results.items[i]);
  evaluation_free(&eval);
  tensors_release(&tensors);
  return is_folded;
}

bool eval_fold(Context *context, const Op *op, const Attr *const *operands, const Attr **results) {
  if (!op_in_dialect(op, DIALECT_tf) || !op->result_count) return false;
  if (has_only_empty_results(op)) {
    if (!may_be_folded(op)) return false;
    for (size_t i = 0; i < op->result_count; i++)
      results[i] = dense_from_bytes(context, op_result_type(op, i), "");
    return true;
  }
  return are_all_known(operands, op->operand_count) && op_def_has_kernel(op->def) &&
         is_complete_node(op) && may_be_folded(op) &&
         eval_constants(context, op, operands, results);
}
