#include "ir/support/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static _Thread_local ExhaustionHandler *exhaustion_handler;

ExhaustionHandler *memory_set_exhaustion_handler(ExhaustionHandler *handler) {
  ExhaustionHandler *previous = exhaustion_handler;
  exhaustion_handler = handler;
  return previous;
}

ExhaustionHandler *memory_exhaustion_handler(void) { return exhaustion_handler; }

void memory_exhausted(void) {
  if (exhaustion_handler) exhaustion_handler();
  abort();
}

void *memory_allocate(size_t count, size_t item_size) {
  size_t size = memory_array_size(count, item_size);
  void *block = malloc(size ? size : 1);
  if (!block) memory_exhausted();
  return block;
}

void *memory_allocate_zeroed(size_t count, size_t item_size) {
  size_t size = memory_array_size(count, item_size);
  void *block = calloc(size ? size : 1, 1);
  if (!block) memory_exhausted();
  return block;
}

void *memory_resize(void *block, size_t count, size_t item_size) {
  size_t size = memory_array_size(count, item_size);
  void *resized = realloc(block, size ? size : 1);
  if (!resized) memory_exhausted();
  return resized;
}

static void *try_huge_pages(size_t size) {
  void *pages;
  if (posix_memalign(&pages, HUGE_PAGE, size) != 0) return NULL;
#ifdef MADV_HUGEPAGE
  madvise(pages, size - size % HUGE_PAGE, MADV_HUGEPAGE);
#endif
  return pages;
}

void *memory_allocate_pages(size_t size) {
  if (size < HUGE_PAGE) return memory_allocate(size, 1);
  void *pages = try_huge_pages(size);
  if (!pages) memory_exhausted();
  return pages;
}

void *memory_allocate_slots(size_t count, size_t slot_size) {
  size_t size = memory_array_size(count, slot_size);
  return memset(memory_allocate_pages(size), 0, size);
}

void memory_expect_churn(void) {
#ifdef __GLIBC__
  enum { LARGEST_ON_HEAP = 32 << 20, MOST_KEPT = 256 << 20 };
  mallopt(M_MMAP_THRESHOLD, LARGEST_ON_HEAP);
  mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
  free(try_huge_pages(LARGEST_ON_HEAP - 2 * HUGE_PAGE));
#endif
}
