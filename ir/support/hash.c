#include "ir/support/hash.h"

#ifdef TFOPT_HAVE_XXHASH

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t size) { return size ? XXH3_64bits(bytes, size) : 0; }

#else

#include <string.h>

// Slower on long keys, but lets the project build with a compiler alone.
uint64_t hash_bytes(const void *bytes, size_t size) {
  const char *next = bytes;
  uint64_t hash = size, word;
  for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
    memcpy(&word, next, sizeof word);
    hash = hash_combine(hash, word);
  }
  for (word = 0; size; size--) word = word << 8 | (unsigned char)next[size - 1];
  return hash_combine(hash, word);
}

#endif
