// Ops that name a function to run: it must exist, and take as many arguments as it is given.
#include "ir/dialects/func/func.h"
#include "ir/dialects/tf/verify/checks.h"

static bool reject_callee(Verifier *verifier, const Op *op, const char *attr, const char *callee) {
  return error_at(verifier->context, op->location,
                  "'%s' attribute refers to an undefined function: %s", attr, callee);
}

static bool verify_callee_exists(Verifier *verifier, const Op *op, const char *attr) {
  const Attr *reference = op_attr(op, attr);
  return resolve_function(verifier, op, reference) ||
         reject_callee(verifier, op, attr, reference->name->data);
}

// Messages write a legacy call's function without its `@`.
bool verify_tf_call(Verifier *verifier, const Op *op) {
  const Attr *reference = op_attr(op, "f");
  const Op *callee = resolve_function(verifier, op, reference);
  uint32_t given = op_segment(op, (ValueRef){.index = 0}).count;
  if (callee && func_type(callee)->input_count == given) return true;
  bool is_legacy = op_is(op, OP_tf_LegacyCall);
  const char *name = is_legacy ? reference->name->data : attr_text(verifier->context, reference);
  if (!callee) return reject_callee(verifier, op, "f", name);
  return error_at(verifier->context, op->location,
                  "argument count mismatch: 'args' has %u argument%s, but '%s' expects %u", given,
                  is_legacy ? "(s)" : "s", name, func_type(callee)->input_count);
}

bool verify_tf_batch_function(Verifier *verifier, const Op *op) {
  return verify_callee_exists(verifier, op, "f");
}

bool verify_tf_device_cluster_func(Verifier *verifier, const Op *op) {
  return verify_callee_exists(verifier, op, "func");
}

bool verify_tf_xla_call_module(Verifier *verifier, const Op *op) {
  const Attr *functions = op_attr(op, "function_list");
  for (size_t i = 0; functions && i < functions->count; i++)
    if (!resolve_function(verifier, op, functions->items[i]))
      return reject(verifier, op, "refers to an undefined function: %s",
                    attr_text(verifier->context, functions->items[i]));
  return true;
}
