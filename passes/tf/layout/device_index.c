// --tf-device-index-selector: a Case on the kind of device takes its default branch.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static bool only_chooses_branches(const Value *index) {
  FOR_EACH_USE(use, index) {
    if (!op_is(use->user, OP_tf_Case) || use_index(use)) return false;
  }
  return true;
}

static bool run_select_device_index(PassRun *run, Op *func) {
  Context *context = run->context;
  Rewriter rewriter = {context};
  const Type *type = type_tensor(context, NO_INTS, type_scalar(context, DTYPE_I32));
  FOR_EACH_OP_POSTORDER(op, func) {
    if (!op_is(op, OP_tf_DeviceIndex) || !only_chooses_branches(op_result(op, 0))) continue;
    // This is the index of a device that the list does not name.
    const Attr *index =
        dense_splat_of_int(context, type, (int64_t)tf_device_index_device_names(op)->count);
    rewriter_place_before(&rewriter, op);
    rewriter_replace_uses(&rewriter, op_result(op, 0),
                          rewriter_create_constant(&rewriter, OP_arith_constant, index, type));
    rewriter_erase(&rewriter, op);
  }
  return true;
}

const Pass tf_device_index_selector_pass = {
    .name = "tf-device-index-selector",
    .summary = "Make a Case on the kind of device take its default branch",
    .anchor = OP_func_func,
    .run = run_select_device_index,
};
