#include "passes/rewrite/simplify_regions.h"

#include "ir/core/dominance.h"
#include "ir/core/effects.h"
#include "ir/dialects/control.h"
#include "passes/rewrite/edits.h"

static size_t count_blocks(const Region *region) {
  size_t count = 0;
  FOR_EACH_BLOCK(block, region) count++;
  return count;
}

static void erase_other_blocks(Rewriter *rewriter, Region *region, const BlockVector *kept) {
  BlockVector doomed = {0};
  FOR_EACH_BLOCK(block, region) block->label.mark = false;
  for (size_t i = 0; i < kept->count; i++) kept->items[i]->label.mark = true;
  FOR_EACH_BLOCK(block, region) {
    if (block->label.mark) continue;
    vector_push(&doomed, block);
    FOR_EACH_OP(op, block) op_drop_references(op);
  }
  for (size_t i = 0; i < doomed.count; i++) rewriter_erase_block(rewriter, doomed.items[i]);
  vector_free(&doomed);
}

bool erase_unreachable_blocks(Rewriter *rewriter, Region *region) {
  if (region->first == region->last) return false;
  BlockVector reachable = {0};
  region_postorder(region, &reachable);
  bool has_others = reachable.count < count_blocks(region);
  if (has_others) erase_other_blocks(rewriter, region, &reachable);
  vector_free(&reachable);
  return has_others;
}

// Liveness in a region with branches. A value's mark says whether it is live.

static void mark_live(Value *value, const Region *region, ValueVector *newly_live) {
  if (value_block(value)->region != region || value->mark) return;
  value->mark = true;
  vector_push(newly_live, value);
}

static void mark_operands_live(const Op *op, const Region *region, ValueVector *newly_live) {
  FOR_EACH_OP_UNDER(user, op) {
    // What a branch passes on is live only if the argument that receives it is.
    size_t count = user == op && op_is_jump(op) ? jump_arguments(op, 0).start : user->operand_count;
    for (size_t i = 0; i < count; i++) mark_live(op_operand(user, i), region, newly_live);
  }
}

static bool has_fixed_arguments(const Block *block) {
  FOR_EACH_USE(edge, &block->label) {
    if (!op_is_jump(edge->user)) return true;
  }
  return !block->prev;
}

static void mark_sources_live(const Value *value, const Region *region, ValueVector *newly_live) {
  if (!value->is_argument) {
    if (op_is_removable(value_op(value))) mark_operands_live(value_op(value), region, newly_live);
    return;
  }
  FOR_EACH_USE(edge, &value_block(value)->label) {
    if (op_is_jump(edge->user)) mark_live(jump_source(edge, value), region, newly_live);
  }
}

static void find_live_values(const Region *region) {
  ValueVector newly_live = {0};
  FOR_EACH_BLOCK(block, region) {
    for (size_t i = 0; i < block->argument_count; i++) block->arguments[i]->mark = false;
    FOR_EACH_OP(op, block) {
      for (size_t i = 0; i < op->result_count; i++) op_result(op, i)->mark = false;
    }
  }
  FOR_EACH_BLOCK(block, region) {
    for (size_t i = 0, count = has_fixed_arguments(block) ? block->argument_count : 0; i < count;
         i++)
      mark_live(block->arguments[i], region, &newly_live);
    FOR_EACH_OP(op, block) {
      if (!op_is_removable(op)) mark_operands_live(op, region, &newly_live);
    }
  }
  while (newly_live.count) mark_sources_live(vector_pop(&newly_live), region, &newly_live);
  vector_free(&newly_live);
}

static void drop_dead_jump_arguments(Rewriter *rewriter, Op *jump) {
  bool *is_dead = memory_allocate_zeroed(jump->operand_count, sizeof(bool)), has_any = false;
  for (size_t i = 0; i < jump->successor_count; i++) {
    Segment passed = jump_arguments(jump, i);
    for (size_t j = 0; j < passed.count; j++)
      has_any |= is_dead[passed.start + j] = !op_successor(jump, i)->arguments[j]->mark;
  }
  if (has_any) drop_operands(rewriter, jump, operands_from(jump, 0), is_dead);
  free(is_dead);
}

static bool erase_dead_arguments(Rewriter *rewriter, Block *block) {
  size_t count = block->argument_count;
  bool *is_dead = memory_allocate(count, sizeof(bool));
  for (size_t i = 0; i < count; i++) is_dead[i] = !block->arguments[i]->mark;
  rewriter_erase_arguments(rewriter, block, is_dead);
  free(is_dead);
  return block->argument_count < count;
}

static bool has_live_result(const Op *op) {
  for (size_t i = 0; i < op->result_count; i++)
    if (op_result(op, i)->mark) return true;
  return false;
}

static bool erase_dead_values(Rewriter *rewriter, const Region *region) {
  find_live_values(region);
  OpVector dead = {0};
  FOR_EACH_BLOCK(block, region) {
    FOR_EACH_OP(op, block) {
      if (op_is_jump(op)) drop_dead_jump_arguments(rewriter, op);
      if (has_live_result(op) || !op_is_removable(op)) continue;
      op_drop_references(op);
      vector_push(&dead, op);
    }
  }
  bool changed = dead.count > 0;
  while (dead.count) rewriter_erase(rewriter, vector_pop(&dead));
  FOR_EACH_BLOCK(block, region) changed |= erase_dead_arguments(rewriter, block);
  vector_free(&dead);
  return changed;
}

static bool simplify_region(Rewriter *rewriter, Region *region, RegionSimplification level,
                            bool skips_functions) {
  bool changed = erase_unreachable_blocks(rewriter, region);
  bool passes_values = false;  // between blocks; only then can dead values keep each other in use
  for (Block *block = region->last; block; block = block->prev) {
    passes_values |= block->prev && block->argument_count;
    for (Op *op = block->last, *prev; op; op = prev) {
      op_prefetch_earlier(op);
      prev = op->prev;
      if (op_is_dead(op)) {
        rewriter_erase(rewriter, op);
        changed = true;
      } else if (op->region_count && !(skips_functions && op_is(op, OP_func_func))) {
        changed |= simplify_regions(rewriter, op, level, false);
      }
    }
  }
  changed |= passes_values && erase_dead_values(rewriter, region);
  if (level != REGIONS_MERGED || region->first == region->last) return changed;
  changed |= merge_alike_blocks(rewriter, region);
  return drop_redundant_arguments(rewriter, region) || changed;
}

bool simplify_regions(Rewriter *rewriter, Op *root, RegionSimplification level,
                      bool skips_functions) {
  bool changed = false;
  for (size_t i = 0; i < root->region_count; i++)
    changed |= simplify_region(rewriter, op_region(root, i), level, skips_functions);
  return changed;
}
