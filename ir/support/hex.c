#include "ir/support/hex.h"

#include "ir/support/simd.h"
#include "ir/support/text.h"

// Each of these does as many whole vectors as it can, and returns how far it got.
#if HAS_SSE2
#include <immintrin.h>

__attribute__((target("avx2"))) static size_t count_with_avx2(const char *text, size_t limit) {
  size_t count = 0;
  for (; count + 32 <= limit; count += 32) {
    __m256i bytes = _mm256_loadu_si256((const __m256i *)(text + count));
    // Shifted so that each range starts at the lowest signed byte, it takes one comparison.
    __m256i digits = _mm256_cmpgt_epi8(_mm256_set1_epi8(-128 + 10),
                                       _mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0')));
    __m256i letters = _mm256_cmpgt_epi8(_mm256_set1_epi8(-128 + 6),
                                        _mm256_add_epi8(bytes, _mm256_set1_epi8(128 - 'A')));
    if (_mm256_movemask_epi8(_mm256_or_si256(digits, letters)) != -1) break;
  }
  return count;
}

static size_t count_vectors(const char *text, size_t limit) {
  size_t count = processor_has_avx2() ? count_with_avx2(text, limit) : 0;
  for (; count + 16 <= limit; count += 16) {
    __m128i bytes = load_16(text + count);
    if (_mm_movemask_epi8(_mm_or_si128(bytes_in_range(bytes, '0', '9'),
                                       bytes_in_range(bytes, 'A', 'F'))) != 0xFFFF)
      break;
  }
  return count;
}

static size_t decode_vectors(const char *digits, size_t size, uint8_t *bytes) {
  size_t done = 0;
  for (; done + 8 <= size; done += 8) {
    __m128i text = load_16(digits + 2 * done);
    __m128i letters = bytes_in_range(_mm_or_si128(text, _mm_set1_epi8(0x20)), 'a', 'f');
    if (_mm_movemask_epi8(_mm_or_si128(letters, bytes_in_range(text, '0', '9'))) != 0xFFFF) break;
    __m128i nibbles = _mm_add_epi8(_mm_and_si128(text, _mm_set1_epi8(15)),
                                   _mm_and_si128(letters, _mm_set1_epi8(9)));
    __m128i pairs = _mm_and_si128(
        _mm_or_si128(_mm_slli_epi16(nibbles, 4), _mm_srli_epi16(nibbles, 8)), _mm_set1_epi16(0xFF));
    _mm_storel_epi64((__m128i *)(bytes + done), _mm_packus_epi16(pairs, pairs));
  }
  return done;
}

static size_t encode_vectors(const uint8_t *bytes, size_t size, char *digits) {
  size_t done = 0;
  for (; done + 8 <= size; done += 8) {
    __m128i eight = _mm_loadl_epi64((const __m128i *)(bytes + done));
    __m128i nibbles =
        _mm_and_si128(_mm_unpacklo_epi8(_mm_srli_epi16(eight, 4), eight), _mm_set1_epi8(15));
    __m128i to_letter =
        _mm_and_si128(_mm_cmpgt_epi8(nibbles, _mm_set1_epi8(9)), _mm_set1_epi8('A' - '9' - 1));
    _mm_storeu_si128((__m128i *)(digits + 2 * done),
                     _mm_add_epi8(_mm_add_epi8(nibbles, _mm_set1_epi8('0')), to_letter));
  }
  return done;
}
#else
#define count_vectors(text, limit) 0
#define decode_vectors(digits, size, bytes) 0
#define encode_vectors(bytes, size, digits) 0
#endif

size_t hex_count_upper_digits(const char *text, size_t limit) {
  size_t count = count_vectors(text, limit);
  while (count < limit && (is_digit(text[count]) || (text[count] >= 'A' && text[count] <= 'F')))
    count++;
  return count;
}

bool hex_decode(const char *digits, size_t size, uint8_t *bytes) {
  for (size_t i = decode_vectors(digits, size, bytes); i < size; i++) {
    int high = hex_digit_value(digits[2 * i]), low = hex_digit_value(digits[2 * i + 1]);
    if ((high | low) < 0) return false;
    bytes[i] = (uint8_t)(high << 4 | low);
  }
  return true;
}

void hex_encode(const uint8_t *bytes, size_t size, char *digits) {
  for (size_t i = encode_vectors(bytes, size, digits); i < size; i++) {
    digits[2 * i] = "0123456789ABCDEF"[bytes[i] >> 4];
    digits[2 * i + 1] = "0123456789ABCDEF"[bytes[i] & 15];
  }
}
