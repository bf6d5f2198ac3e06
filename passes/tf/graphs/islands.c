#include "passes/tf/graphs/islands.h"

Op *island_create(Rewriter *rewriter, ValueSpan controls, ValueSpan yielded) {
  TypeVector types = {0};
  for (size_t i = 0; i < yielded.count; i++) vector_push(&types, yielded.items[i]->type);
  vector_push(&types, type_scalar(rewriter->context, DTYPE_CONTROL));
  Op *island = rewriter_create_with_regions(rewriter, OP_tf_executor_island, controls,
                                            TYPES_IN(types), NULL, 1);
  vector_free(&types);
  rewriter_add_block(rewriter, op_region(island, 0), NULL, NO_TYPES);
  rewriter->before = rewriter_create(rewriter, OP_tf_executor_yield, yielded, NO_TYPES, NULL);
  return island;
}
