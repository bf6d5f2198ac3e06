// Printing many lines on several threads. Each prints a run of them into a buffer of its own,
// and may write that to the file only when all earlier runs have been written. If they have not,
// it parks the text for whoever ends the run before, and goes on.
#include "ir/core/parallel.h"

#include <pthread.h>

#include "printer/syntax.h"

enum { OPS_PER_RUN = 2000, RUN_WINDOW = 1 << 20, MOST_PARKED = 1 << 20 };

typedef struct Relay {
  const Printer *whole;
  const Lines *lines;
  size_t run_length;
  pthread_mutex_t lock;
  pthread_cond_t turn_has_moved;
  size_t turn;
  Text *parked;  // by run, with one to spare; its data is null for a run that is not parked
  size_t parked_size;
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

static bool try_parking(Runner *runner) {
  Relay *relay = runner->relay;
  Buffer *out = &runner->out;
  pthread_mutex_lock(&relay->lock);
  bool parks = relay->turn != runner->run && relay->parked_size + out->size <= MOST_PARKED;
  if (parks) {
    char *copy = memcpy(memory_allocate(out->size, 1), out->data, out->size);
    relay->parked[runner->run] = (Text){copy, out->size};
    relay->parked_size += out->size;
    out->size = 0;
  }
  pthread_mutex_unlock(&relay->lock);
  return parks;
}

// If the next run is parked, the turn stays with this runner, which gets its text.
static Text pass_turn(Runner *runner) {
  Relay *relay = runner->relay;
  pthread_mutex_lock(&relay->lock);
  if (!relay->error) relay->error = runner->out.error;
  Text next = relay->parked[runner->run = ++relay->turn];
  relay->parked_size -= next.size;
  pthread_cond_broadcast(&relay->turn_has_moved);
  pthread_mutex_unlock(&relay->lock);
  return next;
}

static void write_run(Runner *runner) {
  wait_for_turn(runner);
  buffer_flush(&runner->out);
  for (Text parked; (parked = pass_turn(runner)).data; free((void *)parked.data)) {
    buffer_append_text(&runner->out, parked);
    buffer_flush(&runner->out);
  }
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
                              .aliases = whole->aliases,
                              .names = names_fork(&whole->names)};
  return runner;
}

static bool print_run(Context *context, void *shared, void *local, size_t run) {
  Runner *runner = local;
  const Relay *relay = runner->relay;
  size_t first = run * relay->run_length;
  runner->run = run;
  for (size_t i = first; i < first + relay->run_length && i < relay->lines->count; i++)
    relay->lines->print(&runner->printer, relay->lines->data, i);
  if (!try_parking(runner)) write_run(runner);
  return true;
}

static void finish_runner(void *local) {
  Runner *runner = local;
  runner->printer.aliases = NULL;
  printer_free(&runner->printer);
  buffer_free(&runner->out);
  free(runner);
}

// Distinct attributes and resources, which count as aliases, are numbered as they are printed.
static bool is_worth_threads(const Printer *printer, size_t op_count) {
  return printer->out->file && parallel_thread_count(printer->context, op_count) > 1 &&
         !context_has_aliases(printer->context);
}

bool print_lines_in_parallel(Printer *printer, const Lines *lines) {
  if (lines->count < 2 || !is_worth_threads(printer, lines->op_count)) return false;
  Relay relay = {.whole = printer,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .turn_has_moved = PTHREAD_COND_INITIALIZER,
                 .lines = lines,
                 .run_length = 1 + lines->count * OPS_PER_RUN / lines->op_count};
  size_t run_count = (lines->count + relay.run_length - 1) / relay.run_length;
  relay.parked = memory_allocate_zeroed(run_count + 1, sizeof(Text));
  buffer_flush(printer->out);
  parallel_run(printer->context, &(ParallelJob){run_count, lines->op_count, &relay, start_runner,
                                                print_run, finish_runner});
  free(relay.parked);
  if (!printer->out->error) printer->out->error = relay.error;
  return true;
}

static void print_op_line(Printer *printer, const void *ops, size_t index) {
  const Op *op = ((const OpVector *)ops)->items[index];
  op_prefetch_later(op);
  if (op->region_count && op->next) op_prefetch_contents(op->next);
  print_op(printer, op);
  put_char(printer, '\n');
}

bool print_block_in_parallel(Printer *printer, const Block *block) {
  if (!printer->out->file) return false;
  // The functions of a module are taken to be of one size. A function's ops are simply counted.
  size_t op_count = op_is(block_parent(block), OP_builtin_module)
                        ? context_op_estimate(printer->context)
                        : block_op_count(block);
  if (!is_worth_threads(printer, op_count)) return false;
  OpVector ops = {0};
  FOR_EACH_OP(op, block) vector_push(&ops, op);
  bool is_printed =
      print_lines_in_parallel(printer, &(Lines){ops.count, op_count, print_op_line, &ops});
  vector_free(&ops);
  return is_printed;
}
