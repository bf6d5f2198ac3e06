// Hashes for in-memory tables. They may differ between builds, so nothing is ordered by them.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size);

static inline uint64_t hash_combine(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 32;
}

static inline uint64_t hash_pointer(uint64_t hash, const void *pointer) {
  return hash_combine(hash, (uintptr_t)pointer);
}
