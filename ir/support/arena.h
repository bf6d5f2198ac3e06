// A bump allocator. A zeroed Arena is empty and ready; all its memory is released at once.
#pragma once

#include <stdarg.h>

#include "ir/support/memory.h"

typedef struct ArenaChunk ArenaChunk;

typedef struct Arena {
  char *next;
  size_t left;
  ArenaChunk *chunks;
  size_t reserved;
} Arena;

__attribute__((returns_nonnull)) void *arena_allocate_in_new_chunk(Arena *arena, size_t size);

// Uninitialised memory, aligned to 8 bytes.
static inline void *arena_allocate(Arena *arena, size_t size) {
  size = (size + 7) & ~(size_t)7;
  if (size >= arena->left) return arena_allocate_in_new_chunk(arena, size);
  void *block = arena->next;
  arena->next += size;
  arena->left -= size;
  return block;
}

__attribute__((returns_nonnull)) void *arena_allocate_zeroed(Arena *arena, size_t size);
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_copy_string(Arena *arena, const char *bytes, size_t size);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Zeroed objects.
#define ARENA_NEW(arena, T) ((T *)arena_allocate_zeroed(arena, sizeof(T)))
#define ARENA_ARRAY(arena, T, count) \
  ((T *)arena_allocate_zeroed(arena, memory_array_size((size_t)(count), sizeof(T))))

// Roughly how many bytes its small objects take.
static inline size_t arena_used(const Arena *arena) { return arena->reserved - arena->left; }

// Forgets every allocation but keeps a chunk, for arenas that are refilled in a loop.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
