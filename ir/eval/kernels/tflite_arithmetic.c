// The element-wise `tfl` ops and reductions whose results differ from TensorFlow's at the edges:
// on NaN, infinity and zeros, and out of an integer's range. They do as the builtin kernels do.
#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/reductions.h"
#include "ir/eval/kernels/tflite.h"

static Tensor *replace_nan(Evaluation *eval, Tensor *x, double number) {
  return tensor_select(eval, tensor_binary(eval, OP_tf_Equal, x, x), x,
                       tensor_of_number(eval, x->element, number));
}

// From f32 to i32, i16 or ui8 the runtime saturates. Its other casts are TensorFlow's.
void kernel_tfl_cast(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  const Type *element = result_element(eval, 0);
  if (x->element->dtype == DTYPE_F32 && element->dtype == DTYPE_I32) {
    x = tensor_cast(eval, x, element_of(eval, DTYPE_F64));
    x = tensor_clamp(eval, replace_nan(eval, x, INT32_MAX), INT32_MIN, INT32_MAX);
  } else if (x->element->dtype == DTYPE_F32 && element->dtype == DTYPE_I16) {
    x = tensor_clamp(eval, replace_nan(eval, x, 0), INT16_MIN, INT16_MAX);
  } else if (x->element->dtype == DTYPE_F32 && element->dtype == DTYPE_UI8) {
    x = tensor_clamp(eval, replace_nan(eval, x, 0), 0, UINT8_MAX);
  }
  evaluation_yield(eval, tensor_cast(eval, x, element));
}

void kernel_tfl_abs(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  for (int64_t i = 0; x->element->dtype == DTYPE_I32 && i < tensor_stored_count(x); i++)
    if (tensor_get(x, i).integer == INT32_MIN)
      evaluation_give_up(eval, "the lowest i32 has no defined magnitude");
  run_as(eval, OP_tf_Abs);
}

// NaN and both zeros have the sign 0.
void kernel_tfl_sign(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  if (tensor_domain(x) == DOMAIN_COMPLEX) reject_element(eval, x->element);
  Tensor *above = tensor_cast(eval, tensor_with_number(eval, OP_tf_Greater, x, 0), x->element);
  Tensor *below = tensor_cast(eval, tensor_with_number(eval, OP_tf_Less, x, 0), x->element);
  evaluation_yield(eval, tensor_subtract(eval, above, below));
}

// Rounding up adds one to the floor, so a negative fraction becomes a positive zero.
void kernel_tfl_round(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  require_domain(eval, x, DOMAIN_REAL);
  Tensor *rounded = tensor_with_number(eval, OP_tf_AddV2, tensor_unary(eval, OP_tf_Round, x), 0);
  evaluation_yield(eval,
                   tensor_select(eval, tensor_with_number(eval, OP_tf_Equal, x, 0), x, rounded));
}

// The first operand if it wins outright, and so the second if either is NaN.
static Tensor *winner(Evaluation *eval, Opcode beats, Tensor *x, Tensor *y) {
  return tensor_select(eval, tensor_binary(eval, beats, x, y), x, y);
}

void kernel_tfl_extremum(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0), *y = numeric_operand(eval, 1);
  if (tensor_domain(x) == DOMAIN_COMPLEX) reject_element(eval, x->element);
  require_same_element(eval, x, y);
  evaluation_yield(
      eval, winner(eval, op_is(eval->op, OP_tfl_maximum) ? OP_tf_Greater : OP_tf_Less, x, y));
}

// Alone among the clamps, it turns NaN into 0.
void kernel_tfl_relu6(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  if (tensor_domain(x) == DOMAIN_COMPLEX) reject_element(eval, x->element);
  x = winner(eval, OP_tf_Greater, x, tensor_of_number(eval, x->element, 0));
  evaluation_yield(eval, tensor_with_number(eval, OP_tf_Minimum, x, 6));
}

// An integer to a negative power is one over a power, rounded toward zero. That depends only on
// the parity of the exponent if the base is 1 or -1, and is otherwise 0.
static Tensor *integer_power(Evaluation *eval, Tensor *x, Tensor *y) {
  Tensor *is_negative = tensor_with_number(eval, OP_tf_Less, y, 0);
  Tensor *one = tensor_of_number(eval, x->element, 1);
  Tensor *inverse = tensor_binary(eval, OP_tf_Div, one, tensor_select(eval, is_negative, x, one));
  Tensor *parity = tensor_with_number(eval, OP_tf_FloorMod, y, 2);
  return tensor_binary(
      eval, OP_tf_Pow, tensor_select(eval, is_negative, inverse, x),
      tensor_select(eval, is_negative, tensor_with_number(eval, OP_tf_AddV2, parity, 2), y));
}

// The runtime computes an i32 power in floating point, so one that overflows does not wrap.
static void require_power_in_range(Evaluation *eval, Tensor *x, Tensor *y) {
  const Type *wide = element_of(eval, DTYPE_F64);
  Tensor *power =
      tensor_binary(eval, OP_tf_Pow, tensor_cast(eval, x, wide), tensor_cast(eval, y, wide));
  for (int64_t i = 0; i < tensor_stored_count(power); i++)
    if (tensor_get(power, i).real < INT32_MIN || tensor_get(power, i).real > INT32_MAX)
      evaluation_give_up(eval, "a power overflows");
}

// For one whole exponent that is broadcast, the runtime multiplies, and its products saturate.
static bool is_repeated_product(const Tensor *x, const Tensor *y) {
  if (y->count != 1 || shape_equal(&x->shape, &y->shape) || tensor_domain(y) != DOMAIN_REAL)
    return false;
  double exponent = tensor_get(y, 0).real;
  return exponent >= 2 && exponent <= INT32_MAX && exponent == trunc(exponent);
}

void kernel_tfl_pow(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0), *y = numeric_operand(eval, 1);
  require_same_element(eval, x, y);
  Tensor *power = tensor_domain(x) == DOMAIN_INTEGER ? integer_power(eval, x, y)
                                                     : tensor_binary(eval, OP_tf_Pow, x, y);
  if (x->element->dtype == DTYPE_I32) require_power_in_range(eval, x, y);
  evaluation_yield(eval, is_repeated_product(x, y) ? tensor_saturate(eval, power) : power);
}

// Every partial sum saturates.
void kernel_tfl_add_n(Evaluation *eval) {
  Tensor *sum = numeric_operand(eval, 0);
  for (size_t i = 1; i < eval->operands.count; i++) {
    require_same_shape(eval, sum, operand(eval, i));
    require_same_element(eval, sum, operand(eval, i));
    sum = tensor_saturate(eval, tensor_add(eval, sum, operand(eval, i)));
  }
  evaluation_yield(eval, sum);
}

// The runtime adds the step again and again.
void kernel_tfl_range(Evaluation *eval) {
  Tensor *start = numeric_operand(eval, 0), *step = numeric_operand(eval, 2);
  require_operands_of(eval, OP_tf_Range);
  Tensor *range = evaluation_apply(eval, OP_tf_Range, NULL, eval->operands, start->element);
  if (tensor_domain(start) == DOMAIN_REAL) {
    range = tensor_copy(eval, range);
    for (int64_t i = 1; i < range->count; i++)
      tensor_set_real(range, i, tensor_get(range, i - 1).real + tensor_get(step, 0).real);
  }
  evaluation_yield(eval, range);
}

// The runtime takes plain bytes for quantized ones with a scale of zero.
void kernel_tfl_mean(Evaluation *eval) {
  if (operand(eval, 0)->element_size == 1) reject_element(eval, operand(eval, 0)->element);
  run_as(eval, OP_tf_Mean);
}

// Each element in turn meets the best so far as in `winner`, so a NaN counts only if it is last,
// and hides what came before it.
static Tensor *reduce_to_winners(Evaluation *eval, bool is_maximum, Tensor *x, AxisSet axes) {
  Shape shape = x->shape;
  for (int64_t axis = 0; axis < shape.rank; axis++)
    if (axes & AXIS_BIT(axis)) shape.dims[axis] = 1;
  Tensor *result = tensor_new(eval, x->element, shape);
  evaluation_spend(eval, 1, x->count);
  x = tensor_move_axes_last(eval, x, axes);
  Number unmatched = finite_identity(is_maximum ? OP_tf_Maximum : OP_tf_Minimum, x->element);
  for (int64_t row = 0; row < result->count; row++) {
    int64_t count = x->count / result->count;
    double best = unmatched.real;
    for (int64_t i = 0; i < count; i++) {
      double next = tensor_get(x, row * count + i).real;
      if (!i || !(is_maximum ? best > next : best < next)) best = next;
    }
    tensor_set_real(result, row, best);
  }
  return result;
}

void kernel_tfl_reduce_extremum(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  bool is_maximum = op_is(eval->op, OP_tfl_reduce_max);
  if (tensor_domain(x) != DOMAIN_REAL) {
    run_as(eval, is_maximum ? OP_tf_Max : OP_tf_Min);
    return;
  }
  AxisSet axes = axes_operand(eval, 1, x->shape.rank);
  x = reduce_to_winners(eval, is_maximum, x, axes);
  evaluation_yield(eval, op_bool_attr(eval->op, "keep_dims") ? x : tensor_drop_axes(eval, x, axes));
}
