// Which nodes may run at once, whatever their effects.
//
// `_parallel_execution_ids = "r0:1,p2:0"` puts an op in branch 1 of group r0 and in branch 0 of
// group p2. The nodes of a group follow one another in the text, branch by branch. A group or a
// branch that comes up again later counts as a new one.
#pragma once

#include "ir/core/ir.h"

typedef struct ParallelId {
  Text group, branch;
  size_t group_number, branch_number;  // these tell one occurrence from another
} ParallelId;

// The branches that hold a node, from the outermost in.
typedef struct ParallelPath {
  const ParallelId *ids;
  size_t depth;
} ParallelPath;

// A zeroed one is ready for the first node of a graph.
typedef struct ParallelReader {
  ParallelPath last;
  size_t count;
} ParallelReader;

// Reports a malformed attribute.
bool parallel_ids_verify(Context *context, const Op *op);
// The path of the next op, which must have been verified. It lives in `arena`.
ParallelPath parallel_path_next(ParallelReader *reader, const Op *op, Arena *arena);
