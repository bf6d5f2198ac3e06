// --convert-tf-control-flow-to-scf: IfRegion and WhileRegion become scf.if and scf.while. Those
// demand equal types where TensorFlow takes compatible ones, so casts are put in.
#include "ir/dialects/control.h"
#include "passes/rules/apply.h"
#include "passes/tf/control_flow/calls.h"

static Value *extract_flag(Rewriter *rewriter, Value *condition) {
  Context *context = rewriter->context;
  const Type *flag = type_scalar(context, DTYPE_I1);
  condition = rewriter_cast(rewriter, condition, type_tensor(context, NO_INTS, flag));
  return rewriter_create_value(rewriter, OP_tensor_extract, VALUES(condition), flag, NULL);
}

static void convert_yield(Rewriter *rewriter, Op *yield, TypeSpan types, Arena *arena) {
  rewriter_place_before(rewriter, yield);
  rewriter_create(rewriter, OP_scf_yield,
                  cast_values(rewriter, op_operand_values(yield, arena), types, arena), NO_TYPES,
                  NULL);
  rewriter_erase(rewriter, yield);
}

static void take_regions(Rewriter *rewriter, Op *op, Op *donor) {
  for (size_t i = 0; i < op->region_count; i++)
    rewriter_take_blocks(rewriter, op_region(op, i), op_region(donor, i));
}

static void convert_if(Rewriter *rewriter, Op *op, Arena *arena) {
  TypeSpan types = op_result_types(op, arena);
  rewriter_place_before(rewriter, op);
  Op *branch = rewriter_create_with_regions(
      rewriter, OP_scf_if, VALUES(extract_flag(rewriter, op_operand(op, 0))), types, NULL, 2);
  take_regions(rewriter, branch, op);
  rewriter_replace_with_op(rewriter, op, branch);
  for (size_t i = 0; i < branch->region_count; i++)
    convert_yield(rewriter, op_body(branch, i)->last, types, arena);
}

static bool is_other_user(const Use *use, const void *op) { return use->user != op; }

// The block's ops still see the old types.
static void retype_arguments(Rewriter *rewriter, Block *block, TypeSpan types) {
  rewriter_place_before(rewriter, block->first);
  for (size_t i = 0; i < types.count; i++) {
    Value *argument = block->arguments[i];
    const Type *old = argument->type;
    if (old == types.items[i]) continue;
    rewriter_set_type(rewriter, argument, types.items[i]);
    Value *cast = rewriter_cast(rewriter, argument, old);
    rewriter_replace_some_uses(rewriter, argument, cast, is_other_user, value_op(cast));
  }
}

static void convert_condition(Rewriter *rewriter, Block *block, TypeSpan types, Arena *arena) {
  Op *yield = block->last;
  Value **operands = ARENA_ARRAY(arena, Value *, 1 + types.count);
  rewriter_place_before(rewriter, yield);
  operands[0] = extract_flag(rewriter, op_operand(yield, 0));
  for (size_t i = 0; i < types.count; i++)
    operands[i + 1] = rewriter_cast(
        rewriter, condition_forwards(yield) ? op_operand(yield, i + 1) : block->arguments[i],
        types.items[i]);
  rewriter_create(rewriter, OP_scf_condition, (ValueSpan){operands, 1 + types.count}, NO_TYPES,
                  NULL);
  rewriter_erase(rewriter, yield);
}

// The condition sees every value that a variable takes, so its arguments' types serve everywhere.
static void convert_while(Rewriter *rewriter, Op *op, Arena *arena) {
  TypeSpan carried = values_types(block_arguments(op_body(op, LOOP_CONDITION)), arena);
  rewriter_place_before(rewriter, op);
  Op *loop = rewriter_create_with_regions(
      rewriter, OP_scf_while, cast_values(rewriter, op_operand_values(op, arena), carried, arena),
      carried, NULL, op->region_count);
  ValueSpan results =
      cast_values(rewriter, op_result_values(loop, arena), op_result_types(op, arena), arena);
  take_regions(rewriter, loop, op);
  rewriter_replace(rewriter, op, results);
  convert_condition(rewriter, op_body(loop, LOOP_CONDITION), carried, arena);
  retype_arguments(rewriter, op_body(loop, LOOP_BODY), carried);
  convert_yield(rewriter, op_body(loop, LOOP_BODY)->last, carried, arena);
}

static bool run_convert_to_scf(PassRun *run, Op *module) {
  Rewriter rewriter = {run->context};
  FOR_EACH_OP_POSTORDER(op, module) {
    if (op_is(op, OP_tf_IfRegion) && control_is_regular(NULL, op))
      convert_if(&rewriter, op, &run->scratch);
    else if (op_is(op, OP_tf_WhileRegion) && control_is_regular(NULL, op))
      convert_while(&rewriter, op, &run->scratch);
  }
  return apply_rules(run, module, &(RuleSelection){0}, &(GreedyOptions){0}) != GREEDY_FAILED;
}

const Pass convert_tf_control_flow_to_scf_pass = {
    .name = "convert-tf-control-flow-to-scf",
    .summary = "Turn IfRegion and WhileRegion into scf.if and scf.while",
    .anchor = OP_builtin_module,
    .run = run_convert_to_scf,
};
