// XLA ops that hold functions or need checking before their shapes can be trusted.
#include <inttypes.h>

#include "ir/dialects/tf/xla_dimensions.h"
#include "passes/tf/shape_inference/refiner.h"

static void enter_with_scalars(Refiner *refiner, Function *function) {
  if (!function) return;
  TypeSpan declared = type_inputs(func_type(function->op));
  const Type **types = ARENA_ARRAY(&refiner->scratch, const Type *, declared.count);
  for (size_t i = 0; i < declared.count; i++)
    types[i] = type_tensor(refiner->context, NO_INTS, type_element(declared.items[i]));
  enter_function(refiner, function, (TypeSpan){types, declared.count});
}

// Reducers, comparators and selectors all work on single elements.
void enter_scalar_functions(Refiner *refiner, Op *op) {
  static const char *const names[] = {KEY_computation, KEY_select, KEY_scatter, KEY_reducer,
                                      KEY_comparator};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    enter_with_scalars(refiner, function_named(refiner, op, op_attr(op, names[i])));
}

// The host's side receives the op's operands, so it can have copies of those that are constant.
void enter_host_graph(Refiner *refiner, Op *op) {
  Function *host = function_named(refiner, op, tf_xla_host_compute_shape_inference_graph(op));
  if (!host || host->users.count != 1 || host->is_active || func_is_external(host->op)) return;
  Block *entry = op_body(host->op, 0);
  Op *first = entry->first;
  FOR_EACH_OP(receive, entry) {
    if (!op_is(receive, OP_tf__XlaRecvAtHost) || receive->result_count != op->operand_count ||
        tf__xla_recv_at_host_key_attr(receive) != tf_xla_host_compute_send_key_attr(op))
      continue;
    for (size_t i = 0; i < op->operand_count; i++)
      if (!value_is_unused(op_result(receive, i)))
        copy_constant(refiner, op_operand(op, i), entry, first, op_result(receive, i));
  }
  enter_function(refiner, host, operand_types_from(refiner, op, 0));
}

// The module is parsed once for each op and kept, outside the IR, like any other callee.
static Function *host_function(Refiner *refiner, const Op *op) {
  Context *context = refiner->context;
  Function *host = map_get(&refiner->functions, op);
  Text text = tf__xla_host_compute_mlir_host_mlir_module(op);
  if (host || !text.size || !context->parse_module) return host;
  Source *source = source_from_text("host_mlir_module", text);
  context_add_source(context, source);
  Op *module = context->parse_module(context, source, source->text);
  Op *func = module ? symbols_find(&refiner->symbols, module, name_of(context, "host_func")) : NULL;
  if (!func || func_is_external(func)) return NULL;
  FOR_EACH_NESTED_OP(inner, module) index_user(refiner, inner);
  host = function_add(refiner, func);
  map_set(&refiner->functions, op, host);
  return host;
}

bool refine_host_module(Refiner *refiner, Op *op) {
  Function *host = host_function(refiner, op);
  if (!host) return false;
  function_set_arguments(refiner, host, operand_types_from(refiner, op, 0));
  function_refine(refiner, host);
  TypeSpan types = type_results(func_type(host->op));
  bool changed = false;
  for (size_t i = 0; i < op->result_count; i++)
    changed |= refine_to(refiner, op_result(op, i), types.items[i]);
  return changed;
}

static bool check_ranks(Context *context, const Op *op, const Type *input, const Type *kernel) {
  const char *culprit = input->rank <= 2 ? "input" : "kernel";
  int32_t rank = input->rank <= 2 ? input->rank : kernel->rank;
  if (rank <= 2)
    return op_error(context, op,
                    "%s tensor argument is %d which is invalid, since %s tensor argument must has "
                    "a rank greater than 2.",
                    culprit, rank, culprit);
  return input->rank == kernel->rank ||
         op_error(context, op,
                  "both input tensor and kernel tensor must have same number of dimensions.");
}

static bool check_features(Refiner *refiner, const Op *op, int64_t groups) {
  XlaConvDimensions axes;
  Inference in = {.op = op, .scratch = &refiner->scratch};
  if (!xla_conv_dimensions(op, &refiner->scratch, &axes)) return false;
  int64_t features = shape_dim(&in, operand_shape(&in, 0), axes.input_feature);
  int64_t consumed = shape_dim(&in, operand_shape(&in, 1), axes.kernel_input_feature);
  int64_t produced = shape_dim(&in, operand_shape(&in, 1), axes.kernel_output_feature);
  if (!dims_are_compatible(features, dim_multiply(&in, consumed, groups)))
    return op_error(refiner->context, op,
                    "Expected the size of kernel_input_features (value %" PRId64
                    ") in rhs times feature_group_count (value %" PRId64
                    ") in lhs should equal the size of the z dimension (value %" PRId64 ") in lhs.",
                    consumed, groups, features);
  return produced == DYNAMIC || produced % groups == 0 ||
         op_error(refiner->context, op,
                  "Expected output feature dimension (value %" PRId64
                  ") to be divisible by feature_group_count (value %" PRId64 ").",
                  produced, groups);
}

bool check_xla_convolution(Refiner *refiner, const Op *op) {
  const Type *input = tf_xla_conv_v2_lhs(op)->type, *kernel = tf_xla_conv_v2_rhs(op)->type;
  const Attr *count = value_constant(tf_xla_conv_v2_feature_group_count(op));
  if (!type_is_ranked(input) || !type_is_ranked(kernel) || !dense_is_integer(count) ||
      dense_count(count) != 1 || map_has(&refiner->refused, op))
    return false;
  int64_t groups = dense_int_at(count, 0);
  bool is_valid =
      (groups > 0 ||
       op_error(refiner->context, op, "feature_group_count must be a positive number, got %" PRId64,
                groups)) &&
      check_ranks(refiner->context, op, input, kernel) && check_features(refiner, op, groups);
  if (!is_valid) map_add(&refiner->refused, op);
  return is_valid;
}
