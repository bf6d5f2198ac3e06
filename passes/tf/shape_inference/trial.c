// Changes that can be taken back, for a guess that may prove false.
#include "passes/tf/shape_inference/refiner.h"

static void remember(Refiner *refiner, Change change) {
  refiner->revision++;
  if (refiner->open_trials) vector_push(&refiner->changes, change);
}

void change_type(Refiner *refiner, Value *value, const Type *type) {
  remember(refiner, (Change){CHANGED_TYPE, .value = value, .type = value->type});
  rewriter_set_type(&refiner->rewriter, value, type);
}

void change_constant(Refiner *refiner, Value *value, const Attr *constant) {
  const Attr *before = map_get(&refiner->constants, value);
  remember(refiner, (Change){CHANGED_CONSTANT, .value = value, .constant = before});
  map_set(&refiner->constants, value, (void *)constant);
}

void change_operand(Refiner *refiner, Use *use, Value *value) {
  remember(refiner, (Change){CHANGED_OPERAND, .value = use->value, .use = use});
  rewriter_set_operand(&refiner->rewriter, use->user, use_index(use), value);
}

void change_signature(Refiner *refiner, Function *function, TypeSpan inputs, TypeSpan results) {
  remember(refiner,
           (Change){CHANGED_SIGNATURE, .function = function, .type = func_type(function->op)});
  rewriter_set_function_type(&refiner->rewriter, function->op, inputs, results);
  refiner->epoch++;
}

void note_added_cast(Refiner *refiner, Value *cast) {
  remember(refiner, (Change){ADDED_CAST, .value = cast});
}

static void erase_if_unused(Refiner *refiner, Value *cast) {
  if (!value_is_unused(cast)) return;
  map_remove(&refiner->constants, cast);
  rewriter_erase(&refiner->rewriter, value_op(cast));
}

void drop_cast(Refiner *refiner, Value *cast) {
  remember(refiner, (Change){DROPPED_CAST, .value = cast});
  if (!refiner->open_trials) erase_if_unused(refiner, cast);
}

static Function *function_of_value(Refiner *refiner, const Value *value) {
  Op *owner = block_parent(value_block(value));
  return op_is(owner, OP_func_func) ? function_add(refiner, owner)
                                    : function_around(refiner, owner);
}

static void undo(Refiner *refiner, const Change *change) {
  Rewriter *rewriter = &refiner->rewriter;
  Value *value = change->value;
  function_unsettle(refiner, value ? function_of_value(refiner, value) : change->function);
  switch (change->kind) {
    case CHANGED_TYPE: rewriter_set_type(rewriter, value, change->type); break;
    case CHANGED_CONSTANT: map_set(&refiner->constants, value, (void *)change->constant); break;
    case CHANGED_OPERAND:
      rewriter_set_operand(rewriter, change->use->user, use_index(change->use), value);
      break;
    case CHANGED_SIGNATURE:
      rewriter_set_function_type(rewriter, change->function->op, type_inputs(change->type),
                                 type_results(change->type));
      break;
    case ADDED_CAST: erase_if_unused(refiner, value); break;
    case DROPPED_CAST: break;
  }
}

Trial trial_begin(Refiner *refiner) {
  refiner->open_trials++;
  return (Trial){refiner->changes.count, refiner->revision};
}

void trial_abandon(Refiner *refiner, Trial trial) {
  refiner->revision = trial.revision;
  while (refiner->changes.count > trial.first_change)
    undo(refiner, &refiner->changes.items[--refiner->changes.count]);
  refiner->open_trials--;
  refiner->epoch++;
}

void trial_accept(Refiner *refiner) {
  if (--refiner->open_trials) return;
  for (size_t i = 0; i < refiner->changes.count; i++)
    if (refiner->changes.items[i].kind == DROPPED_CAST)
      erase_if_unused(refiner, refiner->changes.items[i].value);
  refiner->changes.count = 0;
}
