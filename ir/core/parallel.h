// Runs independent tasks, usually one for each function, on threads when that pays.
#pragma once

#include "ir/core/context.h"

typedef struct ParallelJob {
  size_t task_count;
  size_t op_count;  // roughly how many ops the tasks cover between them
  void *shared;
  // Each thread's tasks share what `start` returns, until `finish` gets it. Both may be null.
  void *(*start)(Context *context, void *shared);
  bool (*run)(Context *context, void *shared, void *local, size_t task);
  void (*finish)(void *local);
  bool stops_at_failure;  // as if the tasks after the first that fails had not run
  size_t longest_task;    // with threads it starts first; not for a job that stops at failure
} ParallelJob;

// Runs every task, and returns whether all succeeded. Diagnostics arrive in task order, however
// many threads there were. A task may touch only its own ops, and uses the context it is given.
// With that it may run a job of its own, which gets threads if it is a large share of this one.
bool parallel_run(Context *context, const ParallelJob *job);

// How many threads work on this many ops would get, given enough tasks.
size_t parallel_thread_count(const Context *context, size_t op_count);
// An estimate of how many ops a context holds, for `op_count`. A fork holds none.
size_t context_op_estimate(const Context *context);
