// Calls that are alike share one lifted callee, so that a deep tree of calls stays small.
#include "ir/dialects/func/func.h"
#include "passes/tf/state/lifting/lifting.h"

Recipe *recipe_for(Lifter *lifter, const Op *call) {
  Context *context = lifter->context;
  const Attr *parts[] = {
      call_callee(call),
      attr_type(context, type_function(context, op_operand_types(call, lifter->arena), NO_TYPES))};
  const Attr *key = attr_array(context, parts, COUNT_OF(parts));
  Recipe *recipe = map_get(&lifter->recipes, key);
  if (recipe) return recipe;
  recipe = ARENA_NEW(lifter->arena, Recipe);
  *recipe = (Recipe){.is_untied = ARENA_ARRAY(lifter->arena, bool, call->result_count),
                     .sources = ARENA_ARRAY(lifter->arena, size_t, call->result_count),
                     .read_types = ARENA_ARRAY(lifter->arena, const Type *, call->operand_count),
                     .is_stored = ARENA_ARRAY(lifter->arena, bool, call->operand_count),
                     .is_unused = ARENA_ARRAY(lifter->arena, bool, call->operand_count)};
  map_set(&lifter->recipes, key, recipe);
  return recipe;
}

void follow_recipe(Lifter *lifter, Op *call, const Recipe *recipe) {
  Rewriter *rewriter = &lifter->rewriter;
  Segment inputs = control_inputs(call);
  Value *const *handles = op_operand_values(call, lifter->arena).items + inputs.start;
  control_set_callee(rewriter, call, 0, symbol_name(recipe->callee));
  rewriter_place_before(rewriter, call);
  for (size_t i = 0; i < call->result_count; i++)
    if (recipe->is_untied[i]) hand_over(lifter, op_result(call, i), handles[recipe->sources[i]]);
  for (size_t i = 0; i < inputs.count; i++)
    if (recipe->read_types[i])
      rewriter_set_operand(rewriter, call, inputs.start + i,
                           rewriter_create_value(rewriter, OP_tf_ReadVariableOp, VALUES(handles[i]),
                                                 recipe->read_types[i], NULL));
  call_drop_inputs(rewriter, call, recipe->is_unused);
  call = call_drop_outputs(rewriter, call, recipe->is_untied);
  TypeSpan results = type_results(func_type(recipe->callee));
  size_t next = call->result_count;
  call = call_add_outputs(rewriter, call, (TypeSpan){results.items + next, results.count - next});
  rewriter_place_in(rewriter, call->block, call->next);
  for (size_t i = 0; i < inputs.count; i++)
    if (recipe->is_stored[i])
      rewriter_create(rewriter, OP_tf_AssignVariableOp, VALUES(handles[i], op_result(call, next++)),
                      NO_TYPES, NULL);
}
