#include "passes/generic/redundant_arguments.h"

#include "ir/dialects/cf/branch.h"

// Null if there is none.
static Value *common_source(const Value *argument) {
  Value *common = NULL;
  FOR_EACH_USE(edge, &value_block(argument)->label) {
    const Op *branch = edge->user;
    if (!op_is_branch(branch)) return NULL;
    size_t successor = successor_index(edge);
    Value *passed = op_operand(branch, branch_arguments(branch, successor).start + argument->index);
    if (passed == argument || passed->type != argument->type || (common && passed != common))
      return NULL;
    common = passed;
  }
  return common;
}

bool bypass_redundant_arguments(Rewriter *rewriter, const Op *op) {
  bool changed = false;
  for (size_t region = 0; region < op->region_count; region++) {
    FOR_EACH_BLOCK(block, op_region(op, region)) {
      for (size_t i = 0; i < block->argument_count; i++) {
        Value *argument = block->arguments[i], *source = common_source(argument);
        if (!source || value_is_unused(argument)) continue;
        rewriter_replace_uses(rewriter, argument, source);
        changed = true;
      }
    }
  }
  return changed;
}
