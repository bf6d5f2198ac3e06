// --strip-debuginfo: makes every location unknown. Diagnostics still point into the input.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static void strip_arguments(Rewriter *rewriter, const Region *region) {
  FOR_EACH_BLOCK(block, region) {
    for (size_t i = 0; i < block->argument_count; i++)
      rewriter_set_argument_location(
          rewriter, block->arguments[i],
          (Location){value_location(block->arguments[i]).position, loc_unknown(rewriter->context)});
  }
}

static bool run_strip_debuginfo(PassRun *run, Op *root) {
  Rewriter rewriter = {.context = run->context};
  const Attr *unknown = loc_unknown(run->context);
  FOR_EACH_OP_UNDER(op, root) {
    rewriter_set_location(&rewriter, op, (Location){op->location.position, unknown});
    for (size_t i = 0; i < op->region_count; i++) strip_arguments(&rewriter, op_region(op, i));
  }
  return true;
}

const Pass strip_debuginfo_pass = {
    .name = "strip-debuginfo",
    .summary = "Forget all locations",
    .run = run_strip_debuginfo,
};
