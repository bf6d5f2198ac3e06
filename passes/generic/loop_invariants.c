// --loop-invariant-code-motion: hoists pure ops out of loops, inner loops first.
#include "passes/generic/loop_invariants.h"

#include "ir/core/effects.h"
#include "ir/dialects/control.h"
#include "passes/core/pass.h"

static bool uses_values_of(const Op *op, const Block *block) {
  FOR_EACH_OP_UNDER(user, op) {
    for (size_t i = 0; i < user->operand_count; i++)
      if (value_block(op_operand(user, i)) == block) return true;
  }
  return false;
}

void hoist_loop_invariants(Rewriter *rewriter, Op *loop, HoistingPermit *permits, void *data) {
  const Block *body = op_body(loop, LOOP_BODY);
  rewriter_place_before(rewriter, loop);
  FOR_EACH_OP(op, body) {
    bool is_pure = op_has_trait(op, TRAIT_PURE) && !op_takes_reference(op);
    if (op != body->last && (is_pure || (permits && permits(op, data))) &&
        !uses_values_of(op, body))
      rewriter_move(rewriter, op);
  }
}

static bool run_loop_invariant_code_motion(PassRun *run, Op *root) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, root) {
    if (op_has_trait(op, TRAIT_HOISTS_INVARIANTS)) hoist_loop_invariants(&rewriter, op, NULL, NULL);
  }
  return true;
}

const Pass loop_invariant_code_motion_pass = {
    .name = "loop-invariant-code-motion",
    .summary = "Move pure ops that do not depend on a loop out of it",
    .run = run_loop_invariant_code_motion,
};
