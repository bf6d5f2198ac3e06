// The activations and normalisations of `tfl` that `tf` has no one op for.
#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/reductions.h"
#include "ir/eval/kernels/tflite.h"

static const double root_of_half = 0.7071067811865476, root_of_two_over_pi = 0.7978845608028654;

static Tensor *real_operand(Evaluation *eval, size_t index) {
  require_domain(eval, operand(eval, index), DOMAIN_REAL);
  return operand(eval, index);
}

static Tensor *scaled(Evaluation *eval, Tensor *x, double factor) {
  return tensor_with_number(eval, OP_tf_Mul, x, factor);
}

static Tensor *plus(Evaluation *eval, Tensor *x, double term) {
  return tensor_with_number(eval, OP_tf_AddV2, x, term);
}

void kernel_tfl_clamp(Evaluation *eval) {
  double least = op_is(eval->op, OP_tfl_relu_0_to_1) ? 0 : -1;
  evaluation_yield(eval, tensor_clamp(eval, numeric_operand(eval, 0), least, 1));
}

void kernel_tfl_prelu(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0), *slope = operand(eval, 1);
  require_same_element(eval, x, slope);
  evaluation_yield(eval, tensor_select(eval, tensor_with_number(eval, OP_tf_GreaterEqual, x, 0), x,
                                       tensor_multiply(eval, x, slope)));
}

void kernel_tfl_hard_swish(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0);
  Tensor *product = tensor_multiply(eval, x, tensor_clamp(eval, plus(eval, x, 3), 0, 6));
  evaluation_yield(eval, tensor_with_number(eval, OP_tf_RealDiv, product, 6));
}

// Twice the chance that a normal variable is below `x`.
static Tensor *doubled_normal_chance(Evaluation *eval, Tensor *x) {
  if (!op_bool_attr(eval->op, "approximate"))
    return tensor_unary(eval, OP_tf_Erfc, scaled(eval, x, -root_of_half));
  Tensor *cube = tensor_multiply(eval, tensor_multiply(eval, x, x), x);
  Tensor *cubic = tensor_add(eval, x, scaled(eval, cube, 0.044715));
  return plus(eval, tensor_unary(eval, OP_tf_Tanh, scaled(eval, cubic, root_of_two_over_pi)), 1);
}

void kernel_tfl_gelu(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0);
  evaluation_yield(eval,
                   tensor_multiply(eval, scaled(eval, x, 0.5), doubled_normal_chance(eval, x)));
}

// The largest element is taken off before `beta` scales the rest.
void kernel_tfl_softmax(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0);
  double beta = op_float_attr(eval->op, "beta");
  if (beta != 1) {
    AxisSet last = AXIS_BIT(resolve_axis(eval, -1, x->shape.rank));
    x = scaled(eval, tensor_subtract(eval, x, tensor_reduce(eval, OP_tf_Maximum, x, last)), beta);
  }
  if (beta < 0) evaluation_give_up(eval, "the runtime overflows on a negative beta");
  evaluation_yield(eval, evaluation_apply(eval, OP_tf_Softmax, NULL, TENSORS(x), x->element));
}

void kernel_tfl_l2_normalization(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0);
  REQUIRE(eval, text_is(op_string_attr(eval->op, "fused_activation_function"), "NONE"),
          "the runtime fuses no activation into it");
  AxisSet last = AXIS_BIT(resolve_axis(eval, -1, x->shape.rank));
  Tensor *squares = tensor_reduce(eval, OP_tf_AddV2, tensor_multiply(eval, x, x), last);
  Tensor *norm = tensor_unary(eval, OP_tf_Sqrt, squares);
  evaluation_yield(eval,
                   tensor_divide(eval, x, tensor_with_number(eval, OP_tf_Maximum, norm, 1e-6)));
}
