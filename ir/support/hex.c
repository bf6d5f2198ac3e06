#include "ir/support/hex.h"

#include "ir/support/text.h"

#if defined(__SSE2__) && !defined(TFOPT_PORTABLE)
#include <emmintrin.h>

static __m128i bytes_in_range(__m128i bytes, char low, char high) {
  return _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8((char)(low - 1))),
                       _mm_cmplt_epi8(bytes, _mm_set1_epi8((char)(high + 1))));
}

static size_t count_whole_vectors(const char *text, size_t limit) {
  size_t count = 0;
  for (; count + sizeof(__m128i) <= limit; count += sizeof(__m128i)) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)(text + count));
    __m128i digits = _mm_or_si128(bytes_in_range(bytes, '0', '9'), bytes_in_range(bytes, 'A', 'F'));
    if (_mm_movemask_epi8(digits) != 0xFFFF) break;
  }
  return count;
}
#else
static size_t count_whole_vectors(const char *text, size_t limit) { return 0; }
#endif

size_t hex_count_upper_digits(const char *text, size_t limit) {
  size_t count = count_whole_vectors(text, limit);
  while (count < limit && (is_digit(text[count]) || (text[count] >= 'A' && text[count] <= 'F')))
    count++;
  return count;
}

bool hex_decode(const char *digits, size_t size, uint8_t *bytes) {
  for (size_t i = 0; i < size; i++) {
    int high = hex_digit_value(digits[2 * i]), low = hex_digit_value(digits[2 * i + 1]);
    if ((high | low) < 0) return false;
    bytes[i] = (uint8_t)(high << 4 | low);
  }
  return true;
}

void hex_encode(const uint8_t *bytes, size_t size, char *digits) {
  for (size_t i = 0; i < size; i++) {
    digits[2 * i] = "0123456789ABCDEF"[bytes[i] >> 4];
    digits[2 * i + 1] = "0123456789ABCDEF"[bytes[i] & 15];
  }
}
