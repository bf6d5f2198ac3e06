// Which vector instructions this build may use. Every loop that uses them finishes in plain C,
// which does the whole job when they are absent or TFOPT_PORTABLE is set.
#pragma once

#include "ir/support/memory.h"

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

// A function that USES_AVX2 may be called once `processor_has_avx2` has said so.
#if defined(__x86_64__) && !defined(TFOPT_PORTABLE)
#define HAS_AVX2 1
#define USES_AVX2 __attribute__((target("avx2,fma")))
// The C library already knows. The compiler's way asks the processor again at every start, which
// in a virtual machine takes a twentieth of a short run.
#if __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define processor_has(FEATURE, feature) CPU_FEATURE_ACTIVE(FEATURE)
#else
#define processor_has(FEATURE, feature) __builtin_cpu_supports(feature)
#endif
#define processor_has_avx2() (processor_has(AVX2, "avx2") && processor_has(FMA, "fma"))
#else
#define HAS_AVX2 0
#endif

// These go before a loop. The iterations of a VECTORIZED one must not depend on each other.
#define PRAGMA(words) _Pragma(#words)
#ifdef TFOPT_PORTABLE
#define VECTORIZED_WITH(clause)
#else
#define VECTORIZED_WITH(clause) PRAGMA(omp simd clause)
#endif
#define VECTORIZED VECTORIZED_WITH()
