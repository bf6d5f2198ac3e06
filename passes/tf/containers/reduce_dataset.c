// --tf-decompose-reduce-dataset: a ReduceDataset that is to be compiled becomes a loop over an
// iterator, so that only the call of its function needs to be.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"
#include "passes/tf/control_flow/calls.h"

// The loop's variables are whether to go on, the state, and the function's other arguments.
typedef struct Reduction {
  Rewriter rewriter;
  Arena *arena;
  Op *op, *func;
  size_t state_count;
  TypeSpan element_types;  // of the dataset
  const Attr *element_attrs, *control_attrs;
  Value *iterator;
} Reduction;

static ValueSpan values_between(ValueSpan values, size_t begin, size_t end) {
  return (ValueSpan){values.items + begin, end - begin};
}

static ValueSpan join_values(Arena *arena, ValueSpan first, ValueSpan second, ValueSpan third) {
  ValueSpan parts[] = {first, second, third};
  Value **joined = ARENA_ARRAY(arena, Value *, first.count + second.count + third.count);
  size_t count = 0;
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    for (size_t j = 0; j < parts[i].count; j++) joined[count++] = parts[i].items[j];
  return (ValueSpan){joined, count};
}

static const Type *scalar_tensor(Context *context, DType dtype) {
  return type_tensor(context, NO_INTS, type_scalar(context, dtype));
}

static const Attr *describe_elements(Context *context, TypeSpan types, Arena *arena) {
  const Attr **shapes = ARENA_ARRAY(arena, const Attr *, types.count);
  const Attr **elements = ARENA_ARRAY(arena, const Attr *, types.count);
  for (size_t i = 0; i < types.count; i++) {
    shapes[i] = attr_tf_shape(context, types.items[i]);
    elements[i] = attr_type(context, types.items[i]->element);
  }
  return DICTIONARY(context, {KEY_output_shapes, attr_array(context, shapes, types.count)},
                    {KEY_output_types, attr_array(context, elements, types.count)});
}

static void build_step(Reduction *reduction, Value *optional, ValueSpan state, ValueSpan others) {
  Rewriter *rewriter = &reduction->rewriter;
  Arena *arena = reduction->arena;
  Op *elements = rewriter_create(rewriter, OP_tf_OptionalGetValue, VALUES(optional),
                                 reduction->element_types, NULL);
  Op *call =
      call_with_casts(rewriter, reduction->func,
                      join_values(arena, state, op_result_values(elements, arena), others), arena);
  rewriter_set_other_attrs(rewriter, call, op_placement_attrs(rewriter->context, reduction->op));
  rewriter_create(rewriter, OP_tf_Yield, op_result_values(call, arena), NO_TYPES, NULL);
}

static void build_body(Reduction *reduction, Block *body) {
  Rewriter *rewriter = &reduction->rewriter;
  Context *context = rewriter->context;
  Arena *arena = reduction->arena;
  ValueSpan state = values_between(block_arguments(body), 1, 1 + reduction->state_count);
  ValueSpan others = values_between(block_arguments(body), 1 + state.count, body->argument_count);
  Value *optional =
      rewriter_create_value(rewriter, OP_tf_IteratorGetNextAsOptional, VALUES(reduction->iterator),
                            scalar_tensor(context, DTYPE_VARIANT), reduction->element_attrs);
  Value *has_value = rewriter_create_value(rewriter, OP_tf_OptionalHasValue, VALUES(optional),
                                           scalar_tensor(context, DTYPE_I1), NULL);
  Op *branch =
      rewriter_create_with_regions(rewriter, OP_tf_IfRegion, VALUES(has_value),
                                   values_types(state, arena), reduction->control_attrs, 2);
  rewriter_create(rewriter, OP_tf_Yield,
                  join_values(arena, VALUES(has_value), op_result_values(branch, arena), others),
                  NO_TYPES, NULL);
  rewriter_add_block(rewriter, op_region(branch, 0), NULL, NO_TYPES);
  build_step(reduction, optional, state, others);
  rewriter_add_block(rewriter, op_region(branch, 1), NULL, NO_TYPES);
  rewriter_create(rewriter, OP_tf_Yield, state, NO_TYPES, NULL);
}

static Op *build_loop(Reduction *reduction) {
  Rewriter *rewriter = &reduction->rewriter;
  Context *context = rewriter->context;
  Op *op = reduction->op;
  Arena *arena = reduction->arena;
  const Type *flag = scalar_tensor(context, DTYPE_I1);
  Value *start =
      rewriter_create_constant(rewriter, OP_tf_Const, dense_splat_of_int(context, flag, 1), flag);
  // The state may change its shape, as far as the op's results allow.
  ValueSpan operands = op_operand_values(op, arena);
  ValueSpan state = cast_values(rewriter, values_between(operands, 1, 1 + op->result_count),
                                op_result_types(op, arena), arena);
  ValueSpan inputs = join_values(arena, VALUES(start), state,
                                 values_between(operands, 1 + state.count, operands.count));
  TypeSpan types = values_types(inputs, arena);
  Op *loop =
      rewriter_create_with_regions(rewriter, OP_tf_WhileRegion, inputs, types,
                                   dictionary_set(context, reduction->control_attrs,
                                                  KEY_parallel_iterations, attr_i64(context, 10)),
                                   2);
  Block *condition = rewriter_add_block(rewriter, op_region(loop, 0), NULL, types);
  rewriter_create(rewriter, OP_tf_Yield, VALUES(condition->arguments[0]), NO_TYPES, NULL);
  build_body(reduction, rewriter_add_block(rewriter, op_region(loop, 1), NULL, types));
  return loop;
}

static bool decompose_reduction(PassRun *run, Symbols *symbols, Op *op) {
  Context *context = run->context;
  Reduction reduction = {{context},
                         &run->scratch,
                         op,
                         symbols_resolve(symbols, op, op_attr(op, KEY_f)),
                         op->result_count};
  const Type *type = op_is(reduction.func, OP_func_func) ? func_type(reduction.func) : NULL;
  if (!type || op_attr(op, KEY_Tstate)->count != op->result_count ||
      op->operand_count <= op->result_count || type_results(type).count != op->result_count ||
      type->input_count < op->operand_count)
    return op_error(context, op,
                    "needs a function from its state, an element and its other "
                    "arguments to its state");
  reduction.element_types =
      (TypeSpan){type->members + op->result_count, type->input_count + 1 - op->operand_count};
  reduction.element_attrs = describe_elements(context, reduction.element_types, &run->scratch);
  reduction.control_attrs = DICTIONARY(context, {KEY_is_stateless, attr_bool(context, false)},
                                       {KEY__lower_using_switch_merge, attr_bool(context, true)});
  Rewriter *rewriter = &reduction.rewriter;
  rewriter_place_before(rewriter, op);
  reduction.iterator =
      rewriter_create_value(rewriter, OP_tf_AnonymousIteratorV3, NO_VALUES,
                            scalar_tensor(context, DTYPE_RESOURCE), reduction.element_attrs);
  rewriter_create(rewriter, OP_tf_MakeIterator, VALUES(op_operand(op, 0), reduction.iterator),
                  NO_TYPES, NULL);
  const Op *loop = build_loop(&reduction);
  for (size_t i = 0; i < op->result_count; i++)
    rewriter_replace_uses(rewriter, op_result(op, i), op_result(loop, i + 1));
  rewriter_erase(rewriter, op);
  return true;
}

static bool run_decompose_reductions(PassRun *run, Op *module) {
  Symbols symbols = {0};
  bool succeeded = true;
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, OP_tf_ReduceDataset) && op_attr(op, KEY__xla_compile_device_type))
      succeeded &= decompose_reduction(run, &symbols, op);
  }
  symbols_free(&symbols);
  return succeeded;
}

const Pass tf_decompose_reduce_dataset_pass = {
    .name = "tf-decompose-reduce-dataset",
    .summary = "Turn a ReduceDataset that is to be compiled into a loop over an iterator",
    .anchor = OP_builtin_module,
    .run = run_decompose_reductions,
};
