// Merges equal constants and hoists them to the top of their function, as MLIR's folder does.
// A zeroed pool is empty and ready. It goes stale when a constant that it holds is erased.
#pragma once

#include "ir/support/table.h"
#include "passes/rewrite/rewriter.h"

typedef struct ConstantPool {
  Table constants;
} ConstantPool;

// Takes constants in the order of the text. Returns false if it erased this one as a duplicate.
bool constant_pool_add(ConstantPool *pool, Rewriter *rewriter, Op *constant);
void constant_pool_clear(ConstantPool *pool);
void constant_pool_free(ConstantPool *pool);

// The region at whose start the constants of `block` belong.
Region *constant_home(const Block *block);
