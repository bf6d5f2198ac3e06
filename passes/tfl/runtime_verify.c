// --tfl-runtime-verify: reports each op that is valid, but that TensorFlow Lite has no kernel for.
#include "ir/dialects/verify.h"
#include "passes/core/pass.h"

static bool run_runtime_verify(PassRun *run, Op *func) {
  bool is_supported = true;
  FOR_EACH_NESTED_OP(op, func)
    if (op_in_dialect(op, DIALECT_tfl)) is_supported &= verify_runtime(run->context, op);
  return is_supported;
}

const Pass tfl_runtime_verify_pass = {
    .name = "tfl-runtime-verify",
    .summary = "Check that TensorFlow Lite has a kernel for the types of each tfl op",
    .anchor = OP_func_func,
    .run = run_runtime_verify,
};
