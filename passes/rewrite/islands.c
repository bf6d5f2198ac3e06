#include "passes/rewrite/islands.h"

#include "ir/dialects/control.h"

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

EffectSet island_effects(const Op *island) {
  unsigned effects = 0;
  for (const Op *op = op_body(island, 0)->first; op && op->next; op = op->next) {
    // A call that claims to be pure may have a callee that is not.
    effects |= op_mentions_symbol(op) ? MAY_DO_ANYTHING : op_effects(op);
  }
  return (EffectSet)effects;
}
