// Each element of a product is summed in order with fused multiply-adds, as TensorFlow's is for
// f32. That rounds the same on every machine; it is merely slower without the instruction.
#include "ir/eval/kernels/products.h"

#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/reductions.h"
#include "ir/eval/kernels/scalar.h"

// A [rows, depth] matrix times a [depth, columns] one.
typedef struct Sizes {
  int64_t rows, depth, columns;
} Sizes;

enum { PANEL_WIDTH = 32, F32_SPEEDUP = 32 };

// A panel of a constant width stays in vector registers.
__attribute__((always_inline)) static inline void multiply_panel(Sizes sizes, const float *a,
                                                                 const float *b, float *product,
                                                                 int64_t width) {
  for (int64_t row = 0; row < sizes.rows; row++) {
    float sums[PANEL_WIDTH] = {0};
    for (int64_t k = 0; k < sizes.depth; k++)
      for (int64_t i = 0; i < width; i++)
        sums[i] = fmaf(a[row * sizes.depth + k], b[k * sizes.columns + i], sums[i]);
    memcpy(product + row * sizes.columns, sums, (size_t)width * sizeof *sums);
  }
}

__attribute__((always_inline)) static inline void multiply_panels(Sizes sizes, const float *a,
                                                                  const float *b, float *product) {
  int64_t at = 0;
  for (; at + PANEL_WIDTH <= sizes.columns; at += PANEL_WIDTH)
    multiply_panel(sizes, a, b + at, product + at, PANEL_WIDTH);
  if (at < sizes.columns) multiply_panel(sizes, a, b + at, product + at, sizes.columns - at);
}

#if defined(__x86_64__) && !defined(TFOPT_PORTABLE)
__attribute__((target("avx2,fma"))) static void multiply_f32_with_vectors(Sizes sizes,
                                                                          const float *a,
                                                                          const float *b,
                                                                          float *product) {
  multiply_panels(sizes, a, b, product);
}
#endif

static void multiply_f32(Sizes sizes, const float *a, const float *b, float *product) {
#if defined(__x86_64__) && !defined(TFOPT_PORTABLE)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    multiply_f32_with_vectors(sizes, a, b, product);
    return;
  }
#endif
  multiply_panels(sizes, a, b, product);
}

static Number multiply_add(Evaluation *eval, const Type *element, Number a, Number b, Number sum) {
  if (element->dtype == DTYPE_F64) return (Number){.real = fma(a.real, b.real, sum.real)};
  if (element->dtype == DTYPE_F32)
    return (Number){.real = fmaf((float)a.real, (float)b.real, (float)sum.real)};
  return scalar_binary(eval, OP_tf_AddV2, element, sum,
                       scalar_binary(eval, OP_tf_Mul, element, a, b));
}

// TensorFlow sums a tiny product from its first term, unless it is one proper matrix. That differs
// from a start at +0.0 when every term is -0.0.
static bool keeps_negative_zero(Sizes sizes, const Tensor *product) {
  enum { TINY_PERIMETER = 20 };
  bool is_one_matrix = product->count == sizes.rows * sizes.columns && sizes.rows > 1 &&
                       sizes.depth > 1 && sizes.columns > 1;
  return product->element->kind == TYPE_FLOAT && sizes.depth > 0 && !is_one_matrix &&
         (double)sizes.rows + (double)sizes.depth + (double)sizes.columns < TINY_PERIMETER;
}

static void multiply_any(Evaluation *eval, Sizes sizes, const Tensor *a, const Tensor *b,
                         Number start, Tensor *product) {
  evaluation_spend(eval, tensor_stored_count(product), sizes.depth);
  for (int64_t i = 0; i < tensor_stored_count(product); i++) {
    int64_t row = i / sizes.columns, matrix = row / sizes.rows;
    int64_t column_start = matrix * sizes.depth * sizes.columns + i % sizes.columns;
    Number sum = start;
    for (int64_t k = 0; k < sizes.depth; k++)
      sum = multiply_add(eval, a->element, tensor_get(a, row * sizes.depth + k),
                         tensor_get(b, column_start + k * sizes.columns), sum);
    tensor_set(product, i, sum);
  }
}

// For operands with the same batch axes.
static Tensor *multiply_batches(Evaluation *eval, Sizes sizes, Tensor *a, Tensor *b, Shape shape,
                                bool starts_at_zero) {
  bool is_splat = tensor_is_splat(a) && tensor_is_splat(b);
  Tensor *product = (is_splat ? tensor_new_splat : tensor_new)(eval, a->element, shape);
  bool keeps_sign = !starts_at_zero && keeps_negative_zero(sizes, product);
  if (is_splat || keeps_sign || a->element->dtype != DTYPE_F32) {
    Number start = keeps_sign ? (Number){.real = -0.0} : number_of(a->element, 0);
    multiply_any(eval, sizes, a, b, start, product);
    return product;
  }
  evaluation_spend(eval, product->count, sizes.depth / F32_SPEEDUP);
  a = tensor_expand(eval, a);
  b = tensor_expand(eval, b);
  for (int64_t i = 0; i * sizes.rows * sizes.columns < product->count; i++)
    multiply_f32(sizes, tensor_at(a, i * sizes.rows * sizes.depth),
                 tensor_at(b, i * sizes.depth * sizes.columns),
                 tensor_at(product, i * sizes.rows * sizes.columns));
  return product;
}

static Shape with_matrix(Evaluation *eval, Shape batch, int64_t rows, int64_t columns) {
  shape_append(eval, &batch, rows);
  shape_append(eval, &batch, columns);
  return batch;
}

static Tensor *multiply(Evaluation *eval, Tensor *a, Tensor *b, bool starts_at_zero) {
  require_same_element(eval, a, b);
  Shape left = a->shape, right = b->shape;
  left.rank -= 2;
  right.rank -= 2;
  REQUIRE(eval,
          left.rank >= 0 && right.rank >= 0 && left.dims[left.rank + 1] == right.dims[right.rank],
          "cannot multiply the shapes %s and %s", shape_text(eval, &a->shape),
          shape_text(eval, &b->shape));
  Sizes sizes = {left.dims[left.rank], right.dims[right.rank], right.dims[right.rank + 1]};
  Shape batch = shape_of_broadcast(eval, &left, &right);
  Tensor *product =
      multiply_batches(eval, sizes,
                       tensor_broadcast(eval, tensor_widen(eval, a),
                                        with_matrix(eval, batch, sizes.rows, sizes.depth)),
                       tensor_broadcast(eval, tensor_widen(eval, b),
                                        with_matrix(eval, batch, sizes.depth, sizes.columns)),
                       with_matrix(eval, batch, sizes.rows, sizes.columns), starts_at_zero);
  return tensor_cast(eval, product, a->element);
}

Tensor *tensor_matmul(Evaluation *eval, Tensor *a, Tensor *b) {
  return multiply(eval, a, b, false);
}

Tensor *tensor_contract(Evaluation *eval, Tensor *a, Tensor *b) {
  return multiply(eval, a, b, true);
}

static Tensor *matrix_operand(Evaluation *eval, size_t index, const char *transpose,
                              const char *adjoint) {
  Tensor *x = numeric_operand(eval, index);
  if (op_is(eval->op, OP_tf_BatchMatMulV3) && x->element_size == 1)
    x = tensor_cast(eval, x, element_of(eval, DTYPE_I32));
  bool is_plain = op_is(eval->op, OP_tf_MatMul);
  if (is_plain) ranked_operand(eval, index, 2);
  if (!op_bool_attr(eval->op, is_plain ? transpose : adjoint)) return x;
  x = tensor_move_axis(eval, x, resolve_axis(eval, -2, x->shape.rank), x->shape.rank - 1);
  return is_plain ? x : tensor_conjugate(eval, x);
}

void kernel_matmul(Evaluation *eval) {
  Tensor *a = matrix_operand(eval, 0, "transpose_a", "adj_x");
  Tensor *b = matrix_operand(eval, 1, "transpose_b", "adj_y");
  bool broadcasts = a->shape.rank != b->shape.rank;
  for (int64_t axis = 0; !broadcasts && axis < a->shape.rank - 2; axis++)
    broadcasts = a->shape.dims[axis] != b->shape.dims[axis];
  REQUIRE(eval, !broadcasts || !op_is(eval->op, OP_tf_BatchMatMul), "the batches differ in shape");
  evaluation_yield(eval, tensor_matmul(eval, a, b));
}
