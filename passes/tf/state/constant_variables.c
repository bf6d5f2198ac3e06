#include "passes/tf/state/constant_variables.h"

#include "passes/rewrite/edits.h"

bool op_can_read_constant(const Op *op) {
  switch (op_code(op)) {
    case OP_tf_ReadVariableOp:
    case OP_tf_ResourceGatherNd:
    case OP_tf_VarIsInitializedOp:
    case OP_tf_VariableShape: return true;
    case OP_tf_ResourceGather: return tf_resource_gather_batch_dims(op) >= 0;
    default: return false;
  }
}

static Value *create_scalar(Rewriter *rewriter, DType dtype, int64_t value) {
  Context *context = rewriter->context;
  const Type *type = type_tensor(context, NO_INTS, type_scalar(context, dtype));
  return rewriter_create_constant(rewriter, OP_tf_Const, dense_splat_of_int(context, type, value),
                                  type);
}

static Value *create_gather(Rewriter *rewriter, const Op *op, Value *constant) {
  Context *context = rewriter->context;
  int64_t batch_dims = tf_resource_gather_batch_dims(op);
  Value *axis = create_scalar(rewriter, DTYPE_I64, batch_dims);
  return rewriter_create_value(
      rewriter, OP_tf_GatherV2, VALUES(constant, tf_resource_gather_indices(op), axis),
      op_result_type(op, 0), DICTIONARY(context, {KEY_batch_dims, attr_i64(context, batch_dims)}));
}

static Value *create_reading(Rewriter *rewriter, const Op *op, Value *constant) {
  const Type *type = op_result_type(op, 0);
  switch (op_code(op)) {
    case OP_tf_ResourceGather: return create_gather(rewriter, op, constant);
    case OP_tf_ResourceGatherNd:
      return rewriter_create_value(rewriter, OP_tf_GatherNd, VALUES(constant, op_operand(op, 1)),
                                   type, NULL);
    case OP_tf_VarIsInitializedOp: return create_scalar(rewriter, DTYPE_I1, true);
    case OP_tf_VariableShape:
      return rewriter_create_value(rewriter, OP_tf_Shape, VALUES(constant), type, NULL);
    default: return constant;
  }
}

void read_constant(Rewriter *rewriter, Op *op, Value *constant) {
  rewriter_place_before(rewriter, op);
  forward_result(rewriter, op_result(op, 0), create_reading(rewriter, op, constant));
  rewriter_erase(rewriter, op);
}
