// A computation for the host, which the op carries as the text of a module.
#include "ir/dialects/func/func.h"
#include "ir/dialects/verifier.h"
#include "ir/dialects/verify.h"

static bool verify_host_function(Verifier *verifier, const Op *op, const Op *function) {
  if (!op_is(function, OP_func_func))
    return error_at(
        verifier->context, op->location,
        "serialized module in attribute 'host_mlir_module' does not contain 'host_func' function.");
  size_t inputs = type_inputs(func_type(function)).count,
         results = type_results(func_type(function)).count;
  if (inputs != op->operand_count)
    return error_at(verifier->context, op->location,
                    "'host_func' has %zu inputs and '_XlaHostComputeMlir' has %u operands.  Number "
                    "of operands/inputs should be the same.",
                    inputs, op->operand_count);
  return results == op->result_count ||
         error_at(verifier->context, op->location,
                  "'host_func' has %zu results and '_XlaHostComputeMlir' has %u results.  Number "
                  "of results should be the same.",
                  results, op->result_count);
}

// The module gets a context of its own, `host`, which keeps its diagnostics apart.
static bool verify_host_module(Verifier *verifier, const Op *op, Context *host, Text text) {
  Source *source = source_from_text("host_mlir_module", text);
  context_add_source(host, source);
  Op *module = verifier->context->parse_module(host, source, source->text);
  if (!module || !verify(host, module))
    return error_at(verifier->context, op->location,
                    "attribute 'host_mlir_module' can not be deserialized. %s",
                    vector_last(&host->diagnostics).message);
  Symbols symbols = {0};
  const Op *function = symbols_find(&symbols, module, name_of(host, "host_func"));
  symbols_free(&symbols);
  return verify_host_function(verifier, op, function);
}

bool verify_tf_host_compute(Verifier *verifier, const Op *op) {
  Text text = op_string_attr(op, "host_mlir_module");
  if (!text.size || !verifier->context->parse_module) return true;
  ContextOptions options = verifier->context->options;
  options.thread_count = 1;
  Context *host = context_create(options);
  host->describer = verifier->context->describer;
  bool is_valid = verify_host_module(verifier, op, host, text);
  context_destroy(host);
  return is_valid;
}
