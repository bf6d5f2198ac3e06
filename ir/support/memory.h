// Heap allocation that cannot return null, and overflow-checked size arithmetic.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
// For the rare branch of a hot function, which would otherwise pay for its registers on every call.
#define OUT_OF_LINE __attribute__((noinline))
#define ALWAYS_INLINE __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")  // before a loop
#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

// Called when the system has no memory left. It must not return.
typedef void ExhaustionHandler(void);

// Sets this thread's handler and returns the one it replaces. Without one, exhaustion aborts.
ExhaustionHandler *memory_set_exhaustion_handler(ExhaustionHandler *handler);
ExhaustionHandler *memory_exhaustion_handler(void);
_Noreturn void memory_exhausted(void);

__attribute__((returns_nonnull)) void *memory_allocate(size_t count, size_t item_size);
__attribute__((returns_nonnull)) void *memory_allocate_zeroed(size_t count, size_t item_size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t item_size);

// Page faults dominate the cost of filling much memory, so this asks for huge pages for as much of
// `size` as fills them.
enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };
__attribute__((returns_nonnull)) void *memory_allocate_pages(size_t size);
// The zeroed slots of a hash table. They are written now, as reading first would fault twice.
__attribute__((returns_nonnull)) void *memory_allocate_slots(size_t count, size_t slot_size);

// Asks for bytes that will soon be read. They need not exist.
static inline void memory_prefetch(const void *start, size_t size) {
  if (!start) return;
  __asm__ volatile("");  // Or GCC takes the function for one without effect, and drops its calls.
  UNROLLED
  for (size_t at = 0; at < size; at += CACHE_LINE) __builtin_prefetch((const char *)start + at);
}

// For a process that will allocate and free many large tensors: what is freed stays with it, so
// that it is not faulted in again, and its heap starts on huge pages.
void memory_expect_churn(void);

// The size of an array that is about to be allocated; one that overflows counts as exhaustion.
static inline size_t memory_array_size(size_t count, size_t item_size) {
  size_t size;
  if (__builtin_mul_overflow(count, item_size, &size) || size > PTRDIFF_MAX / 2) memory_exhausted();
  return size;
}

// These return false on overflow.
static inline bool checked_add(int64_t a, int64_t b, int64_t *sum) {
  return !__builtin_add_overflow(a, b, sum);
}
static inline bool checked_subtract(int64_t a, int64_t b, int64_t *difference) {
  return !__builtin_sub_overflow(a, b, difference);
}
static inline bool checked_multiply(int64_t a, int64_t b, int64_t *product) {
  return !__builtin_mul_overflow(a, b, product);
}
