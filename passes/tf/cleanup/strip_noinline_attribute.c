// --tf-strip-noinline-attribute: lets `--inline` at the functions that were marked against it.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static bool run_strip_noinline_attribute(PassRun *run, Op *module) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP(op, op_body(module, 0)) {
    if (op_is(op, OP_func_func)) rewriter_set_attr(&rewriter, op, KEY_tf__noinline, NULL);
  }
  return true;
}

const Pass tf_strip_noinline_attribute_pass = {
    .name = "tf-strip-noinline-attribute",
    .summary = "Take `tf._noinline` off every function",
    .anchor = OP_builtin_module,
    .run = run_strip_noinline_attribute,
};
