#include "ir/core/parallel.h"

#include <stdatomic.h>

#include "ir/support/threads.h"

// Starting a thread costs about as much as handling a few thousand ops.
enum { OPS_PER_THREAD = 4000, BYTES_PER_OP = 200 };
// One long function would leave the other threads idle. Few tasks can have such a share of a job.
enum { LARGE_SHARE = 8 };

// Where a task's diagnostics are.
typedef struct Report {
  const Context *context;
  size_t from, to;
  bool has_failed;
} Report;

typedef struct Team {
  const ParallelJob *job;
  Context *contexts[MOST_THREADS];
  Report *reports;
  atomic_size_t next_task;
  atomic_bool has_failed;
} Team;

static void work(void *data, size_t thread) {
  Team *team = data;
  const ParallelJob *job = team->job;
  Context *context = team->contexts[thread];
  void *local = job->start ? job->start(context, job->shared) : NULL;
  size_t first = team->reports ? job->longest_task : 0;
  for (size_t turn; (turn = atomic_fetch_add(&team->next_task, 1)) < job->task_count;) {
    size_t task = turn ? turn - (turn <= first) : first;
    size_t from = context->diagnostics.count;
    bool has_failed = !job->run(context, job->shared, local, task);
    if (team->reports)
      team->reports[task] = (Report){context, from, context->diagnostics.count, has_failed};
    if (has_failed) atomic_store(&team->has_failed, true);
    if (has_failed && job->stops_at_failure) atomic_store(&team->next_task, job->task_count);
  }
  if (job->finish) job->finish(local);
}

static size_t allowed_threads(const Context *context, size_t op_count) {
  if (context->is_fork)
    return op_count > context->large_work.least_ops ? context->large_work.thread_count : 1;
  size_t wanted = context->options.thread_count;
  return !wanted ? threads_available() : wanted < MOST_THREADS ? wanted : MOST_THREADS;
}

size_t parallel_thread_count(const Context *context, size_t op_count) {
  size_t count = op_count / OPS_PER_THREAD;
  if (count < 2) return 1;
  size_t allowed = allowed_threads(context, op_count);
  return count < allowed ? count : allowed;
}

static void gather_diagnostics(Context *context, const Team *team) {
  for (size_t task = 0; task < team->job->task_count; task++) {
    const Report *report = &team->reports[task];
    for (size_t i = report->from; i < report->to; i++)
      vector_push(&context->diagnostics, report->context->diagnostics.items[i]);
    if (report->has_failed && team->job->stops_at_failure) break;
  }
}

bool parallel_run(Context *context, const ParallelJob *job) {
  Team team = {.job = job, .contexts = {context}};
  size_t thread_count = job->task_count < 2 ? 1 : parallel_thread_count(context, job->op_count);
  if (thread_count > job->task_count) thread_count = job->task_count;
  if (thread_count < 2) {
    work(&team, 0);
    return !atomic_load(&team.has_failed);
  }
  team.reports = memory_allocate(job->task_count, sizeof(Report));
  size_t nested_count = context->is_fork ? 1 : parallel_thread_count(context, job->op_count);
  for (size_t i = 0; i < thread_count; i++) {
    Context *fork = team.contexts[i] = context_fork(context, i);
    fork->large_work.least_ops = job->op_count / LARGE_SHARE;
    fork->large_work.thread_count = nested_count;
  }
  threads_run(thread_count, work, &team);
  gather_diagnostics(context, &team);
  for (size_t i = 0; i < thread_count; i++) {
    team.contexts[i]->diagnostics.count = 0;
    context_join(context, team.contexts[i]);
  }
  free(team.reports);
  return !atomic_load(&team.has_failed);
}

size_t context_op_estimate(const Context *context) {
  if (context->is_fork) return 0;
  size_t bytes = arena_used(&context->arena);
  for (size_t i = 0; i < context->forks.count; i++)
    bytes += arena_used(&context->forks.items[i]->arena);
  return bytes / BYTES_PER_OP;
}
