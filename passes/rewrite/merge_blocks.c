// Merging blocks that run the same ops and go to the same places. Where they differ in a value from
// outside, the merged block takes that value as a new argument.
#include "ir/dialects/control.h"
#include "ir/support/hash.h"
#include "ir/support/table.h"
#include "passes/rewrite/edits.h"
#include "passes/rewrite/simplify_regions.h"

// Merging some blocks can make their predecessors alike. A longer chain waits for the next sweep.
enum { MOST_ROUNDS = 32 };

typedef struct Cluster {
  BlockVector blocks;  // the first stays
} Cluster;

static bool is_jumped_to(const Block *block) {
  FOR_EACH_USE(edge, &block->label) {
    if (!op_is_jump(edge->user)) return false;
  }
  return true;
}

static bool is_used_only_in(const Value *value, const Block *block) {
  FOR_EACH_USE(use, value) {
    if (use->user->block != block) return false;
  }
  return true;
}

// Numbers the block's values in their marks, from 1. Returns false if it cannot be merged.
static bool number_values(const Block *block) {
  uint32_t count = 0;
  bool is_closed = true;
  for (size_t i = 0; i < block->argument_count; i++) {
    block->arguments[i]->mark = ++count;
    is_closed &= is_used_only_in(block->arguments[i], block);
  }
  FOR_EACH_OP(op, block) {
    is_closed &= !op->region_count;
    for (size_t i = 0; i < op->result_count; i++) {
      op_result(op, i)->mark = ++count;
      is_closed &= is_used_only_in(op_result(op, i), block);
    }
  }
  return is_closed && is_jumped_to(block);
}

static uint32_t operand_number(const Op *op, size_t index) {
  return value_block(op_operand(op, index)) == op->block ? op_operand(op, index)->mark : 0;
}

static uint64_t hash_block(const Block *block) {
  uint64_t hash = 0;
  for (size_t i = 0; i < block->argument_count; i++)
    hash = hash_pointer(hash, block->arguments[i]->type);
  FOR_EACH_OP(op, block) {
    hash = hash_pointer(hash_pointer(hash_pointer(hash, op->def), op->properties), op->attributes);
    for (size_t i = 0; i < op->operand_count; i++)
      hash = hash_pointer(hash_combine(hash, operand_number(op, i)), op_operand_type(op, i));
    for (size_t i = 0; i < op->result_count; i++) hash = hash_pointer(hash, op_result_type(op, i));
    for (size_t i = 0; i < op->successor_count; i++) hash = hash_pointer(hash, op_successor(op, i));
  }
  return hash;
}

static bool ops_are_alike(const Op *a, const Op *b) {
  bool are_alike = a->def == b->def && a->properties == b->properties &&
                   a->attributes == b->attributes && a->operand_count == b->operand_count &&
                   a->result_count == b->result_count && a->successor_count == b->successor_count;
  for (size_t i = 0; are_alike && i < a->operand_count; i++)
    are_alike = operand_number(a, i) == operand_number(b, i) &&
                op_operand_type(a, i) == op_operand_type(b, i);
  for (size_t i = 0; are_alike && i < a->result_count; i++)
    are_alike = op_result_type(a, i) == op_result_type(b, i);
  for (size_t i = 0; are_alike && i < a->successor_count; i++)
    are_alike = op_successor(a, i) == op_successor(b, i);
  return are_alike;
}

static bool belongs_to_cluster(const void *cluster, const void *block) {
  const Block *a = ((const Cluster *)cluster)->blocks.items[0], *b = block;
  if (a->argument_count != b->argument_count) return false;
  for (size_t i = 0; i < a->argument_count; i++)
    if (a->arguments[i]->type != b->arguments[i]->type) return false;
  const Op *left = a->first, *right = b->first;
  for (; left && right && ops_are_alike(left, right); left = left->next) right = right->next;
  return !left && !right;
}

// What each block of a cluster has for one operand, and the argument that stands for them.
typedef struct Difference {
  ValueSpan values;
  Value *argument;
} Difference;

typedef struct Merger {
  Rewriter *rewriter;
  BlockVector blocks;
  Arena arena;
  Table by_values;
  VECTOR(Difference *) differences;
} Merger;

static bool has_values(const void *difference, const void *values) {
  ValueSpan a = ((const Difference *)difference)->values, b = *(const ValueSpan *)values;
  return memcmp((const void *)a.items, (const void *)b.items, a.count * sizeof(Value *)) == 0;
}

// `ops` has the op in the same place of each block.
static void unify_operand(Merger *merger, Op *const *ops, size_t index) {
  Value **items = ARENA_ARRAY(&merger->arena, Value *, merger->blocks.count);
  ValueSpan values = {items, merger->blocks.count};
  uint64_t hash = 0;
  bool differs = false;
  for (size_t i = 0; i < values.count; i++) {
    hash = hash_pointer(hash, items[i] = op_operand(ops[i], index));
    differs |= items[i] != items[0];
  }
  if (!differs || operand_number(ops[0], index)) return;
  Difference *difference = table_find(&merger->by_values, hash, has_values, &values);
  if (!difference) {
    difference = ARENA_NEW(&merger->arena, Difference);
    *difference =
        (Difference){values, rewriter_add_argument(merger->rewriter, ops[0]->block, items[0]->type,
                                                   value_location(items[0]))};
    table_insert(&merger->by_values, hash, difference);
    vector_push(&merger->differences, difference);
  }
  rewriter_set_operand(merger->rewriter, ops[0], index, difference->argument);
}

static void pass_differences(Merger *merger, size_t member) {
  Value **passed = ARENA_ARRAY(&merger->arena, Value *, merger->differences.count);
  for (size_t i = 0; i < merger->differences.count; i++)
    passed[i] = merger->differences.items[i]->values.items[member];
  FOR_EACH_USE(edge, &merger->blocks.items[member]->label) {
    append_operands(merger->rewriter, edge->user,
                    edge->user->def->control->inputs[successor_index(edge)],
                    (ValueSpan){passed, merger->differences.count});
  }
}

static void merge_cluster(Rewriter *rewriter, BlockVector blocks) {
  Merger merger = {rewriter, blocks};
  Op **ops = ARENA_ARRAY(&merger.arena, Op *, blocks.count);
  for (size_t i = 0; i < blocks.count; i++) ops[i] = blocks.items[i]->first;
  while (ops[0]) {
    for (size_t i = 0; i < ops[0]->operand_count; i++) unify_operand(&merger, ops, i);
    for (size_t i = 0; i < blocks.count; i++) ops[i] = ops[i]->next;
  }
  for (size_t i = 0; merger.differences.count && i < blocks.count; i++)
    pass_differences(&merger, i);
  for (size_t i = 1; i < blocks.count; i++) {
    rewriter_redirect(rewriter, blocks.items[i], blocks.items[0]);
    rewriter_erase_block(rewriter, blocks.items[i]);
  }
  table_free(&merger.by_values);
  vector_free(&merger.differences);
  arena_free(&merger.arena);
}

// Merging a cluster changes the jumps that lead to it, so the blocks that end in those must wait.
static bool is_still_alike(const Cluster *cluster) {
  const Block *first = cluster->blocks.items[0];
  for (size_t i = 0; i < first->last->successor_count; i++)
    if (op_successor(first->last, i)->label.mark) return false;
  for (size_t i = 1; i < cluster->blocks.count; i++)
    if (!belongs_to_cluster(cluster, cluster->blocks.items[i])) return false;
  return true;
}

// A block's mark says that it has been merged in this round, or is about to be.
static bool merge_once(Rewriter *rewriter, Region *region) {
  Arena arena = {0};
  Table by_contents = {0};
  VECTOR(Cluster *) clusters = {0};
  FOR_EACH_BLOCK(block, region) {
    block->label.mark = false;
    if (!block->prev || !block->last || !number_values(block)) continue;
    uint64_t hash = hash_block(block);
    Cluster *cluster = table_find(&by_contents, hash, belongs_to_cluster, block);
    if (!cluster) {
      table_insert(&by_contents, hash, cluster = ARENA_NEW(&arena, Cluster));
      vector_push(&clusters, cluster);
    }
    vector_push(&cluster->blocks, block);
  }
  bool changed = false;
  for (size_t i = 0; i < clusters.count; i++) {
    BlockVector *blocks = &clusters.items[i]->blocks;
    for (size_t j = 0; blocks->count > 1 && j < blocks->count; j++)
      blocks->items[j]->label.mark = true;
    bool merges = blocks->count > 1 && is_still_alike(clusters.items[i]);
    if (merges) merge_cluster(rewriter, *blocks);
    changed |= merges;
    vector_free(blocks);
  }
  vector_free(&clusters);
  table_free(&by_contents);
  arena_free(&arena);
  return changed;
}

bool merge_alike_blocks(Rewriter *rewriter, Region *region) {
  size_t rounds = 0;
  while (rounds < MOST_ROUNDS && merge_once(rewriter, region)) rounds++;
  return rounds > 0;
}

// The value that every predecessor passes; null if there is none.
static Value *common_source(const Value *argument) {
  Value *common = NULL;
  FOR_EACH_USE(edge, &value_block(argument)->label) {
    Value *passed = jump_source(edge, argument);
    if (passed == argument || passed->type != argument->type || (common && passed != common))
      return NULL;
    common = passed;
  }
  return common;
}

static bool drop_redundant_arguments_of(Rewriter *rewriter, Block *block) {
  bool *is_dropped = memory_allocate_zeroed(block->argument_count, sizeof(bool)), has_any = false;
  for (size_t i = 0; i < block->argument_count; i++) {
    Value *source = common_source(block->arguments[i]);
    if (source) rewriter_replace_uses(rewriter, block->arguments[i], source);
    has_any |= is_dropped[i] = source != NULL;
  }
  for (const Use *edge = has_any ? block->label.first_use : NULL; edge; edge = edge->next)
    drop_operands(rewriter, edge->user, jump_arguments(edge->user, successor_index(edge)),
                  is_dropped);
  rewriter_erase_arguments(rewriter, block, is_dropped);
  free(is_dropped);
  return has_any;
}

bool drop_redundant_arguments(Rewriter *rewriter, Region *region) {
  bool changed = false;
  FOR_EACH_BLOCK(block, region) {
    if (block->prev && block->argument_count && is_jumped_to(block))
      changed |= drop_redundant_arguments_of(rewriter, block);
  }
  return changed;
}
