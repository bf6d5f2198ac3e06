#include "passes/tf/export/scopes.h"

#include "passes/rewrite/edits.h"

void wrap_in_scope(Rewriter *rewriter, Op *op, Opcode scope, const Attr *attrs) {
  Arena scratch = {0};
  rewriter_place_before(rewriter, op);
  const Op *wrapper = rewriter_create_with_regions(rewriter, scope, NO_VALUES,
                                                   op_result_types(op, &scratch), attrs, 1);
  for (size_t i = 0; i < op->result_count; i++)
    rewriter_replace_uses(rewriter, op_result(op, i), op_result(wrapper, i));
  rewriter_add_block(rewriter, op_region(wrapper, 0), NULL, NO_TYPES);
  rewriter_move(rewriter, op);
  rewriter_create(rewriter, OP_tf_device_return, op_result_values(op, &scratch), NO_TYPES, NULL);
  arena_free(&scratch);
}

bool inline_scope(Rewriter *rewriter, Op *scope) {
  Arena scratch = {0};
  Block *body = op_body(scope, 0);
  bool fits = !body->argument_count &&
              values_fit_results(rewriter->context, scope, op_operand_values(body->last, &scratch));
  arena_free(&scratch);
  if (!fits)
    return op_error(rewriter->context, scope,
                    "cannot be inlined: its body must take nothing and return its results");
  rewriter_place_before(rewriter, scope);
  hoist_body(rewriter, body);
  for (size_t i = 0; i < scope->result_count; i++)
    forward_result(rewriter, op_result(scope, i), op_operand(body->last, i));
  rewriter_erase(rewriter, scope);
  return true;
}
