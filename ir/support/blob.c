#include "ir/support/blob.h"

#include <stdatomic.h>

#include "ir/support/hash.h"
#include "ir/support/hex.h"
#include "ir/support/memory.h"

struct Blob {
  atomic_size_t references;
  size_t size;
  _Atomic(void *) bytes;  // its own; null until they are made from what it borrows
  const Source *source;
  const char *borrowed, *digits;  // at most one of the two
};

// Bytes are handled a slice at a time, and given back to the system a stretch at a time.
enum { SLICE = 8 << 10, STRETCH = 512 << 10 };
// That of the widest element.
enum { ALIGNMENT = 8 };

static Blob *new_blob(size_t size, void *bytes) {
  Blob *blob = memory_allocate_zeroed(1, sizeof(Blob));
  atomic_init(&blob->references, 1);
  atomic_init(&blob->bytes, bytes);
  blob->size = size;
  return blob;
}

Blob *blob_allocate(size_t size) { return new_blob(size, memory_allocate_zeroed(size, 1)); }

Blob *blob_allocate_unfilled(size_t size) { return new_blob(size, memory_allocate_pages(size)); }

Blob *blob_borrow(const Source *source, const void *bytes, size_t size) {
  Blob *blob = new_blob(size, NULL);
  blob->borrowed = bytes;
  blob->source = source;
  return blob;
}

Blob *blob_of_hex(const Source *source, const char *digits, size_t size) {
  Blob *blob = new_blob(size, NULL);
  blob->source = source;
  blob->digits = digits;
  return blob;
}

Blob *blob_retain(Blob *blob) {
  if (blob) atomic_fetch_add(&blob->references, 1);
  return blob;
}

void blob_release(Blob *blob) {
  if (!blob || atomic_fetch_sub(&blob->references, 1) > 1) return;
  if (blob->source && blob->borrowed)
    source_release(blob->source, (Text){blob->borrowed, blob->size});
  free(atomic_load(&blob->bytes));
  free(blob);
}

size_t blob_size(const Blob *blob) { return blob->size; }

static size_t piece_size(const Blob *blob, size_t offset, size_t most) {
  return blob->size - offset < most ? blob->size - offset : most;
}

static size_t slice_size(const Blob *blob, size_t offset) {
  return piece_size(blob, offset, SLICE);
}

// Call this when done with the bytes before `end`.
static void finish_before(const Blob *blob, size_t end) {
  size_t start = (end - 1) / STRETCH * STRETCH;
  if (!blob->source || (end < blob->size && end % STRETCH)) return;
  source_release(blob->source, blob->digits ? (Text){blob->digits + 2 * start, 2 * (end - start)}
                                            : (Text){blob->borrowed + start, end - start});
}

static void finish_slice(const Blob *blob, size_t offset) {
  finish_before(blob, offset + slice_size(blob, offset));
}

// Null while there are only digits.
static const char *stored_bytes(const Blob *blob) {
  const char *own = atomic_load(&blob->bytes);
  return own ? own : blob->borrowed;
}

// `room` is used if the bytes must be decoded.
static const char *bytes_at(const Blob *blob, size_t offset, size_t size, char *room) {
  const char *bytes = stored_bytes(blob);
  if (bytes) return bytes + offset;
  hex_decode(blob->digits + 2 * offset, size, (uint8_t *)room);
  return room;
}

void *blob_bytes(Blob *blob) { return blob_elements(blob, ALIGNMENT); }

void *blob_elements(Blob *blob, size_t element_size) {
  size_t alignment = element_size < ALIGNMENT ? element_size : ALIGNMENT;
  void *decoded = atomic_load(&blob->bytes);
  if (decoded) return decoded;
  if (blob->borrowed && (uintptr_t)blob->borrowed % alignment == 0) return (void *)blob->borrowed;

  uint8_t *bytes = memory_allocate(blob->size, 1);
  for (size_t at = 0; at < blob->size; at += SLICE) {
    if (blob->digits)
      hex_decode(blob->digits + 2 * at, slice_size(blob, at), bytes + at);
    else
      memcpy(bytes + at, blob->borrowed + at, slice_size(blob, at));
    finish_slice(blob, at);
  }
  if (atomic_compare_exchange_strong(&blob->bytes, &decoded, bytes)) return bytes;
  free(bytes);  // Another thread was first.
  return decoded;
}

void blob_read(const Blob *blob, size_t offset, size_t size, void *out) {
  memmove(out, bytes_at(blob, offset, size, out), size);
}

bool blob_repeats(const Blob *blob, size_t period) {
  const char *bytes = stored_bytes(blob);
  return bytes ? memcmp(bytes, bytes + period, blob->size - period) == 0
               : memcmp(blob->digits, blob->digits + 2 * period, 2 * (blob->size - period)) == 0;
}

bool blobs_equal(const Blob *a, const Blob *b) {
  char left[SLICE], right[SLICE];
  for (size_t at = 0; a != b && a->size == b->size && at < a->size; at += SLICE) {
    size_t size = slice_size(a, at);
    if (memcmp(bytes_at(a, at, size, left), bytes_at(b, at, size, right), size) != 0) return false;
    finish_slice(a, at);
    finish_slice(b, at);
  }
  return a->size == b->size;
}

uint64_t blob_hash(const Blob *blob) {
  char room[SLICE];
  uint64_t hash = 0;
  for (size_t at = 0; at < blob->size; at += SLICE) {
    size_t size = slice_size(blob, at);
    hash = hash_combine(hash, hash_bytes(bytes_at(blob, at, size, room), size));
    finish_slice(blob, at);
  }
  return hash;
}

// The two ends, since reading more places would fault in more pages of a mapped file.
uint64_t blob_sample(const Blob *blob) {
  char room[256];
  size_t size = blob->size < sizeof room ? blob->size : sizeof room;
  uint64_t head = hash_bytes(bytes_at(blob, 0, size, room), size);
  return hash_combine(head, hash_bytes(bytes_at(blob, blob->size - size, size, room), size));
}

void blob_append_hex(const Blob *blob, Buffer *out) {
  char digits[2 * SLICE];
  for (size_t at = 0; at < blob->size; at += SLICE) {
    size_t size = slice_size(blob, at);
    if (!blob->digits) hex_encode((const uint8_t *)stored_bytes(blob) + at, size, digits);
    buffer_append(out, blob->digits ? blob->digits + 2 * at : digits, 2 * size);
    finish_slice(blob, at);
  }
}

void blob_append(const Blob *blob, Buffer *out) {
  char room[SLICE];
  // A stretch is large enough to pass the buffer by.
  size_t step = stored_bytes(blob) ? STRETCH : SLICE;
  for (size_t at = 0; at < blob->size; at += step) {
    size_t size = piece_size(blob, at, step);
    buffer_append(out, bytes_at(blob, at, size, room), size);
    finish_before(blob, at + size);
  }
}
