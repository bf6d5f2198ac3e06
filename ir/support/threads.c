#include "ir/support/threads.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "ir/support/memory.h"

// Recursion on nested IR is budgeted against the usual main stack.
enum { STACK_SIZE = 8 << 20 };

typedef struct Thread {
  pthread_t handle;
  bool is_running;
  size_t index;
  void (*work)(void *data, size_t thread);
  void *data;
  ExhaustionHandler *on_exhaustion;
} Thread;

#ifdef __GLIBC__

static long processor_count(void) {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                             : sysconf(_SC_NPROCESSORS_ONLN);
}

// Linux often queues a new thread behind its parent, and takes ten milliseconds to see that another
// processor is idle. So the thread is moved off, and then left free to go anywhere.
static void move_to_other_processor(pthread_t thread) {
  cpu_set_t allowed, others;
  int own = sched_getcpu();
  if (own < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  others = allowed;
  CPU_CLR(own, &others);
  if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
    pthread_setaffinity_np(thread, sizeof allowed, &allowed);
}

#else

static long processor_count(void) { return sysconf(_SC_NPROCESSORS_ONLN); }
static void move_to_other_processor(pthread_t thread) {}

#endif

size_t threads_available(void) {
  long count = processor_count();
  return count < 1 ? 1 : count > MOST_THREADS ? MOST_THREADS : (size_t)count;
}

static void *thread_main(void *argument) {
  Thread *thread = argument;
  memory_set_exhaustion_handler(thread->on_exhaustion);
  thread->work(thread->data, thread->index);
  return NULL;
}

void threads_run(size_t count, void (*work)(void *data, size_t thread), void *data) {
  Thread threads[MOST_THREADS];
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  for (size_t i = 1; i < count; i++) {
    threads[i] = (Thread){
        .index = i, .work = work, .data = data, .on_exhaustion = memory_exhaustion_handler()};
    threads[i].is_running =
        pthread_create(&threads[i].handle, &attributes, thread_main, &threads[i]) == 0;
    if (threads[i].is_running) move_to_other_processor(threads[i].handle);
  }
  pthread_attr_destroy(&attributes);
  work(data, 0);
  for (size_t i = 1; i < count; i++) {
    if (threads[i].is_running)
      pthread_join(threads[i].handle, NULL);
    else
      work(data, i);
  }
}
