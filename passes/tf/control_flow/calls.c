#include "passes/tf/control_flow/calls.h"

#include "ir/core/symbols.h"

ValueSpan cast_values(Rewriter *rewriter, ValueSpan values, TypeSpan types, Arena *arena) {
  Value **cast = ARENA_ARRAY(arena, Value *, values.count);
  for (size_t i = 0; i < values.count; i++)
    cast[i] = rewriter_cast(rewriter, values.items[i], types.items[i]);
  return (ValueSpan){cast, values.count};
}

Op *call_with_casts(Rewriter *rewriter, const Op *callee, ValueSpan arguments, Arena *arena) {
  Context *context = rewriter->context;
  const Type *type = func_type(callee);
  return rewriter_create(
      rewriter, OP_func_call, cast_values(rewriter, arguments, type_inputs(type), arena),
      type_results(type),
      DICTIONARY(context, {KEY_callee, attr_symbol_ref(context, symbol_name(callee))}));
}

Value *create_to_bool(Rewriter *rewriter, Value *condition, const Attr *attrs) {
  const Type *predicate =
      type_tensor(rewriter->context, NO_INTS, type_scalar(rewriter->context, DTYPE_I1));
  return rewriter_create_value(rewriter, OP_tf_ToBool, VALUES(condition), predicate, attrs);
}
