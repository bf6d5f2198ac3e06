// Finds an op's shape function and runs it.
#include "ir/dialects/shapes/inference.h"

static ShapeHook *const hooks[OPCODE_COUNT] = {
#include "generated/shape_table.inc"
};
static const char *const signatures[OPCODE_COUNT] = {
#include "generated/shapes_table.inc"
};

bool op_has_shape_function(const Op *op) { return hooks[op_code(op)] || signatures[op_code(op)]; }

bool infer_result_types_with(Context *context, const Op *op, const OperandOracle *oracle,
                             Arena *scratch, const Type **results) {
  if (!op_has_shape_function(op) || !op->result_count) return false;
  size_t size = op->result_count * sizeof(const Type *);
  const Type **inferred = arena_copy(scratch, (const void *)results, size);
  Inference in = {context, op, oracle, scratch, inferred, false};
  set_results_from(&in, 0, UNKNOWN_SHAPE);
  if (signatures[op_code(op)]) infer_by_signature(&in, signatures[op_code(op)]);
  if (hooks[op_code(op)]) hooks[op_code(op)](&in);
  if (!in.has_failed) memcpy((void *)results, (const void *)inferred, size);
  return !in.has_failed;
}

static const Attr *written_constant(void *data, Value *value) {
  (void)data;
  return value_constant(value);
}

bool infer_result_types(Context *context, const Op *op, const Type **results) {
  static const OperandOracle oracle = {.constant = written_constant};
  Arena scratch = {0};
  bool succeeded = infer_result_types_with(context, op, &oracle, &scratch, results);
  arena_free(&scratch);
  return succeeded;
}
