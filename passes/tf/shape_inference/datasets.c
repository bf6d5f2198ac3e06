// The functions that datasets apply. Their arguments are the state (of a reduction), then the
// components of an element of the input dataset, then what they capture.
#include "passes/tf/shape_inference/refiner.h"

// The op that declares the shapes of a dataset's elements, or null.
static const Op *dataset_source(const Value *dataset) {
  while (op_is(value_op(dataset), OP_tf_Identity) || op_is(value_op(dataset), OP_tf_IdentityN))
    dataset = op_operand(value_op(dataset), dataset->index);
  const Op *op = value_op(dataset);
  switch (op ? op_code(op) : OP_UNKNOWN) {
    case OP_tf_BatchDatasetV2:
    case OP_tf_MapDataset:
    case OP_tf_ParallelMapDataset:
    case OP_tf_ParallelMapDatasetV2:
    case OP_tf_RepeatDataset:
    case OP_tf_TakeDataset:
    case OP_tf_TakeWhileDataset: return op;
    default: return NULL;
  }
}

static void apply_shapes(Refiner *refiner, const Type **types, const Attr *shapes) {
  for (size_t i = 0; i < shapes->count; i++) {
    Inference in = {0};
    Shape shape = shape_in_attr(&in, shapes->items[i]);
    const Type *hint = shape_tensor_type(refiner->context, shape, type_element(types[i]));
    types[i] = type_refined(refiner->context, types[i], hint);
  }
}

void enter_dataset_function(Refiner *refiner, Op *op) {
  const Attr *reference = op_attr(op, op_is(op, OP_tf_TakeWhileDataset) ? KEY_predicate : KEY_f);
  Function *function = function_named(refiner, op, reference);
  if (!function || function->users.count != 1) return;
  const Attr *states = op_is(op, OP_tf_ReduceDataset) ? tf_reduce_dataset_output_shapes(op) : NULL;
  const Op *source = dataset_source(op_operand(op, 0));
  if (!states && !(source && has_refinable_result(op))) return;

  TypeSpan declared = type_inputs(func_type(function->op));
  size_t state_count = states ? states->count : 0, fed_count = op->operand_count - 1;
  if (state_count > fed_count || fed_count > declared.count) return;
  size_t component_count = declared.count - fed_count;
  if (source && op_attr(source, KEY_output_shapes)->count != component_count) return;

  const Type **types = ARENA_ARRAY(&refiner->scratch, const Type *, declared.count);
  for (size_t i = 0; i < declared.count; i++) types[i] = declared.items[i];
  if (states) apply_shapes(refiner, types, states);
  if (source) apply_shapes(refiner, types + state_count, op_attr(source, KEY_output_shapes));
  for (size_t i = state_count + component_count; i < declared.count; i++)
    types[i] =
        type_refined(refiner->context, types[i], op_operand_type(op, 1 + i - component_count));
  TypeSpan refined = {types, declared.count};
  if (!type_spans_equal(refined, declared)) enter_function(refiner, function, refined);
}
