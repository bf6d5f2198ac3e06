// Printing a large module's functions on several threads. Each prints a run of ops into a buffer of
// its own, and may write that to the file only when all earlier runs have been written.
#include "ir/core/parallel.h"

#include <pthread.h>

#include "printer/syntax.h"

enum { OPS_PER_RUN = 2000, RUN_WINDOW = 1 << 20 };

typedef struct Relay {
  const Printer *whole;
  OpVector run_starts;  // and a final null
  pthread_mutex_t lock;
  pthread_cond_t turn_has_moved;
  size_t turn;
  int error;
} Relay;

typedef struct Runner {
  Relay *relay;
  size_t run;
  Buffer out;
  Printer printer;
} Runner;

static void wait_for_turn(void *data) {
  Runner *runner = data;
  Relay *relay = runner->relay;
  pthread_mutex_lock(&relay->lock);
  while (relay->turn != runner->run) pthread_cond_wait(&relay->turn_has_moved, &relay->lock);
  pthread_mutex_unlock(&relay->lock);
}

static void pass_turn(Runner *runner) {
  Relay *relay = runner->relay;
  pthread_mutex_lock(&relay->lock);
  if (!relay->error) relay->error = runner->out.error;
  relay->turn++;
  pthread_cond_broadcast(&relay->turn_has_moved);
  pthread_mutex_unlock(&relay->lock);
}

static void *start_runner(Context *context, void *shared) {
  const Printer *whole = ((Relay *)shared)->whole;
  Runner *runner = memory_allocate_zeroed(1, sizeof(Runner));
  runner->relay = shared;
  runner->out = buffer_to_file(whole->out->file);
  buffer_reserve(&runner->out, RUN_WINDOW);
  runner->out.before_writing = wait_for_turn;
  runner->out.writer = runner;
  runner->printer = (Printer){.context = context,
                              .options = whole->options,
                              .out = &runner->out,
                              .indent = whole->indent,
                              .implied_prefix = whole->implied_prefix,
                              .names = {.is_generic = whole->names.is_generic,
                                        .has_numbered_all = whole->names.has_numbered_all}};
  return runner;
}

static bool print_run(Context *context, void *shared, void *local, size_t run) {
  Runner *runner = local;
  Op *const *starts = runner->relay->run_starts.items;
  runner->run = run;
  for (const Op *op = starts[run]; op != starts[run + 1]; op = op->next) {
    print_op(&runner->printer, op);
    put_char(&runner->printer, '\n');
  }
  wait_for_turn(runner);
  buffer_flush(&runner->out);
  pass_turn(runner);
  return true;
}

static void finish_runner(void *local) {
  Runner *runner = local;
  printer_free(&runner->printer);
  buffer_free(&runner->out);
  free(runner);
}

// Ops at the top of a module are taken to be of one size. Returns false if any has a result, since
// the others could then refer to it.
static bool divide(const Block *body, size_t op_count, OpVector *run_starts) {
  size_t top_count = 0, index = 0;
  for (const Op *op = body->first; op; op = op->next, top_count++)
    if (op->result_count) return false;
  size_t per_run = 1 + top_count * OPS_PER_RUN / op_count;
  for (Op *op = body->first; op; op = op->next)
    if (index++ % per_run == 0) vector_push(run_starts, op);
  vector_push(run_starts, NULL);
  return top_count > 1;
}

bool print_in_parallel(Printer *printer, const Block *body) {
  size_t op_count = context_op_estimate(printer->context);
  if (!printer->out->file || printer->aliases ||
      parallel_thread_count(printer->context, op_count) < 2 ||
      context_has_aliases(printer->context))
    return false;
  Relay relay = {.whole = printer,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .turn_has_moved = PTHREAD_COND_INITIALIZER};
  bool is_divided = divide(body, op_count, &relay.run_starts);
  if (is_divided) {
    buffer_flush(printer->out);
    parallel_run(printer->context, &(ParallelJob){relay.run_starts.count - 1, op_count, &relay,
                                                  start_runner, print_run, finish_runner});
    if (!printer->out->error) printer->out->error = relay.error;
  }
  vector_free(&relay.run_starts);
  return is_divided;
}
