// --tf-hoist-loop-invariant: loop-invariant code motion that also hoists the reads of variables
// which the loop cannot write. As in TensorFlow, no other op of the function may be known to
// either.
#include "passes/core/analyses.h"
#include "passes/generic/loop_invariants.h"

typedef struct Hoister {
  Accesses *accesses;
  Map written;  // the resources that some op of the function names and writes
  AccessSet of_loop;
} Hoister;

static void find_written(Hoister *hoister, const Op *func) {
  FOR_EACH_NESTED_OP(op, func) {
    AccessSet set = op->region_count ? (AccessSet){0} : op_accesses(hoister->accesses, op);
    for (size_t i = 0; i < set.count; i++)
      if (set.items[i].writes) map_add(&hoister->written, set.items[i].resource);
  }
}

static bool reads_unwritten_variable(const Op *op, void *data) {
  const Hoister *hoister = data;
  if (!op_is(op, OP_tf_ReadVariableOp)) return false;
  const Value *handle = tf_read_variable_op_resource(op);
  if (!op_is(value_op(handle), OP_tf_VarHandleOp)) return false;
  ResourceSet variable = aliases_of(&hoister->accesses->aliases, handle);
  return !map_has(&hoister->written, variable.items[0]) &&
         !accesses_write(hoister->of_loop, variable);
}

// TensorFlow hoists nothing at all from such a function.
static bool takes_resource(const Op *func) {
  for (size_t i = 0; op_body(func, 0) && i < op_body(func, 0)->argument_count; i++)
    if (op_body(func, 0)->arguments[i]->type->dtype == DTYPE_RESOURCE) return true;
  return false;
}

static bool run_hoist_loop_invariant(PassRun *run, Op *func) {
  if (takes_resource(func)) return true;
  Rewriter rewriter = {.context = run->context};
  Hoister hoister = {analysed_accesses(run, func, ASSUME_NOTHING)};
  find_written(&hoister, func);
  FOR_EACH_OP_POSTORDER(op, func) {
    if (!op_is(op, OP_tf_WhileRegion)) continue;
    hoister.of_loop = op_accesses(hoister.accesses, op);
    hoist_loop_invariants(&rewriter, op, reads_unwritten_variable, &hoister);
  }
  map_free(&hoister.written);
  return true;
}

const Pass tf_hoist_loop_invariant_pass = {
    .name = "tf-hoist-loop-invariant",
    .summary = "Move invariant ops, and reads of unchanging variables, out of loops",
    .anchor = OP_func_func,
    .run = run_hoist_loop_invariant,
};
