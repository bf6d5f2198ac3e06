// --strip-debuginfo: makes every location unknown. Diagnostics still point into the input.
#include "passes/pass.h"

static void strip_arguments(const Region *region, const Attr *unknown) {
  FOR_EACH_BLOCK(block, region) {
    for (size_t i = 0; i < block->argument_count; i++)
      ((BlockArgument *)block->arguments[i])->location.written = unknown;
  }
}

static bool run_strip_debuginfo(PassRun *run, Op *root) {
  const Attr *unknown = loc_unknown(run->context);
  FOR_EACH_OP_UNDER(op, root) {
    op->location.written = unknown;
    for (size_t i = 0; i < op->region_count; i++) strip_arguments(op_region(op, i), unknown);
  }
  return true;
}

const Pass strip_debuginfo_pass = {
    .name = "strip-debuginfo",
    .summary = "Forget all locations",
    .run = run_strip_debuginfo,
};
