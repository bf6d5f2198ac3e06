#include "ir/eval/kernels/loops/transposition.h"

#include <string.h>

#include "ir/support/simd.h"

// A tile's rows and its columns are each as long as a cache line.
enum { SQUARE = 4, TILE = 16, BAND = 64 };

static void transpose_plainly(float *into, int64_t into_step, const float *from, int64_t from_step,
                              int64_t rows, int64_t columns) {
  for (int64_t i = 0; i < rows; i++)
    for (int64_t j = 0; j < columns; j++)
      memcpy(into + j * into_step + i, from + i * from_step + j, sizeof *into);
}

static void transpose_square(float *into, int64_t into_step, const float *from, int64_t from_step) {
#if HAS_SSE2
  __m128 rows[SQUARE];
  UNROLLED for (int64_t i = 0; i < SQUARE; i++) rows[i] = _mm_loadu_ps(from + i * from_step);
  _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
  UNROLLED for (int64_t i = 0; i < SQUARE; i++) _mm_storeu_ps(into + i * into_step, rows[i]);
#else
  transpose_plainly(into, into_step, from, from_step, SQUARE, SQUARE);
#endif
}

// Steps are often powers of two, which makes the lines of a tile push each other out of the cache.
// So each line is read or written in one go, and those of the tile to the right are sent for.
static void transpose_tile(float *into, int64_t into_step, const float *from, int64_t from_step) {
  float turned[TILE * TILE];
  for (int64_t i = 0; i < TILE; i += SQUARE)
    for (int64_t j = 0; j < TILE; j += SQUARE)
      transpose_square(turned + j * TILE + i, TILE, from + i * from_step + j, from_step);
  for (int64_t i = 0; i < TILE; i++) {
    __builtin_prefetch(from + i * from_step + 2 * TILE, 0, 2);
    __builtin_prefetch(into + (i + TILE) * into_step, 0, 2);
    memcpy(into + i * into_step, turned + i * TILE, TILE * sizeof *into);
  }
}

static void transpose_band(float *into, int64_t into_step, const float *from, int64_t from_step,
                           int64_t rows, int64_t columns) {
  for (int64_t j = 0; j < columns; j += TILE) {
    for (int64_t i = 0; i < rows; i += TILE) {
      float *target = into + j * into_step + i;
      const float *source = from + i * from_step + j;
      int64_t height = rows - i < TILE ? rows - i : TILE;
      int64_t width = columns - j < TILE ? columns - j : TILE;
      if (height == TILE && width == TILE)
        transpose_tile(target, into_step, source, from_step);
      else
        transpose_plainly(target, into_step, source, from_step, height, width);
    }
  }
}

// A band of rows at a time, so that several lines are written in a row at each place.
void transpose_words(void *into, int64_t into_step, const void *from, int64_t from_step,
                     int64_t rows, int64_t columns) {
  for (int64_t i = 0; i < rows; i += BAND)
    transpose_band((float *)into + i, into_step, (const float *)from + i * from_step, from_step,
                   rows - i < BAND ? rows - i : BAND, columns);
}
