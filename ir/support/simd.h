// Which vector instructions this build may use. Every loop that uses them finishes in plain C,
// which does the whole job when they are absent or TFOPT_PORTABLE is set.
#pragma once

#if defined(__SSE2__) && !defined(TFOPT_PORTABLE)
#define HAS_SSE2 1
#include <emmintrin.h>

static inline __m128i load_16(const void *bytes) { return _mm_loadu_si128((const __m128i *)bytes); }

static inline __m128i bytes_in_range(__m128i bytes, char low, char high) {
  return _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8((char)(low - 1))),
                       _mm_cmplt_epi8(bytes, _mm_set1_epi8((char)(high + 1))));
}
#else
#define HAS_SSE2 0
#endif
