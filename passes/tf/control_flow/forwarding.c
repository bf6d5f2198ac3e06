#include "passes/tf/control_flow/forwarding.h"

#include "ir/dialects/accessors.h"

static bool takes_results_of(const Op *user, size_t operand_count, const Op *producer) {
  if (!producer || producer->result_count != operand_count) return false;
  for (size_t i = 0; i < operand_count; i++)
    if (op_operand(user, i) != op_result(producer, i)) return false;
  return true;
}

const Op *forwarded_call(const Region *region, bool is_condition) {
  const Op *user = region->first->last;
  if (is_condition && op_is(user->prev, OP_tf_ToBool) && takes_results_of(user, 1, user->prev))
    user = user->prev;
  const Op *call = user->prev;
  if (!op_is(call, OP_func_call) ||
      !takes_results_of(user, is_condition ? 1 : user->operand_count, call))
    return NULL;
  for (const Op *earlier = call->prev; earlier; earlier = earlier->prev)
    if (!op_is(earlier, OP_tf_Cast)) return NULL;
  return call;
}

Value *forwarded_operand(const Op *call, size_t index) {
  Value *value = op_operand(call, index);
  for (const Op *cast; op_is(cast = value_op(value), OP_tf_Cast) && cast->block == call->block;
       value = tf_cast_x(cast))
    if (tf_cast_x(cast)->type->element != value->type->element) break;
  return value;
}

bool forwards_arguments(const Op *call) {
  if (!call || call->operand_count != call->block->argument_count) return false;
  for (size_t i = 0; i < call->operand_count; i++)
    if (forwarded_operand(call, i) != call->block->arguments[i]) return false;
  return true;
}
