#include "ir/core/effects.h"

#include "ir/core/op_attrs.h"
#include "ir/core/walk.h"

bool effect_applies(const Op *op, const Effect *effect) {
  const Attr *condition = effect->condition ? op_attr(op, effect->condition) : NULL;
  return !effect->condition || (condition && condition->count);
}

bool op_takes_reference(const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (op_operand_type(op, i)->dtype == DTYPE_REF) return true;
  return false;
}

static EffectSet declared_effects(const Op *op) {
  if (op_has_trait(op, TRAIT_PURE | TRAIT_STATELESS | TRAIT_RECURSIVE_EFFECTS))
    return HAS_NO_EFFECT;
  if (!op->def->effect_count) return MAY_DO_ANYTHING;
  unsigned effects = 0;
  for (size_t i = 0; i < op->def->effect_count; i++)
    if (effect_applies(op, &op->def->effects[i])) effects |= 1U << op->def->effects[i].kind;
  return (EffectSet)effects;
}

static EffectSet own_effects(const Op *op) {
  return (EffectSet)(declared_effects(op) | (op_takes_reference(op) ? MAY_READ : HAS_NO_EFFECT));
}

EffectSet op_effects(const Op *op) {
  unsigned effects = own_effects(op);
  if (op_has_trait(op, TRAIT_RECURSIVE_EFFECTS)) {
    FOR_EACH_NESTED_OP(inner, op) effects |= own_effects(inner);
  }
  return (EffectSet)effects;
}

bool op_is_stateless(const Op *op) {
  return op_is_effect_free(op) || (op_in_dialect(op, DIALECT_tf) &&
                                   op_bool_attr(op, "is_stateless") && !op_takes_reference(op));
}

bool op_is_removable(const Op *op) {
  // For all we know, an undefined op is a terminator.
  if (op_has_trait(op, TRAIT_TERMINATOR | TRAIT_UNDEFINED | TRAIT_SYMBOL)) return false;
  // Every allocation in the tables is of one of the op's own results.
  return !(op_effects(op) & (MAY_WRITE | MAY_FREE));
}
