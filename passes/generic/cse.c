// --cse: replaces an op by an equal one that dominates it.
//
// As in MLIR, erasing waits until the end, so a dead chain loses only its last op.
#include "ir/core/dominance.h"
#include "ir/core/effects.h"
#include "ir/support/hash.h"
#include "ir/support/table.h"
#include "passes/analysis/effect_order.h"
#include "passes/core/pass.h"
#include "passes/generic/op_equivalence.h"
#include "passes/rewrite/rewriter.h"

typedef struct Known {
  Op *op;
  uint64_t hash;
} Known;

enum { MERGED_OPS, DEAD_OPS };  // its statistics

typedef struct Eliminator {
  PassRun *run;
  Rewriter rewriter;
  Dominance dominance;
  Table known;
  VECTOR(Known) scope;  // what `known` holds, innermost last
  OpVector doomed;
  Accesses *accesses;  // null takes all resources for one, as MLIR does
} Eliminator;

// A read's mark is one more than the time of the last write that it sees. Other ops have 0.
static bool is_same_computation(const void *known, const void *candidate) {
  const Op *a = known, *b = candidate;
  return a->mark == b->mark && (!a->mark || a->block == b->block) && ops_are_equivalent(a, b);
}

static uint32_t order_effects(Eliminator *eliminator, EffectOrder *order, Op *op,
                              EffectSet effects) {
  AccessSet accesses =
      eliminator->accesses ? op_accesses(eliminator->accesses, op) : accesses_of_effects(effects);
  if (effects == MAY_READ) return (uint32_t)effect_order_last_write(order, accesses) + 1;
  effect_order_add(order, op, accesses, NULL);
  return 0;
}

static void simplify_op(Eliminator *eliminator, EffectOrder *order, Op *op) {
  EffectSet effects = op_effects(op);
  op->mark = effects ? order_effects(eliminator, order, op, effects) : 0;
  if (op_is_dead(op)) {
    pass_count(eliminator->run, DEAD_OPS, 1);
    vector_push(&eliminator->doomed, op);
    return;
  }
  if (op_has_trait(op, TRAIT_TERMINATOR) || (effects != HAS_NO_EFFECT && effects != MAY_READ))
    return;
  uint64_t hash = op_equivalence_hash(op);
  if (op->mark) hash = hash_pointer(hash_combine(hash, op->mark), op->block);
  Op *earlier = table_find(&eliminator->known, hash, is_same_computation, op);
  if (!earlier) {
    table_insert(&eliminator->known, hash, op);
    vector_push(&eliminator->scope, (Known){op, hash});
    return;
  }
  for (size_t i = 0; i < op->result_count; i++)
    rewriter_replace_uses(&eliminator->rewriter, op_result(op, i), op_result(earlier, i));
  if (attr_is(earlier->location.written, ATTR_UNKNOWN_LOC))
    rewriter_set_location(&eliminator->rewriter, earlier, op->location);
  pass_count(eliminator->run, MERGED_OPS, 1);
  vector_push(&eliminator->doomed, op);
}

static void leave_scope(Eliminator *eliminator, size_t outer_count) {
  if (!outer_count) {
    eliminator->scope.count = 0;
    table_free(&eliminator->known);
  }
  while (eliminator->scope.count > outer_count) {
    Known known = vector_pop(&eliminator->scope);
    table_remove(&eliminator->known, known.hash, known.op);
  }
}

static void simplify_regions_of(Eliminator *eliminator, const Op *op);
static void eliminate_in(PassRun *run, Op *root);

static void simplify_block(Eliminator *eliminator, const Block *block) {
  EffectOrder order = {0};
  for (Op *op = block->first; op; op = op->next) {
    op_prefetch_later(op);
    if (op->region_count && !op_has_trait(op, TRAIT_ISOLATED | TRAIT_UNDEFINED))
      simplify_regions_of(eliminator, op);
    else if (op->region_count && !(eliminator->run->skips_functions && op_is(op, OP_func_func) &&
                                   !op_parent(op)->block))
      eliminate_in(eliminator->run, op);
    simplify_op(eliminator, &order, op);
  }
  effect_order_free(&order);
}

// A block's mark holds how much was known before it.
static void simplify_dominator_tree(Eliminator *eliminator, const DominatorNode *node) {
  while (node) {
    node->block->label.mark = (uint32_t)eliminator->scope.count;
    simplify_block(eliminator, node->block);
    const DominatorNode *next = node->first_child;
    for (; !next && node; node = node->parent) {
      leave_scope(eliminator, node->block->label.mark);
      next = node->next_sibling;
    }
    node = next;
  }
}

static void simplify_regions_of(Eliminator *eliminator, const Op *op) {
  for (size_t i = 0; i < op->region_count; i++) {
    const Block *entry = op_body(op, i);
    size_t outer_count = eliminator->scope.count;
    if (entry && entry->next)
      simplify_dominator_tree(eliminator, dominance_node(&eliminator->dominance, entry));
    else if (entry)
      simplify_block(eliminator, entry);
    leave_scope(eliminator, outer_count);
  }
}

static void eliminate_in(PassRun *run, Op *root) {
  Eliminator eliminator = {.run = run, .rewriter.context = run->context};
  Accesses accesses;
  if (op_has_trait(root, TRAIT_FUNCTION) && option_bool(run->instance, "by-resource"))
    accesses_build(eliminator.accesses = &accesses, run->context, root, ASSUME_NOTHING);
  simplify_regions_of(&eliminator, root);
  if (eliminator.accesses) accesses_free(&accesses);
  for (size_t i = 0; i < eliminator.doomed.count; i++)
    rewriter_erase(&eliminator.rewriter, eliminator.doomed.items[i]);
  dominance_free(&eliminator.dominance);
  table_free(&eliminator.known);
  vector_free(&eliminator.scope);
  vector_free(&eliminator.doomed);
}

static bool run_cse(PassRun *run, Op *op) {
  eliminate_in(run, op);
  return true;
}

const Pass cse_pass = {
    .name = "cse",
    .summary = "Merge ops that compute the same thing",
    .splits_by_function = true,
    .options = (const PassOption[]){{"by-resource", OPTION_BOOL, "false",
                                     "Also merge reads across writes of other resources",
                                     .is_quiet = true},
                                    {0}},
    .statistics = (const PassStatistic[]){{"num-cse'd", "Number of operations CSE'd"},
                                          {"num-dce'd", "Number of operations DCE'd"},
                                          {0}},
    .run = run_cse,
};
