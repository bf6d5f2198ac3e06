#include "ir/core/hex_payload.h"

#include "ir/core/dense.h"
#include "ir/core/interner.h"
#include "ir/support/hash.h"
#include "ir/support/hex.h"

// Digits are handled a slice at a time, and given back to the system a stretch at a time.
enum { SLICE_DIGITS = 16 << 10, STRETCH_DIGITS = 1 << 20 };

typedef struct DigitReader {
  const Attr *dense;
  size_t done;
  char encoded[SLICE_DIGITS];
} DigitReader;

static void release_digits(const HexPayload *hex, size_t from, size_t to) {
  source_release(hex->source, (Text){hex->digits + from, to - from});
}

// Empty at the end.
static Text next_digits(DigitReader *reader) {
  const HexPayload *hex = reader->dense->hex;
  size_t from = reader->done, left = 2 * reader->dense->size - from;
  size_t count = left < SLICE_DIGITS ? left : SLICE_DIGITS;
  reader->done += count;
  if (!hex) {
    hex_encode((const uint8_t *)reader->dense->bytes + from / 2, count / 2, reader->encoded);
    return (Text){reader->encoded, count};
  }
  if (from && (!left || from % STRETCH_DIGITS == 0))
    release_digits(hex, (from - 1) / STRETCH_DIGITS * STRETCH_DIGITS, from);
  return (Text){hex->digits + from, count};
}

static void start_reading(DigitReader *reader, const Attr *dense) {
  reader->dense = dense;
  reader->done = 0;
}

const Attr *dense_from_hex_text(Context *context, const Type *type, const Source *source,
                                const char *digits) {
  size_t count = (size_t)type_element_count(type), size = element_size(type->element);
  if (memcmp(digits, digits + 2 * size, 2 * size * (count - 1)) == 0) {
    uint8_t *element = memory_allocate(size, 1);
    hex_decode(digits, size, element);
    const Attr *splat = dense_splat(context, type, element);
    free(element);
    return splat;
  }
  HexPayload hex = {.source = source, .digits = digits};
  Attr pattern = {
      .kind = ATTR_DENSE, .type = type, .count = count, .size = count * size, .hex = &hex};
  return attr_intern(context, &pattern);
}

void dense_append_hex(const Attr *dense, Buffer *out) {
  DigitReader reader;
  start_reading(&reader, dense);
  for (Text digits; (digits = next_digits(&reader)).size;) buffer_append_text(out, digits);
}

const void *hex_payload_decode(const Attr *dense) {
  void *decoded = atomic_load(&dense->hex->decoded);
  if (decoded) return decoded;
  uint8_t *bytes = memory_allocate(dense->size, 1);
  hex_decode(dense->hex->digits, dense->size, bytes);
  release_digits(dense->hex, 0, 2 * dense->size);
  if (atomic_compare_exchange_strong(&dense->hex->decoded, &decoded, bytes)) return bytes;
  free(bytes);  // Another thread was first.
  return decoded;
}

uint64_t hex_payload_hash(const Attr *dense) {
  DigitReader reader;
  start_reading(&reader, dense);
  uint64_t hash = 0;
  for (Text digits; (digits = next_digits(&reader)).size;)
    hash = hash_combine(hash, hash_bytes(digits.data, digits.size));
  return hash;
}

bool hex_payload_equal(const Attr *a, const Attr *b) {
  DigitReader left, right;
  start_reading(&left, a);
  start_reading(&right, b);
  for (;;) {
    Text digits = next_digits(&left);
    if (!text_equal(digits, next_digits(&right))) return false;
    if (!digits.size) return true;
  }
}

void interner_free_hex_payloads(Interner *interner) {
  for (size_t i = 0; i < interner->hex_payloads.count; i++)
    free(atomic_load(&interner->hex_payloads.items[i]->decoded));
  vector_free(&interner->hex_payloads);
}
