#include "passes/rewrite/constant_pool.h"

#include "ir/dialects/tfl/tfl.h"
#include "ir/support/hash.h"

typedef struct ConstantKey {
  const Region *home;
  const Op *constant;
} ConstantKey;

Region *constant_home(const Block *block) {
  for (;;) {
    const Op *parent = block_parent(block);
    if (!parent->block ||
        op_has_trait(parent, TRAIT_ISOLATED | TRAIT_UNDEFINED | TRAIT_HOLDS_CONSTANTS))
      return block->region;
    block = parent->block;
  }
}

// Stands for its value. Mostly that is its only property, and then need not be fetched.
static const Attr *contents_of(const Op *constant) {
  return constant->def->attr_count == 1 ? constant->properties : constant_op_value(constant);
}

// Like MLIR, this ignores other attributes, `device` included. But a variable is like no other.
static bool constant_matches(const void *entry, const void *wanted) {
  const Op *held = entry;
  const ConstantKey *key = wanted;
  return held->block->region == key->home && held->def->dialect == key->constant->def->dialect &&
         held->results->type == key->constant->results->type &&
         contents_of(held) == contents_of(key->constant) && !op_attr(held, TFL_IS_VARIABLE) &&
         !op_attr(key->constant, TFL_IS_VARIABLE);
}

bool constant_pool_add(ConstantPool *pool, Rewriter *rewriter, Op *constant) {
  ConstantKey key = {constant_home(constant->block), constant};
  uint64_t hash = hash_pointer(hash_pointer(hash_pointer(0, key.home), contents_of(constant)),
                               constant->results->type);
  Op *held = table_find(&pool->constants, hash, constant_matches, &key);
  if (held) {
    rewriter_replace_with_op(rewriter, constant, held);
    rewriter_set_location(rewriter, held, location_erased(rewriter->context, held->location));
    return false;
  }
  // A leading run stays put. Any other goes to the very front, so late constants end up reversed.
  Block *entry = key.home->first;
  if (constant->block != entry ||
      (constant->prev && !op_has_trait(constant->prev, TRAIT_CONSTANT))) {
    op_move(constant, entry, entry->first);  // MLIR does not queue it.
    rewriter_set_location(rewriter, constant,
                          location_erased(rewriter->context, constant->location));
  }
  table_insert(&pool->constants, hash, constant);
  return true;
}

void constant_pool_clear(ConstantPool *pool) { table_clear(&pool->constants); }

void constant_pool_free(ConstantPool *pool) { table_free(&pool->constants); }
