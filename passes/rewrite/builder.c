#include "passes/rewrite/builder.h"

#include "ir/core/compatibility.h"
#include "ir/dialects/shape.h"

Value *rewriter_materialize(Rewriter *rewriter, const Dialect *dialect, const Attr *value,
                            const Type *type) {
  Opcode opcode = dialect ? dialect->constant : OP_UNKNOWN;
  bool is_loose = opcode && value->type != type && dialect->loose_constant;
  if (is_loose) opcode = dialect->loose_constant;
  bool fits = is_loose || opcode == OP_tf_Const ? attr_is_elements(value) && type_is_tensor(type)
                                                : opcode && value->type == type;
  return fits ? rewriter_create_constant(rewriter, opcode, value, type) : NULL;
}

const Type *usual_element(Context *context, const TypeConstraint *constraint, bool is_float) {
  static const DType usual[] = {DTYPE_I32, DTYPE_I64, DTYPE_F32, DTYPE_I1, DTYPE_NONE};
  for (size_t i = is_float ? 2 : 0; constraint && i < COUNT_OF(usual); i++)
    if (constraint->dtypes & DTYPE_BIT(usual[i])) return type_scalar(context, usual[i]);
  return type_scalar(context, is_float ? DTYPE_F32 : DTYPE_I32);
}

// The operands after a variadic one are counted from the end.
const TypeConstraint *operand_constraint(const OpDef *def, size_t index, size_t count) {
  for (size_t i = 0; i < def->operand_count; i++) {
    if (i == index) return def->operands[i].constraint;
    if (def->operands[i].arity == ARITY_ONE) continue;
    return def
        ->operands[count - index < def->operand_count - i ? def->operand_count - (count - index)
                                                          : i]
        .constraint;
  }
  return NULL;
}

const Type *default_result_element(Context *context, const OpDef *def, size_t result,
                                   ValueSpan operands) {
  const TypeConstraint *constraint =
      result < def->result_count ? def->results[result].constraint : NULL;
  for (size_t i = 0; i < operands.count; i++)
    if (operand_constraint(def, i, operands.count) == constraint)
      return type_element(operands.items[i]->type);
  bool is_free = !constraint || constraint->container == CONTAINER_ANY;
  if (operands.count && (is_free || constraint->dtypes & DTYPE_BIT(operands.items[0]->type->dtype)))
    return type_element(operands.items[0]->type);
  return usual_element(context, constraint, false);
}

static bool needs_shape(const OpDef *def, const Type *type) {
  return !type_is_shaped(type) &&
         (def->traits & TRAIT_UNDEFINED ||
          (def->result_count && def->results[0].constraint->container == CONTAINER_TENSOR));
}

Op *rewriter_create_unshaped(Rewriter *rewriter, const OpDef *def, ValueSpan operands,
                             TypeSpan asked, const Attr *attrs) {
  Op *op = rewriter_create(rewriter, def->opcode, operands, asked, attrs);
  for (size_t i = 0; i < asked.count; i++)
    if (needs_shape(def, asked.items[i]))
      op->results[i].type = type_unranked_tensor(rewriter->context, asked.items[i]);
  return op;
}

static bool infer_types(Context *context, const Op *op, const Type **types) {
  if (op_has_trait(op, TRAIT_SAME_TYPE | TRAIT_SAME_SHAPE | TRAIT_FORWARDS_TYPE))
    types[0] = type_with_element(context, op_operand_type(op, 0), types[0]->element);
  else if (op_has_trait(op, TRAIT_BROADCASTS) && op->operand_count == 2)
    types[0] =
        type_broadcast(context, op_operand_type(op, 0), op_operand_type(op, 1), types[0]->element);
  else
    return infer_result_types(context, op, types);
  return true;
}

void rewriter_infer_shapes(Rewriter *rewriter, Op *op, TypeSpan asked) {
  size_t first = 0;
  while (first < asked.count && asked.items[first] == op_result_type(op, first)) first++;
  if (first == asked.count) return;
  TypeVector types = {0};
  for (size_t i = 0; i < op->result_count; i++) vector_push(&types, op_result_type(op, i));
  bool is_inferred = infer_types(rewriter->context, op, types.items);
  for (size_t i = first; is_inferred && i < op->result_count; i++)
    if (types.items[i] && !type_is_shaped(asked.items[i])) op->results[i].type = types.items[i];
  vector_free(&types);
}

Op *rewriter_build(Rewriter *rewriter, Opcode opcode, ValueSpan operands, const Attr *attrs) {
  const OpDef *def = &op_defs[opcode];
  const Attr *value = def->traits & TRAIT_CONSTANT ? dictionary_get(attrs, KEY_value) : NULL;
  TypeVector asked = {0};
  for (size_t i = 0; i < (def->traits & TRAIT_UNDEFINED ? 1 : def->result_count); i++)
    vector_push(&asked,
                value ? value->type : default_result_element(rewriter->context, def, i, operands));
  Op *op = rewriter_create_unshaped(rewriter, def, operands, TYPES_IN(asked), attrs);
  rewriter_infer_shapes(rewriter, op, TYPES_IN(asked));
  vector_free(&asked);
  return op;
}
