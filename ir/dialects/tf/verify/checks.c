#include "ir/dialects/tf/verify/checks.h"

enum { LONGEST_CHECKED_SPLAT = 1024 };

int64_t sum_if_known(int64_t a, int64_t b) {
  int64_t sum;
  return a == DYNAMIC || b == DYNAMIC || __builtin_add_overflow(a, b, &sum) ? DYNAMIC : sum;
}

int64_t product_if_known(int64_t a, int64_t b) {
  int64_t product;
  return a == DYNAMIC || b == DYNAMIC || __builtin_mul_overflow(a, b, &product) ? DYNAMIC : product;
}

const Attr *constant_ints(const Op *op, size_t operand) {
  const Attr *constant = value_constant(op_operand(op, operand));
  if (!dense_is_integer(constant)) return NULL;
  return constant->is_splat && dense_count(constant) > LONGEST_CHECKED_SPLAT ? NULL : constant;
}

bool constant_scalar(const Op *op, size_t operand, int64_t *value) {
  const Attr *constant = constant_ints(op, operand);
  if (!constant || dense_count(constant) != 1) return false;
  *value = dense_int_at(constant, 0);
  return true;
}

int64_t *copy_ints(Verifier *verifier, const Attr *constant) {
  int64_t count = dense_count(constant);
  int64_t *values = ARENA_ARRAY(&verifier->scratch, int64_t, count);
  for (int64_t i = 0; i < count; i++) values[i] = dense_int_at(constant, i);
  return values;
}

bool dim_lists_are_compatible(IntSpan a, IntSpan b) {
  if (a.count != b.count) return false;
  for (size_t i = 0; i < a.count; i++)
    if (!dims_are_compatible(a.items[i], b.items[i])) return false;
  return true;
}

bool tensor_may_be(Context *context, const Type *type, IntSpan dims, const Type *element) {
  return elements_are_compatible(context, element, type, true) &&
         (!type_is_ranked(type) || dim_lists_are_compatible(type_dims(type), dims));
}

bool verify_inferred_types(Verifier *verifier, const Op *op, TypeSpan inferred) {
  for (size_t i = 0; i < inferred.count; i++)
    if (!type_meet(verifier->context, inferred.items[i], op_result_type(op, i), true))
      return reject_inferred_types(verifier, op, inferred);
  return true;
}

bool reject_inferred_types(Verifier *verifier, const Op *op, TypeSpan inferred) {
  reject(verifier, op, "inferred type(s) %s are incompatible with return type(s) of operation %s",
         types_text(verifier->context, inferred),
         types_text(verifier->context, op_result_types(op, &verifier->scratch)));
  return reject_inference(verifier, op);
}

bool reject_inference(Verifier *verifier, const Op *op) {
  return reject(verifier, op, "failed to infer returned types");
}

const Op *resolve_function(Verifier *verifier, const Op *op, const Attr *reference) {
  const Op *symbol = symbols_resolve(&verifier->symbols, op, reference);
  return op_is(symbol, OP_func_func) ? symbol : NULL;
}
