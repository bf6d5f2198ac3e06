// --tf-materialize-passthrough-op: replaces tf.MlirPassthroughOp by the `main` of the module that
// it carries as text.
#include "ir/core/symbols.h"
#include "ir/dialects/func/func.h"
#include "ir/dialects/verify.h"
#include "parser/parser.h"
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"

static Op *parse_attached_module(Context *context, const Op *op) {
  Source *source = source_from_text("mlir_module", tf_mlir_passthrough_op_mlir_module(op));
  context_add_source(context, source);
  Op *module = parse_module(context, source, source->text);
  return module && verify(context, module) ? module : NULL;
}

static Op *find_main(const Op *module) {
  FOR_EACH_OP(op, op_body(module, 0)) {
    if (op_is(op, OP_func_func) && name_is(symbol_name(op), "main")) return op;
  }
  return NULL;
}

static bool types_fit(Context *context, TypeSpan a, TypeSpan b) {
  for (size_t i = 0; i < a.count; i++)
    if (!types_are_cast_compatible(context, a.items[i], b.items[i])) return false;
  return true;
}

static bool check_main(PassRun *run, const Op *op, const Op *entry) {
  Context *context = run->context;
  if (!entry) return op_error(context, op, "MLIR Opaque Op expects a main() entry point");
  TypeSpan inputs = type_inputs(func_type(entry)), results = type_results(func_type(entry));
  if (inputs.count != op->operand_count)
    return op_error(context, op,
                    "mismatch between MLIR Opaque Op number of operands (%u) and main() entry "
                    "point in the module (%zu args)",
                    op->operand_count, inputs.count);
  if (results.count != op->result_count)
    return op_error(context, op,
                    "mismatch between MLIR Opaque Op number of results (%u) and main() entry point "
                    "in the module (%zu results)",
                    op->result_count, results.count);
  if (!region_has_one_block(op_region(entry, 0)) || !op_is(op_body(entry, 0)->last, OP_func_return))
    return op_error(context, op, "MLIR Opaque Op expects a main() entry point with a single block");
  return (types_fit(context, inputs, op_operand_types(op, &run->scratch)) &&
          types_fit(context, results, op_result_types(op, &run->scratch))) ||
         op_error(context, op, "has types that do not fit those of main(), '%s'",
                  type_text(context, func_type(entry)));
}

static bool materialize(PassRun *run, Op *op) {
  Op *module = parse_attached_module(run->context, op);
  if (!module) return op_error(run->context, op, "could not parse attached MLIR module");
  Op *entry = find_main(module);
  if (!check_main(run, op, entry)) return false;

  Rewriter rewriter = {.context = run->context};
  rewriter_place_before(&rewriter, op);
  Block *body = op_body(entry, 0);
  for (size_t i = 0; i < op->operand_count; i++)
    forward_result(&rewriter, body->arguments[i], op_operand(op, i));
  hoist_body(&rewriter, body);
  for (size_t i = 0; i < op->result_count; i++)
    forward_result(&rewriter, op_result(op, i), op_operand(body->last, i));
  rewriter_erase(&rewriter, op);
  rewriter_erase(&rewriter, module);
  return true;
}

static bool run_materialize_passthrough_op(PassRun *run, Op *func) {
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op_is(op, OP_tf_MlirPassthroughOp) && !op_uses_own_result(op) && !materialize(run, op))
      return false;
  }
  return true;
}

const Pass tf_materialize_passthrough_op_pass = {
    .name = "tf-materialize-passthrough-op",
    .summary = "Replace tf.MlirPassthroughOp by the ops of its attached module",
    .anchor = OP_func_func,
    .run = run_materialize_passthrough_op,
};
