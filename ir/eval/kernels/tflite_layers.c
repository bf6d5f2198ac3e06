// The layers of `tfl`: a product or a window, then a bias, then an activation.
#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/tflite.h"

// Layers that mix floats with integer weights quantize as they go.
static Tensor *real_operand(Evaluation *eval, size_t index, int64_t rank) {
  Tensor *x = rank == UNRANKED ? operand(eval, index) : ranked_operand(eval, index, rank);
  if (tensor_domain(x) != DOMAIN_REAL || x->element != result_element(eval, 0))
    reject_element(eval, x->element);
  return x;
}

static void yield_with_bias(Evaluation *eval, Tensor *x) {
  if (eval->operands.items[2]->element->kind != TYPE_NONE) {
    Tensor *bias = real_operand(eval, 2, UNRANKED);
    REQUIRE(eval, bias->count == x->shape.dims[x->shape.rank - 1], "the bias has the wrong size");
    x = tensor_add(eval, x, tensor_reshape(eval, bias, SHAPE(bias->count)));
  }
  yield_activated(eval, x);
}

static Shape connected_shape(Evaluation *eval, const Tensor *x, int64_t rows, int64_t units) {
  const Type *declared = op_result_type(eval->op, 0);
  if (type_has_static_shape(declared) && declared->rank &&
      declared->dims[declared->rank - 1] == units &&
      type_element_count(declared) == size_product(eval, rows, units))
    return shape_of(eval, type_dims(declared));
  if (!op_bool_attr(eval->op, "keep_num_dims") || !x->shape.rank) return SHAPE(rows, units);
  Shape shape = x->shape;
  shape.dims[shape.rank - 1] = units;
  REQUIRE(eval, shape_product(&shape, 0, shape.rank - 1) == rows, "the input has the wrong depth");
  return shape;
}

void kernel_tfl_fully_connected(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0, UNRANKED), *weights = real_operand(eval, 1, 2);
  int64_t units = weights->shape.dims[0], depth = weights->shape.dims[1];
  if (!depth || !text_is(op_string_attr(eval->op, "weights_format"), "DEFAULT"))
    evaluation_give_up(eval, "the weights are empty or shuffled");
  REQUIRE(eval, x->count % depth == 0, "the input does not divide into rows of the weights' depth");
  Shape shape = connected_shape(eval, x, x->count / depth, units);
  TensorSpan factors = TENSORS(tensor_reshape(eval, x, SHAPE(x->count / depth, depth)),
                               tensor_move_axis(eval, weights, 0, 1));
  yield_with_bias(
      eval,
      tensor_reshape(eval, evaluation_apply(eval, OP_tf_MatMul, NULL, factors, x->element), shape));
}

// The sizes along the spatial axes, as `tf` lists them: between those of the batch and the
// channels.
static const Attr *spatial_list(Evaluation *eval, const char *depth, const char *height,
                                const char *width) {
  const Op *op = eval->op;
  int64_t rows = op_int_attr(op, height), columns = op_int_attr(op, width);
  if (!op_attr(op, height)) return NULL;
  return attr_i64_array(eval->context, depth && op_attr(op, depth)
                                           ? INTS(1, op_int_attr(op, depth), rows, columns, 1)
                                           : INTS(1, rows, columns, 1));
}

static Tensor *slide(Evaluation *eval, Opcode opcode, TensorSpan operands) {
  const Attr *attrs = DICTIONARY(
      eval->context, {"padding", op_attr(eval->op, "padding")},
      {"strides", spatial_list(eval, "stride_d", "stride_h", "stride_w")},
      {"dilations",
       spatial_list(eval, "dilation_d_factor", "dilation_h_factor", "dilation_w_factor")},
      {"ksize", spatial_list(eval, NULL, "filter_height", "filter_width")});
  return evaluation_apply(eval, opcode, attrs, operands, result_element(eval, 0));
}

void kernel_tfl_conv_2d(Evaluation *eval) {
  Tensor *filter = tensor_move_axis(eval, real_operand(eval, 1, 4), 0, 3);
  yield_with_bias(eval, slide(eval, OP_tf_Conv2D, TENSORS(real_operand(eval, 0, 4), filter)));
}

void kernel_tfl_conv_3d(Evaluation *eval) {
  yield_with_bias(
      eval, slide(eval, OP_tf_Conv3D, TENSORS(real_operand(eval, 0, 5), real_operand(eval, 1, 5))));
}

void kernel_tfl_depthwise_conv_2d(Evaluation *eval) {
  Tensor *x = real_operand(eval, 0, 4), *filter = real_operand(eval, 1, 4);
  const int64_t *sizes = filter->shape.dims;
  int64_t channels = x->shape.dims[3];
  REQUIRE(eval, sizes[0] == 1 && channels && sizes[3] % channels == 0,
          "the filter does not suit the input");
  filter = tensor_reshape(eval, filter, SHAPE(sizes[1], sizes[2], channels, sizes[3] / channels));
  yield_with_bias(eval, slide(eval, OP_tf_DepthwiseConv2dNative, TENSORS(x, filter)));
}

void kernel_tfl_pooling(Evaluation *eval) {
  Opcode opcode = op_is(eval->op, OP_tfl_max_pool_2d) ? OP_tf_MaxPool : OP_tf_AvgPool;
  yield_activated(eval, slide(eval, opcode, TENSORS(real_operand(eval, 0, 4))));
}
