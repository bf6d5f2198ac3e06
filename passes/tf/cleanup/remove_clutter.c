// --tf-remove-clutter: erases what an export is full of and says nothing: `device = ""`, and
// identities that only gave a tensor a name.
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"

// With attributes it places or shards its input, unless they only speak of the control edges that
// it once had; of a ref it takes a snapshot; and in an island it may stand for one side of a
// Switch.
static bool is_needless_identity(Context *context, const Op *op, ValueSpan inputs) {
  size_t idle_attrs = dictionary_get(op->attributes, KEY__has_manual_control_dependencies) != NULL;
  if (dictionary_count(op->attributes) > idle_attrs || op_is(op_parent(op), OP_tf_executor_island))
    return false;
  for (size_t i = 0; i < inputs.count; i++)
    if (inputs.items[i]->type->dtype == DTYPE_REF) return false;
  return values_fit_results(context, op, inputs);
}

static bool run_remove_clutter(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  const Attr *nowhere = attr_string(run->context, text_of(""));
  FOR_EACH_OP_POSTORDER(op, func) {
    if (dictionary_get(op->attributes, KEY_device) == nowhere)
      rewriter_set_attr(&rewriter, op, KEY_device, NULL);
    if (!op_is(op, OP_tf_Identity) && !op_is(op, OP_tf_IdentityN)) continue;
    ValueSpan inputs = op_operand_values(op, &run->scratch);
    if (!is_needless_identity(run->context, op, inputs)) continue;
    rewriter_place_before(&rewriter, op);
    for (size_t i = 0; i < inputs.count; i++)
      forward_result(&rewriter, op_result(op, i), inputs.items[i]);
    rewriter_erase(&rewriter, op);
  }
  return true;
}

const Pass tf_remove_clutter_pass = {
    .name = "tf-remove-clutter",
    .summary = "Erase empty `device` attributes and identities that do nothing",
    .anchor = OP_func_func,
    .run = run_remove_clutter,
};
