// The `tfl` ops that differ a little from their `tf` counterparts.
#include "ir/eval/kernels/tflite.h"

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"

static Tensor *clamp(Evaluation *eval, Tensor *x, double least, double greatest) {
  if (least < 0 && x->element->signedness == UNSIGNED) least = 0;
  return tensor_with_number(eval, OP_tf_Minimum, tensor_with_number(eval, OP_tf_Maximum, x, least),
                            greatest);
}

// The runtime's kernels disagree on what TANH and SIGN_BIT mean here.
static Tensor *activate(Evaluation *eval, Text activation, Tensor *x) {
  if (!activation.size || text_is(activation, "NONE")) return x;
  if (text_is(activation, "RELU")) return tensor_with_number(eval, OP_tf_Maximum, x, 0);
  if (text_is(activation, "RELU6")) return clamp(eval, x, 0, 6);
  if (text_is(activation, "RELU_N1_TO_1")) return clamp(eval, x, -1, 1);
  evaluation_give_up(eval, "there is no kernel for a fused %.*s", TEXT_ARGS(activation));
}

void yield_activated(Evaluation *eval, Tensor *x) {
  evaluation_yield(eval, activate(eval, op_string_attr(eval->op, "fused_activation_function"), x));
}

// A `tfl` op is valid on any element type, but a `tf` kernel counts on its verifier.
static void require_operands_of(Evaluation *eval, const OpDef *def) {
  for (size_t i = 0; i < eval->operands.count; i++) {
    const Tensor *x = operand(eval, i);
    if (def->operand_count && !(def->operands[i < def->operand_count ? i : 0].constraint->dtypes &
                                DTYPE_BIT(x->element->dtype)))
      reject_element(eval, x->element);
  }
}

void run_as(Evaluation *eval, Opcode opcode) {
  require_operands_of(eval, &op_defs[opcode]);
  yield_activated(eval, evaluation_apply(eval, opcode, eval->op->properties, eval->operands,
                                         result_element(eval, 0)));
}

void kernel_tfl_no_value(Evaluation *eval) {
  evaluation_yield(
      eval, evaluation_own(eval, tensor_allocate(element_of(eval, DTYPE_NONE), &SCALAR, 1, 0)));
}

// Floats saturate at the ends of i32.
void kernel_tfl_cast(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  if (tensor_domain(x) == DOMAIN_REAL && result_element(eval, 0)->dtype == DTYPE_I32)
    x = clamp(eval, tensor_cast(eval, x, element_of(eval, DTYPE_F64)), INT32_MIN, INT32_MAX);
  evaluation_yield(eval, tensor_cast(eval, x, result_element(eval, 0)));
}

// An integer to a negative power is one over a power, rounded toward zero. That depends only on
// the parity of the exponent if the base is 1 or -1, and is otherwise 0.
void kernel_tfl_pow(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0), *y = numeric_operand(eval, 1);
  require_same_element(eval, x, y);
  if (tensor_domain(x) == DOMAIN_INTEGER) {
    Tensor *is_negative = tensor_with_number(eval, OP_tf_Less, y, 0);
    Tensor *one = tensor_of_number(eval, x->element, 1);
    Tensor *inverse = tensor_binary(eval, OP_tf_Div, one, tensor_select(eval, is_negative, x, one));
    Tensor *parity = tensor_with_number(eval, OP_tf_FloorMod, y, 2);
    x = tensor_select(eval, is_negative, inverse, x);
    y = tensor_select(eval, is_negative, tensor_with_number(eval, OP_tf_AddV2, parity, 2), y);
  }
  evaluation_yield(eval, tensor_binary(eval, OP_tf_Pow, x, y));
}

void kernel_tfl_clamp(Evaluation *eval) {
  evaluation_yield(
      eval, clamp(eval, numeric_operand(eval, 0), op_is(eval->op, OP_tfl_relu_0_to_1) ? 0 : -1, 1));
}

void kernel_tfl_softmax(Evaluation *eval) {
  Tensor *x = numeric_operand(eval, 0);
  require_domain(eval, x, DOMAIN_REAL);
  x = tensor_with_number(eval, OP_tf_Mul, x, op_float_attr(eval->op, "beta"));
  evaluation_yield(eval, evaluation_apply(eval, OP_tf_Softmax, NULL, TENSORS(x), x->element));
}

void kernel_tfl_concatenation(Evaluation *eval) {
  int64_t axis = resolve_axis(eval, op_int_attr(eval->op, "axis"), operand(eval, 0)->shape.rank);
  yield_activated(eval, tensor_concat(eval, eval->operands, axis));
}

static void gather(Evaluation *eval, Tensor *source, Tensor *indices) {
  Tensor *axis =
      tensor_of_number(eval, element_of(eval, DTYPE_I32), (double)op_int_attr(eval->op, "axis"));
  evaluation_yield(eval, evaluation_apply(eval, OP_tf_GatherV2, eval->op->properties,
                                          TENSORS(source, indices, axis), source->element));
}

void kernel_tfl_gather(Evaluation *eval) { gather(eval, operand(eval, 0), operand(eval, 1)); }

void kernel_tfl_embedding_lookup(Evaluation *eval) {
  gather(eval, operand(eval, 1), operand(eval, 0));
}

void kernel_tfl_mirror_pad(Evaluation *eval) {
  Context *context = eval->context;
  bool reflects = text_is(op_string_attr(eval->op, "mode"), "REFLECT");
  const Attr *mode = attr_string(context, text_of(reflects ? "REFLECT" : "SYMMETRIC"));
  evaluation_yield(eval,
                   evaluation_apply(eval, OP_tf_MirrorPad, DICTIONARY(context, {"mode", mode}),
                                    eval->operands, result_element(eval, 0)));
}

// With `offset`, the end counts from the beginning.
void kernel_tfl_strided_slice(Evaluation *eval) {
  Tensor *x = operand(eval, 0), *begin = numeric_operand(eval, 1), *end = numeric_operand(eval, 2);
  if (op_bool_attr(eval->op, "offset")) end = tensor_add(eval, begin, end);
  evaluation_yield(eval, evaluation_apply(eval, OP_tf_StridedSlice, eval->op->properties,
                                          TENSORS(x, begin, end, operand(eval, 3)), x->element));
}
