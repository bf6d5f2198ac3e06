// Verifiers of the `tfl` ops that multiply by weights.
#include "ir/dialects/tf/verify/checks.h"

static bool verify_connected_sizes(Verifier *verifier, const Op *op, const Type *filter) {
  Context *context = verifier->context;
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  int64_t inputs = type_element_count(input), outputs = type_element_count(output);
  int64_t depth = filter->dims[1], units = filter->dims[0];
  if (inputs <= 0 || depth <= 0 || units <= 0) return true;
  if (inputs % depth)
    return reject(verifier, op, "expect 'input' num_elements %% %lld == 0, got input type '%s'",
                  (long long)depth, type_text(context, input));
  if (outputs == DYNAMIC || !text_is(op_string_attr(op, "weights_format"), "DEFAULT")) return true;
  if (outputs % units)
    return reject(verifier, op, "expect 'output' num_elements %% %lld == 0, got '%s'",
                  (long long)units, type_text(context, output));
  return inputs / depth == outputs / units ||
         reject(verifier, op, "num_input_elements / z_in != num_output_elements / z_out");
}

bool verify_tfl_fully_connected(Verifier *verifier, const Op *op) {
  const Type *filter = op_operand_type(op, 1);
  if (!op->result_count) return reject(verifier, op, "expected 1 or more results");
  if (!rank_may_be(filter, 2))
    return reject(verifier, op, "expect 2d filter, got '%s'", type_text(verifier->context, filter));
  return !type_is_ranked(filter) || verify_connected_sizes(verifier, op, filter);
}

bool verify_tfl_batch_matmul(Verifier *verifier, const Op *op) {
  const Type *x = op_operand_type(op, 0), *y = op_operand_type(op, 1);
  int64_t size, left = dim_at(x, op_bool_attr(op, "adj_x") ? -2 : -1),
                right = dim_at(y, op_bool_attr(op, "adj_y") ? -1 : -2);
  for (int64_t axis = -3; - axis <= x->rank && -axis <= y->rank; axis--)
    if (!dims_broadcast(dim_at(x, axis), dim_at(y, axis), &size))
      return reject(
          verifier, op,
          "found incompatible broadcast batch dimensions for lhs shape '%s' and rhs shape '%s'",
          type_text(verifier->context, x), type_text(verifier->context, y));
  return dims_are_compatible(left, right) ||
         reject(verifier, op, "found mismatching contracted dimensions %lld and %lld",
                (long long)left, (long long)right);
}

bool verify_tfl_convolution(Verifier *verifier, const Op *op) {
  if (!rank_may_be(op_operand_type(op, 2), 1))
    return reject(verifier, op,
                  "operand #2 must be 1D tensor of any type values or none type, but got '%s'",
                  type_text(verifier->context, op_operand_type(op, 2)));
  if (rank_may_be(op_operand_type(op, 0), 4) && rank_may_be(op_operand_type(op, 1), 4)) return true;
  error_at(verifier->context, op->location, "Invalid ranks: the input and the filter must be 4-D");
  return reject_inference(verifier, op);
}

bool verify_tfl_transpose_conv(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  const Type *output = op_result_type(op, 0);
  int64_t rank = dim_at(op_operand_type(op, 0), 0);
  if (rank != DYNAMIC && !rank_may_be(output, rank))
    return reject(verifier, op, "expect output type has rank = %lld, got output type %s",
                  (long long)rank, type_text(context, output));
  const Attr *shape = constant_ints(op, 0);
  if (!shape) return true;
  int64_t *dims = copy_ints(verifier, shape);
  IntSpan expected = {dims, (size_t)dense_count(shape)};
  for (size_t i = 0; i < expected.count; i++)
    if (dims[i] < 0) dims[i] = DYNAMIC;
  return tensor_may_be(context, output, expected, output->element) ||
         reject(verifier, op, "expect output type %s, got %s",
                type_text(context, type_tensor(context, expected, output->element)),
                type_text(context, output));
}

bool verify_tfl_prelu(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0), *alpha = op_operand_type(op, 1);
  if (!type_has_static_shape(input) || !type_has_static_shape(alpha)) return true;
  if (input->rank != alpha->rank + 1)
    return reject(verifier, op, "'alpha' should have one less rank than 'input'.");
  for (int32_t i = 0; i < alpha->rank; i++)
    if (alpha->dims[i] != 1 && alpha->dims[i] != input->dims[i + 1])
      return reject(verifier, op, "'alpha' is not broadcastable at dimension %d.", i);
  return true;
}

// Operands of `tfl.lstm`.
enum {
  INPUT_TO_OUTPUT_WEIGHTS = 4,
  RECURRENT_TO_OUTPUT_WEIGHTS = 8,
  FORGET_COEFFICIENTS = 21,
};

bool verify_tfl_lstm(Verifier *verifier, const Op *op) {
  const Type *input = op_operand_type(op, 0);
  const Type *weights = op_operand_type(op, INPUT_TO_OUTPUT_WEIGHTS);
  const Type *recurrent = op_operand_type(op, RECURRENT_TO_OUTPUT_WEIGHTS);
  const Type *coefficients = op_operand_type(op, FORGET_COEFFICIENTS);
  if (!type_has_static_shape(input) || !type_has_static_shape(weights) ||
      !type_has_static_shape(recurrent))
    return true;
  int64_t cells = dim_at(weights, 0);
  if (rank_is_below(input, 1) || !rank_may_be(weights, 2) || !rank_may_be(recurrent, 2) ||
      !dims_are_compatible(dim_at(input, -1), dim_at(weights, 1)) ||
      !dims_are_compatible(cells, dim_at(recurrent, 0)))
    return reject(verifier, op, "inputs don't match with the dimensions.");
  if (rank_may_be(coefficients, 1) && dims_are_compatible(dim_at(coefficients, 0), cells))
    return true;
  return reject(verifier, op,
                "coefficient inputs have more than 2 dimensions or don't match the dimension with "
                "input operand `input_to_output_weights`.");
}
