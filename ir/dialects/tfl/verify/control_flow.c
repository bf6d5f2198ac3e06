// Verifiers of the `tfl` ops that have regions.
#include "ir/dialects/tf/verify/checks.h"
#include "ir/dialects/tfl/tfl.h"

bool verify_tfl_while(Verifier *verifier, const Op *op) {
  const Block *condition = op_body(op, 0), *body = op_body(op, 1);
  if (op->operand_count != op->result_count)
    return reject(verifier, op, "number of operands does not match number of results");
  if (condition->argument_count != body->argument_count)
    return reject(verifier, op,
                  "number of arguments in condition function does not match number of arguments in "
                  "body function");
  for (size_t i = 0; i < body->argument_count; i++)
    if (!shapes_are_compatible(condition->arguments[i]->type, body->arguments[i]->type))
      return reject(
          verifier, op,
          "condition function's argument type does not match body function's argument type");
  return true;
}

bool verify_tfl_if(Verifier *verifier, const Op *op) {
  for (size_t i = 0; i < op->region_count; i++) {
    size_t count = op_body(op, i) ? op_body(op, i)->last->operand_count : 0;
    if (count != op->result_count)
      return reject(verifier, op, "region #%zu yields %zu values, but the op has %u results", i,
                    count, op->result_count);
  }
  return true;
}

bool verify_tfl_control_node(Verifier *verifier, const Op *op) {
  const Op *wrapped = block_wrapped_op(op_body(op, 0));
  bool wraps_one_op = wrapped && wrapped->result_count + 1 == op->result_count;
  for (size_t i = 0; wraps_one_op && i < wrapped->result_count; i++)
    wraps_one_op = op_result_type(wrapped, i) == op_result_type(op, i);
  if (!wraps_one_op) return reject(verifier, op, "expects one op, whose results it yields");
  const Type *control = type_tfl_control(verifier->context);
  bool has_controls = op_result_type(op, op->result_count - 1) == control;
  for (size_t i = 0; i < op->operand_count; i++) has_controls &= op_operand_type(op, i) == control;
  return has_controls ||
         reject(verifier, op, "expects its operands and last result to be '!tfl.control'");
}
