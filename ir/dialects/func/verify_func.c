// Functions, and the calls and returns that must agree with them.
#include "ir/dialects/func/func.h"
#include "ir/dialects/verifier.h"

static bool verify_attr_list(Verifier *verifier, const Op *func, const char *name, const char *noun,
                             size_t expected) {
  const Attr *list = op_attr(func, name);
  if (!list) return true;
  if (list->count != expected)
    return reject(verifier, func,
                  "expects %s attribute array to have the same number of elements as the number of "
                  "function %ss, got %zu, but expected %zu",
                  noun, noun, list->count, expected);
  for (size_t i = 0; i < list->count; i++)
    for (size_t j = 0; j < list->items[i]->count; j++)
      if (!strchr(list->items[i]->entries[j].name->data, '.'))
        return reject(verifier, func, "%ss may only have dialect attributes", noun);
  return true;
}

static bool verify_entry_block(Verifier *verifier, const Op *func, TypeSpan inputs) {
  const Block *entry = op_body(func, 0);
  if (entry->argument_count != inputs.count)
    return reject(verifier, func, "entry block must have %zu arguments to match function signature",
                  inputs.count);
  for (size_t i = 0; i < inputs.count; i++)
    if (entry->arguments[i]->type != inputs.items[i])
      return reject(verifier, func,
                    "type of entry block argument #%zu('%s') must match the type of the "
                    "corresponding argument in function signature('%s')",
                    i, type_text(verifier->context, entry->arguments[i]->type),
                    type_text(verifier->context, inputs.items[i]));
  return true;
}

bool verify_func_func(Verifier *verifier, const Op *op) {
  const Type *type = func_type(op);
  if (func_is_external(op) && symbol_is_public(op))
    return reject(verifier, op, "symbol declaration cannot have public visibility");
  return verify_attr_list(verifier, op, "arg_attrs", "argument", type_inputs(type).count) &&
         verify_attr_list(verifier, op, "res_attrs", "result", type_results(type).count) &&
         (func_is_external(op) || verify_entry_block(verifier, op, type_inputs(type)));
}

bool verify_func_return(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  const Op *func = op_parent(op);
  TypeSpan results = type_results(func_type(func));
  if (op->operand_count != results.count)
    return reject(verifier, op, "has %u operands, but enclosing function (@%s) returns %zu",
                  op->operand_count, symbol_name(func)->data, results.count);
  for (size_t i = 0; i < results.count; i++)
    if (op_operand_type(op, i) != results.items[i])
      return error_at(context, op->location,
                      "type of return operand %zu ('%s') doesn't match function result type ('%s') "
                      "in function @%s",
                      i, type_text(context, op_operand_type(op, i)),
                      type_text(context, results.items[i]), symbol_name(func)->data);
  return true;
}

bool verify_func_call(Verifier *verifier, const Op *op) {
  Context *context = verifier->context;
  const Attr *reference = op_attr(op, "callee");
  const Op *callee = symbols_resolve(&verifier->symbols, op, reference);
  if (!op_is(callee, OP_func_func))
    return reject(verifier, op, "'%s' does not reference a valid function", reference->name->data);
  TypeSpan inputs = type_inputs(func_type(callee)), results = type_results(func_type(callee));
  if (inputs.count != op->operand_count)
    return reject(verifier, op, "incorrect number of operands for callee");
  for (size_t i = 0; i < inputs.count; i++)
    if (op_operand_type(op, i) != inputs.items[i])
      return reject(verifier, op,
                    "operand type mismatch: expected operand type '%s', but provided '%s' for "
                    "operand number %zu",
                    type_text(context, inputs.items[i]), type_text(context, op_operand_type(op, i)),
                    i);
  if (results.count != op->result_count)
    return reject(verifier, op, "incorrect number of results for callee");
  for (size_t i = 0; i < results.count; i++) {
    if (op_result_type(op, i) == results.items[i]) continue;
    reject(verifier, op, "result type mismatch at index %zu", i);
    note_at(context, op->location, "      op result types: %s",
            types_text(context, op_result_types(op, &verifier->scratch)));
    return note_at(context, op->location, "function result types: %s",
                   types_text(context, results));
  }
  return true;
}

bool verify_func_constant(Verifier *verifier, const Op *op) {
  const Attr *reference = op_attr(op, "value");
  const Op *func = symbols_resolve(&verifier->symbols, op, reference);
  if (!op_is(func, OP_func_func))
    return reject(verifier, op, "reference to undefined function '%s'", reference->name->data);
  return func_type(func) == op_result_type(op, 0) ||
         reject(verifier, op, "reference to function with mismatched type");
}

bool verify_func_call_indirect(Verifier *verifier, const Op *op) {
  const Type *callee = op_operand_type(op, 0);
  if (callee->kind != TYPE_FUNCTION)
    return reject(verifier, op, "operand #0 must be function type, but got '%s'",
                  type_text(verifier->context, callee));
  TypeSpan operands = op_operand_types(op, &verifier->scratch);
  if (!type_spans_equal(type_inputs(callee), (TypeSpan){operands.items + 1, operands.count - 1}))
    return reject(verifier, op, "failed to verify that callee input types match argument types");
  return type_spans_equal(type_results(callee), op_result_types(op, &verifier->scratch)) ||
         reject(verifier, op, "failed to verify that callee result types match result types");
}
