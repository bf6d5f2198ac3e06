// --tf-functional-control-flow-to-regions: If to IfRegion and its kin likewise, with a call in each
// region for the inliner to remove.
#include "ir/core/symbols.h"
#include "ir/dialects/control.h"
#include "passes/core/pass.h"
#include "passes/tf/control_flow/calls.h"

typedef struct Converter {
  Context *context;
  Arena *scratch;
  Rewriter rewriter;
  Symbols symbols;
  bool passes_arguments_through, has_failed;
} Converter;

static const Op *callee_of(Converter *converter, const Op *op, const Attr *reference) {
  const Op *callee = symbols_resolve(&converter->symbols, op, reference);
  return op_is(callee, OP_func_func) ? callee : NULL;
}

static Op *cannot_convert(Converter *converter, const Op *op) {
  converter->has_failed = true;
  op_error(converter->context, op,
           "failed to convert to region form: it names a function that is not in this module");
  return NULL;
}

static Value *as_predicate(Converter *converter, Value *condition, const Attr *attrs) {
  bool is_predicate = condition->type->rank == 0 && condition->type->dtype == DTYPE_I1;
  return is_predicate ? condition : create_to_bool(&converter->rewriter, condition, attrs);
}

static Op *create_region_op(Converter *converter, Op *op, Opcode opcode, ValueSpan operands,
                            const Attr *attrs, size_t region_count) {
  Context *context = converter->context;
  return rewriter_create_with_regions(
      &converter->rewriter, opcode, operands, op_result_types(op, converter->scratch),
      dictionary_merge(context, op_placement_attrs(context, op), attrs), region_count);
}

static Block *start_region(Converter *converter, Op *owner, size_t index, TypeSpan arguments) {
  return rewriter_add_block(&converter->rewriter, op_region(owner, index), NULL, arguments);
}

static void yield_call(Converter *converter, const Op *callee, ValueSpan arguments) {
  const Op *call = call_with_casts(&converter->rewriter, callee, arguments, converter->scratch);
  rewriter_create(&converter->rewriter, OP_tf_Yield, op_result_values(call, converter->scratch),
                  NO_TYPES, NULL);
}

static void fill_branch(Converter *converter, const Op *op, Op *region_op, size_t index,
                        const Attr *branch) {
  start_region(converter, region_op, index, NO_TYPES);
  yield_call(converter, callee_of(converter, op, branch),
             op_operands_in(op, control_inputs(op), converter->scratch));
}

// The region takes the function's own parameters.
static void fill_with_call(Converter *converter, Op *region_op, size_t index, const Op *callee) {
  yield_call(
      converter, callee,
      block_arguments(start_region(converter, region_op, index, type_inputs(func_type(callee)))));
}

static Op *convert_if(Converter *converter, Op *op) {
  Context *context = converter->context;
  const Attr *then_branch = tf_if_then_branch(op), *else_branch = tf_if_else_branch(op);
  // The names let outlining give the functions back as they were called.
  const Attr *attrs =
      DICTIONARY(context, {KEY__else_func_name, attr_string(context, name_text(else_branch->name))},
                 {KEY__then_func_name, attr_string(context, name_text(then_branch->name))},
                 {KEY_is_stateless, op_attr(op, KEY_is_stateless)});
  Op *region_op = create_region_op(
      converter, op, OP_tf_IfRegion,
      VALUES(as_predicate(converter, tf_if_cond(op), op_placement_attrs(context, op))), attrs, 2);
  fill_branch(converter, op, region_op, 0, then_branch);
  fill_branch(converter, op, region_op, 1, else_branch);
  return region_op;
}

static Op *convert_case(Converter *converter, Op *op) {
  const Attr *branches = tf_case_branches(op);
  for (size_t i = 0; i < branches->count; i++)
    if (!callee_of(converter, op, branches->items[i]) || branches->items[i]->count)
      return cannot_convert(converter, op);
  Op *region_op = create_region_op(
      converter, op, OP_tf_CaseRegion, VALUES(tf_case_branch_index(op)),
      DICTIONARY(converter->context, {KEY_is_stateless, op_attr(op, KEY_is_stateless)}),
      branches->count);
  for (size_t i = 0; i < branches->count; i++)
    fill_branch(converter, op, region_op, i, branches->items[i]);
  return region_op;
}

static void fill_condition(Converter *converter, Op *loop, const Op *cond) {
  const Block *block = start_region(converter, loop, 0, type_inputs(func_type(cond)));
  Value **yielded = ARENA_ARRAY(converter->scratch, Value *, block->argument_count + 1);
  yielded[0] = as_predicate(
      converter,
      call_with_casts(&converter->rewriter, cond, block_arguments(block), converter->scratch)
          ->results,
      NULL);
  for (size_t i = 0; i < block->argument_count; i++) yielded[i + 1] = block->arguments[i];
  size_t count = converter->passes_arguments_through ? block->argument_count + 1 : 1;
  rewriter_create(&converter->rewriter, OP_tf_Yield, (ValueSpan){yielded, count}, NO_TYPES, NULL);
}

static Op *convert_while(Converter *converter, Op *op) {
  Context *context = converter->context;
  const Attr *attrs = DICTIONARY(
      context, {KEY_is_stateless, op_attr(op, KEY_is_stateless)},
      {KEY_parallel_iterations, op_attr_or_default(context, op, KEY_parallel_iterations)},
      {KEY_shape_invariant, op_attr(op, KEY_shape_invariant)});
  Op *loop = create_region_op(converter, op, OP_tf_WhileRegion,
                              op_operand_values(op, converter->scratch), attrs, 2);
  fill_condition(converter, loop, callee_of(converter, op, tf_while_cond(op)));
  fill_with_call(converter, loop, 1, callee_of(converter, op, tf_while_body(op)));
  return loop;
}

// The verifier does not insist that a generator's functions exist.
static Op *convert_generator(Converter *converter, Op *op) {
  static const char *const names[] = {KEY_init_func, KEY_next_func, KEY_finalize_func};
  Context *context = converter->context;
  const Op *callees[3];
  const Attr *attrs = dictionary_set(context, op->properties, KEY_metadata,
                                     op_attr_or_default(context, op, KEY_metadata));
  for (size_t i = 0; i < 3; i++) {
    if (!(callees[i] = callee_of(converter, op, op_attr(op, names[i]))) ||
        op_attr(op, names[i])->count)
      return cannot_convert(converter, op);
    attrs = dictionary_set(context, attrs, names[i], NULL);
  }
  Op *generator = create_region_op(converter, op, OP_tf_GeneratorDatasetRegion,
                                   op_operand_values(op, converter->scratch), attrs, 3);
  for (size_t i = 0; i < 3; i++) fill_with_call(converter, generator, i, callees[i]);
  return generator;
}

static Op *convert(Converter *converter, Op *op) {
  rewriter_place_before(&converter->rewriter, op);
  switch (op_code(op)) {
    case OP_tf_If: return convert_if(converter, op);
    case OP_tf_Case: return convert_case(converter, op);
    case OP_tf_While: return convert_while(converter, op);
    case OP_tf_GeneratorDataset:
      return converter->passes_arguments_through ? convert_generator(converter, op) : NULL;
    default: return NULL;
  }
}

static bool run_functional_to_regions(PassRun *run, Op *module) {
  Converter converter = {
      .context = run->context,
      .scratch = &run->scratch,
      .rewriter.context = run->context,
      .passes_arguments_through = option_bool(run->instance, "allow-passthrough-args")};
  FOR_EACH_OP_POSTORDER(op, module) {
    const Op *region_op = convert(&converter, op);
    if (!region_op) continue;
    rewriter_replace_with_op(&converter.rewriter, op, region_op);
    arena_reset(&run->scratch);
  }
  symbols_free(&converter.symbols);
  return !converter.has_failed;
}

const Pass tf_functional_to_regions_pass = {
    .name = "tf-functional-control-flow-to-regions",
    .summary = "Turn If, Case and While into their forms with regions",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){
            {"allow-passthrough-args", OPTION_BOOL, "false",
             "Let loop conditions yield their arguments too, and convert generators"},
            {0}},
    .run = run_functional_to_regions,
};
