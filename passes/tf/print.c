// --tf-print: shows the module as it stands at this point of a pipeline.
#include "passes/core/pass.h"

static bool run_print(PassRun *run, Op *module) {
  Buffer text = {0};
  run->context->describer.op(run->context, module, &text);
  report_text(run->context, &text);
  return true;
}

const Pass tf_print_pass = {
    .name = "tf-print",
    .summary = "Print the module on standard error",
    .anchor = OP_builtin_module,
    .run = run_print,
};
