#include "ir/support/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CHUNK = 16 << 10 };

struct ArenaChunk {
  ArenaChunk *older;
  size_t size;
};

static ArenaChunk *allocate_chunk(size_t size) {
  ArenaChunk *chunk = memory_allocate_pages(size);
  chunk->size = size;
  return chunk;
}

static void start_filling(Arena *arena, ArenaChunk *chunk) {
  arena->next = (char *)(chunk + 1);
  arena->left = chunk->size - sizeof(ArenaChunk);
}

void *arena_allocate_in_new_chunk(Arena *arena, size_t size) {
  size_t usual = arena->reserved < SMALLEST_CHUNK ? SMALLEST_CHUNK : arena->reserved;
  if (usual > HUGE_PAGE / 4) usual = HUGE_PAGE;
  bool is_oversized = size > usual / 4;
  ArenaChunk *chunk = allocate_chunk(is_oversized ? size + sizeof(ArenaChunk) : usual);
  chunk->older = arena->chunks;
  arena->chunks = chunk;
  if (is_oversized) return chunk + 1;
  arena->reserved += usual;
  start_filling(arena, chunk);
  arena->next += size;
  arena->left -= size;
  return chunk + 1;
}

void *arena_allocate_zeroed(Arena *arena, size_t size) {
  return memset(arena_allocate(arena, size), 0, size);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
  void *copy = arena_allocate(arena, size);
  return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_copy_string(Arena *arena, const char *bytes, size_t size) {
  char *copy = arena_allocate(arena, size + 1);
  if (size) memcpy(copy, bytes, size);
  copy[size] = '\0';
  return copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return text;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
  va_list measured;
  va_copy(measured, arguments);
  int length = vsnprintf(NULL, 0, format, measured);
  va_end(measured);
  if (length < 0) memory_exhausted();
  char *text = arena_allocate(arena, (size_t)length + 1);
  vsnprintf(text, (size_t)length + 1, format, arguments);
  return text;
}

void arena_reset(Arena *arena) {
  ArenaChunk *kept = arena->chunks;
  if (!kept) return;
  if (!kept->older) {
    start_filling(arena, kept);
    return;
  }
  arena->chunks = kept->older;
  arena_free(arena);
  kept->older = NULL;
  arena->chunks = kept;
  arena->reserved = kept->size;
  start_filling(arena, kept);
}

void arena_free(Arena *arena) {
  for (ArenaChunk *chunk = arena->chunks, *older; chunk; chunk = older) {
    older = chunk->older;
    free(chunk);
  }
  *arena = (Arena){0};
}
