// How the operands and results of replicated and parallel regions line up with their bodies.
#include "ir/core/compatibility.h"
#include "ir/dialects/tf_device/tf_device.h"
#include "ir/dialects/verifier.h"

bool verify_tf_device_parallel_execute(Verifier *verifier, const Op *op) {
  if (!op->region_count) return reject(verifier, op, "must have at least one region.");
  size_t output = 0;
  for (size_t i = 0; i < op->region_count; i++) {
    const Op *end = op_body(op, i)->last;
    for (size_t j = 0; j < end->operand_count; j++, output++)
      if (output < op->result_count && op_operand_type(end, j) != op_result_type(op, output))
        return reject(verifier, op,
                      "output types must be a concatenated list of output types for each regions.");
  }
  return output == op->result_count ||
         reject(verifier, op,
                "number of output types (%u) must match the total number of outputs from all "
                "regions (%zu).",
                op->result_count, output);
}

static bool verify_devices(Verifier *verifier, const Op *op, size_t n) {
  const Attr *aliases = op_attr(op, "devices");
  for (size_t i = 0; i < dictionary_count(aliases); i++) {
    const Attr *devices = aliases->entries[i].value;
    if (!attr_is_array_of(devices, ATTR_STRING))
      return reject(verifier, op, "expects 'devices' to map each alias to a list of device names");
    if (devices->count != n)
      return reject(verifier, op, "expects number of devices (%zu) to be equal to 'n' (%zu)",
                    devices->count, n);
  }
  return true;
}

static bool verify_input_counts(Verifier *verifier, const Op *op, size_t n) {
  uint32_t replicated = op_segment(op, (ValueRef){.index = 0}).count;
  uint32_t packed = op->operand_count - replicated, arguments = op_body(op, 0)->argument_count;
  if (replicated % n)
    return reject(verifier, op,
                  "expects number of replicated inputs (%u) to be evenly divisible by 'n' (%zu)",
                  replicated, n);
  return replicated / n + packed == arguments ||
         reject(verifier, op,
                "expects number of block arguments (%u) to be equal to number of replicated inputs "
                "(%u) / 'n' (%zu) + number of packed inputs (%u)",
                arguments, replicated, n, packed);
}

static bool are_compatible(const Type *a, const Type *b) {
  return type_element(a) == type_element(b) && shapes_are_compatible(a, b);
}

static bool verify_input_types(Verifier *verifier, const Op *op) {
  const Block *body = op_body(op, 0);
  for (uint32_t i = 0; i < body->argument_count; i++) {
    Segment sources = replicate_sources(op, i);
    const Type *argument = body->arguments[i]->type;
    for (uint32_t j = sources.start; j < sources.start + sources.count; j++)
      if (!are_compatible(op_operand_type(op, j), argument))
        return reject(
            verifier, op,
            "expects operand %u ('%s') and block argument %u ('%s') to have compatible types", j,
            type_text(verifier->context, op_operand_type(op, j)), i,
            type_text(verifier->context, argument));
  }
  return true;
}

static bool verify_outputs(Verifier *verifier, const Op *op, size_t n) {
  const Op *end = op_body(op, 0)->last;
  if (op->result_count != n * end->operand_count)
    return reject(verifier, op,
                  "expects number of results (%u) to be equal to 'n' * number of terminator "
                  "operands (%zu * %u)",
                  op->result_count, n, end->operand_count);
  for (size_t i = 0; i < op->result_count; i++)
    if (!are_compatible(op_result_type(op, i), op_operand_type(end, i / n)))
      return reject(verifier, op, "incompatible types for result %zu and terminator operand %zu", i,
                    i / n);
  return true;
}

bool verify_tf_device_replicate(Verifier *verifier, const Op *op) {
  size_t n = (size_t)op_int_attr(op, "n");
  return verify_devices(verifier, op, n) && verify_input_counts(verifier, op, n) &&
         verify_input_types(verifier, op) && verify_outputs(verifier, op, n);
}
