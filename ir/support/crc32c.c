#include "ir/support/crc32c.h"

#include "ir/support/simd.h"

#if defined(__x86_64__) && !defined(TFOPT_PORTABLE)
__attribute__((target("sse4.2"))) static uint32_t take_words_by_instruction(uint32_t state,
                                                                            Text *rest) {
  const char *at = rest->data, *end = at + rest->size / 8 * 8;
  uint64_t wide = state;
  for (; at < end; at += 8) {
    __builtin_prefetch(at + 4096);  // The processor's own prefetching stops at the end of a page.
    wide = __builtin_ia32_crc32di(wide, load_word(at));
  }
  *rest = (Text){end, rest->size % 8};
  return (uint32_t)wide;
}

static uint32_t take_words(uint32_t state, Text *rest) {
  return processor_has(SSE4_2, "sse4.2") ? take_words_by_instruction(state, rest) : state;
}
#else
static uint32_t take_words(uint32_t state, Text *rest) { return state; }
#endif

#define STEP(state) ((state) >> 1 ^ ((state)&1 ? 0x82F63B78U : 0))
#define ONE(nibble) STEP(STEP(STEP(STEP(nibble##U))))

uint32_t crc32c_extend(uint32_t crc, Text bytes) {
  static const uint32_t of_nibble[] = {ONE(0),  ONE(1),  ONE(2),  ONE(3), ONE(4),  ONE(5),
                                       ONE(6),  ONE(7),  ONE(8),  ONE(9), ONE(10), ONE(11),
                                       ONE(12), ONE(13), ONE(14), ONE(15)};
  uint32_t state = take_words(~crc, &bytes);
  for (size_t i = 0; i < bytes.size; i++) {
    state ^= (uint8_t)bytes.data[i];
    state = state >> 4 ^ of_nibble[state & 15];
    state = state >> 4 ^ of_nibble[state & 15];
  }
  return ~state;
}

bool crc32c_matches(uint32_t crc, uint32_t stored) {
  return (crc >> 15 | crc << 17) + 0xA282EAD8U == stored;
}
