// The result is computed a tile at a time, with the sums in registers. For that, a block of the
// right matrix is first packed into panels as wide as a tile, and then stays in the cache while
// every row passes over it.
#include "ir/eval/kernels/loops/product.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ir/eval/kernels/loops/transposition.h"
#include "ir/support/memory.h"
#include "ir/support/simd.h"
#include "ir/support/threads.h"

enum { LANES = 8, TILE_ROWS = 6, TILE_COLUMNS = 2 * LANES };
enum { DEEPEST_BLOCK = 1024, BLOCK_FLOATS = 1 << 16 };
// With fewer multiplications than this, a thread costs more to start than it saves.
enum { WORK_FOR_A_THREAD = 1 << 23 };

typedef struct Tile {
  const float *rows[TILE_ROWS];  // of the left
  const int64_t *offsets;        // into each of those
  const float *panel;
  int64_t depth;
  bool continues;  // the sums of earlier blocks, and does not start from zero
} Tile;

typedef struct Block {
  int64_t first_k, depth, first_column, columns;
  float *panels;
} Block;

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t rounded_up(int64_t size, int64_t unit) { return (size + unit - 1) / unit * unit; }

static void sum_tile_plainly(const Tile *tile, float *sums, int64_t row_step) {
  for (int64_t i = 0; i < TILE_ROWS; i++, sums += row_step) {
    if (!tile->continues) memset(sums, 0, TILE_COLUMNS * sizeof *sums);
    for (int64_t k = 0; k < tile->depth; k++)
      for (int64_t j = 0; j < TILE_COLUMNS; j++)
        sums[j] = fmaf(tile->rows[i][tile->offsets[k]], tile->panel[k * TILE_COLUMNS + j], sums[j]);
  }
}

// One row of a depthwise result, from column `first` on.
static void sum_depthwise_plainly(const Product *product, int64_t row, int64_t first) {
  const float *left = product->left.items + product->left.rows[row];
  for (int64_t j = first; j < product->columns; j++) {
    float sum = 0;
    for (int64_t k = 0; k < product->depth; k++)
      sum = fmaf(left[product->left.columns[k] + j],
                 product->right.items[k * product->right.row_step + j], sum);
    product->result[row * product->result_row_step + j] = sum;
  }
}

#if HAS_AVX2
#include <immintrin.h>

USES_AVX2 static void sum_tile_in_vectors(const Tile *tile, float *sums, int64_t row_step) {
  __m256 low[TILE_ROWS], high[TILE_ROWS];
  UNROLLED for (int64_t i = 0; i < TILE_ROWS; i++) {
    low[i] = tile->continues ? _mm256_loadu_ps(sums + i * row_step) : _mm256_setzero_ps();
    high[i] = tile->continues ? _mm256_loadu_ps(sums + i * row_step + LANES) : _mm256_setzero_ps();
  }
  for (int64_t k = 0; k < tile->depth; k++) {
    __m256 right_low = _mm256_load_ps(tile->panel + k * TILE_COLUMNS);
    __m256 right_high = _mm256_load_ps(tile->panel + k * TILE_COLUMNS + LANES);
    UNROLLED for (int64_t i = 0; i < TILE_ROWS; i++) {
      __m256 left = _mm256_set1_ps(tile->rows[i][tile->offsets[k]]);
      low[i] = _mm256_fmadd_ps(left, right_low, low[i]);
      high[i] = _mm256_fmadd_ps(left, right_high, high[i]);
    }
  }
  UNROLLED for (int64_t i = 0; i < TILE_ROWS; i++) {
    _mm256_storeu_ps(sums + i * row_step, low[i]);
    _mm256_storeu_ps(sums + i * row_step + LANES, high[i]);
  }
}

// Returns how many columns it has done.
USES_AVX2 static int64_t sum_depthwise_in_vectors(const Product *product, int64_t row) {
  const float *left = product->left.items + product->left.rows[row];
  float *sums = product->result + row * product->result_row_step;
  int64_t j = 0;
  for (; j + TILE_COLUMNS <= product->columns; j += TILE_COLUMNS) {
    __m256 low = _mm256_setzero_ps(), high = low;
    for (int64_t k = 0; k < product->depth; k++) {
      const float *x = left + product->left.columns[k] + j;
      const float *y = product->right.items + k * product->right.row_step + j;
      low = _mm256_fmadd_ps(_mm256_loadu_ps(x), _mm256_loadu_ps(y), low);
      high = _mm256_fmadd_ps(_mm256_loadu_ps(x + LANES), _mm256_loadu_ps(y + LANES), high);
    }
    _mm256_storeu_ps(sums + j, low);
    _mm256_storeu_ps(sums + j + LANES, high);
  }
  return j;
}
#endif

static void sum_tile(const Tile *tile, float *sums, int64_t row_step) {
#if HAS_AVX2
  if (processor_has_avx2()) {
    sum_tile_in_vectors(tile, sums, row_step);
    return;
  }
#endif
  sum_tile_plainly(tile, sums, row_step);
}

static void copy_rows(float *into, int64_t into_step, const float *from, int64_t from_step,
                      int64_t rows, int64_t columns) {
  for (int64_t i = 0; i < rows; i++) {
    // A constant size spares the call.
    if (columns == TILE_COLUMNS)
      memcpy(into + i * into_step, from + i * from_step, TILE_COLUMNS * sizeof *into);
    else
      memcpy(into + i * into_step, from + i * from_step, (size_t)columns * sizeof *into);
  }
}

static void sum_tile_at_edge(const Tile *tile, float *sums, int64_t row_step, int64_t rows,
                             int64_t columns) {
  float whole[TILE_ROWS * TILE_COLUMNS] = {0};
  if (tile->continues) copy_rows(whole, TILE_COLUMNS, sums, row_step, rows, columns);
  sum_tile(tile, whole, TILE_COLUMNS);
  copy_rows(sums, row_step, whole, TILE_COLUMNS, rows, columns);
}

static void pack_block(Strided right, const Block *block) {
  for (int64_t j = 0; j < block->columns; j += TILE_COLUMNS) {
    float *panel = block->panels + j * block->depth;
    int64_t width = least(TILE_COLUMNS, block->columns - j);
    const float *from = right.items + block->first_k * right.row_step +
                        (block->first_column + j) * right.column_step;
    if (width < TILE_COLUMNS) memset(panel, 0, (size_t)block->depth * TILE_COLUMNS * sizeof *panel);
    if (right.column_step == 1)
      copy_rows(panel, TILE_COLUMNS, from, right.row_step, block->depth, width);
    else
      transpose_words(panel, TILE_COLUMNS, from, right.column_step, width, block->depth);
  }
}

static void multiply_block(const Product *product, const Block *block) {
  int64_t step = product->result_row_step;
  Tile tile = {.offsets = product->left.columns + block->first_k,
               .depth = block->depth,
               .continues = block->first_k > 0};
  for (int64_t row = 0; row < product->rows; row += TILE_ROWS) {
    int64_t height = least(TILE_ROWS, product->rows - row);
    for (int64_t i = 0; i < TILE_ROWS; i++)
      tile.rows[i] = product->left.items + product->left.rows[row + least(i, height - 1)];
    for (int64_t j = 0; j < block->columns; j += TILE_COLUMNS) {
      float *sums = product->result + row * step + block->first_column + j;
      int64_t width = least(TILE_COLUMNS, block->columns - j);
      tile.panel = block->panels + j * block->depth;
      if (height == TILE_ROWS && width == TILE_COLUMNS)
        sum_tile(&tile, sums, step);
      else
        sum_tile_at_edge(&tile, sums, step, height, width);
    }
  }
}

static void multiply_blocks(const Product *product) {
  int64_t depth = least(DEEPEST_BLOCK, product->depth);
  int64_t width =
      least(BLOCK_FLOATS / depth, rounded_up(product->columns, TILE_COLUMNS)) & -TILE_COLUMNS;
  Block block = {.panels = aligned_alloc(CACHE_LINE, (size_t)(depth * width) * sizeof(float))};
  if (!block.panels) memory_exhausted();
  for (; block.first_column < product->columns; block.first_column += width) {
    block.columns = least(width, product->columns - block.first_column);
    for (block.first_k = 0; block.first_k < product->depth; block.first_k += depth) {
      block.depth = least(depth, product->depth - block.first_k);
      pack_block(product->right, &block);
      multiply_block(product, &block);
    }
  }
  free(block.panels);
}

typedef struct Shares {
  const Product *whole;
  int64_t count;
} Shares;

// Threads share out the longer side of the result.
static void multiply_share(void *data, size_t thread) {
  const Shares *shares = data;
  Product part = *shares->whole;
  bool shares_rows = part.rows >= part.columns;
  int64_t *side = shares_rows ? &part.rows : &part.columns;
  int64_t length = rounded_up(*side / shares->count + 1, shares_rows ? TILE_ROWS : TILE_COLUMNS);
  int64_t first = (int64_t)thread * length;
  if (first >= *side) return;
  *side = least(length, *side - first);
  if (shares_rows)
    part.left.rows += first;
  else
    part.right.items += first * part.right.column_step;
  part.result += shares_rows ? first * part.result_row_step : first;
  multiply_blocks(&part);
}

void multiply_floats(const Product *product, size_t thread_limit) {
  int64_t wanted = product->rows * product->columns * product->depth / WORK_FOR_A_THREAD;
  if (wanted < 2) {
    multiply_blocks(product);
    return;
  }
  int64_t allowed = (int64_t)(thread_limit ? thread_limit : threads_available());
  Shares shares = {product, least(wanted, least(allowed, MOST_THREADS))};
  threads_run((size_t)shares.count, multiply_share, &shares);
}

void multiply_floats_depthwise(const Product *product) {
  for (int64_t row = 0; row < product->rows; row++) {
    int64_t done = 0;
#if HAS_AVX2
    if (processor_has_avx2()) done = sum_depthwise_in_vectors(product, row);
#endif
    sum_depthwise_plainly(product, row, done);
  }
}
