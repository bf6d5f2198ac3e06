#include "passes/tfl/calling_regions.h"

#include "passes/tf/control_flow/calls.h"

void fill_with_call(Rewriter *rewriter, Region *region, TypeSpan argument_types, ValueSpan captures,
                    const Op *callee, Arena *scratch) {
  Block *block = block_create(rewriter->context);
  region_insert(region, NULL, block);
  rewriter_place_in(rewriter, block, NULL);
  rewriter->location = region->parent->location;
  ValueVector operands = {0};
  for (size_t i = 0; i < argument_types.count; i++)
    vector_push(&operands, block_add_argument(rewriter->context, block, argument_types.items[i],
                                              rewriter->location));
  for (size_t i = 0; i < captures.count; i++) vector_push(&operands, captures.items[i]);
  const Op *call = call_with_casts(rewriter, callee, VALUES_IN(operands), scratch);
  rewriter_create(rewriter, OP_tfl_yield, op_result_values(call, scratch), NO_TYPES, NULL);
  vector_free(&operands);
}

const Op *only_call(const Region *region) {
  const Op *wrapped = block_wrapped_op(region->first);
  return op_is(wrapped, OP_func_call) ? wrapped : NULL;
}
