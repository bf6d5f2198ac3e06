// --tf-tensor-device-copy: erases each Identity and IdentityN that copies nothing between devices.
#include "ir/dialects/func/func.h"
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static bool stays_on_device(const Op *func, const Op *identity, const Value *input) {
  const Op *producer = value_op(input);
  // Transfers to and from a TPU have ops of their own.
  if (text_find(op_string_attr(identity, KEY_device), "TPU") || op_is(producer, OP_tf_TPUExecute) ||
      op_is(producer, OP_tf_TPUExecuteAndUpdateVariables))
    return true;
  if (!producer && value_block(input) != op_body(func, 0)) return false;
  const Attr *source = producer
                           ? op_attr(producer, KEY_device)
                           : dictionary_get(func_argument_attrs(func, input->index), KEY_tf_device);
  return !attr_is(source, ATTR_STRING) || source == op_attr(identity, KEY_device);
}

// An identity of a reference reads the variable.
static bool is_needless(const Op *func, const Op *identity) {
  for (size_t i = 0; i < identity->operand_count; i++)
    if (op_operand_type(identity, i)->dtype == DTYPE_REF ||
        !stays_on_device(func, identity, op_operand(identity, i)))
      return false;
  return true;
}

static bool run_tensor_device_copy(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, func) {
    if ((op_is(op, OP_tf_Identity) || op_is(op, OP_tf_IdentityN)) && is_needless(func, op))
      rewriter_replace(&rewriter, op, op_operand_values(op, &run->scratch));
  }
  return true;
}

const Pass tf_tensor_device_copy_pass = {
    .name = "tf-tensor-device-copy",
    .summary = "Erase the identities that copy nothing between devices",
    .anchor = OP_func_func,
    .run = run_tensor_device_copy,
};
