#include "passes/tfl/control_flow/calling_regions.h"

#include "passes/tf/control_flow/calls.h"

void fill_with_call(Rewriter *rewriter, Region *region, TypeSpan argument_types, ValueSpan captures,
                    const Op *callee, Arena *scratch) {
  rewriter->location = region->parent->location;
  const Block *block = rewriter_add_block(rewriter, region, NULL, argument_types);
  ValueVector operands = {0};
  for (size_t i = 0; i < argument_types.count; i++) vector_push(&operands, block->arguments[i]);
  for (size_t i = 0; i < captures.count; i++) vector_push(&operands, captures.items[i]);
  const Op *call = call_with_casts(rewriter, callee, VALUES_IN(operands), scratch);
  rewriter_create(rewriter, OP_tfl_yield, op_result_values(call, scratch), NO_TYPES, NULL);
  vector_free(&operands);
}

const Op *only_call(const Region *region) {
  const Op *wrapped = block_wrapped_op(region->first);
  return op_is(wrapped, OP_func_call) ? wrapped : NULL;
}
