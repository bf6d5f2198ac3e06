// What graphs and islands may hold, and how the nodes of loops and conditionals are typed.
#include "ir/core/compatibility.h"
#include "ir/dialects/tf_executor/tf_executor.h"
#include "ir/dialects/verifier.h"

static bool verify_fetches(Verifier *verifier, const Op *graph, const Op *fetch) {
  if (fetch->operand_count < graph->result_count)
    return reject(verifier, fetch,
                  "does not have enough operands to cover the graph returned values");
  for (size_t i = 0; i < fetch->operand_count; i++) {
    const Type *type = op_operand_type(fetch, i);
    if (type_is_control(type))
      return i == graph->result_count ||
             reject(verifier, fetch,
                    "operand #%zu is a control type, can't be bound to a graph result", i);
    if (i >= graph->result_count)
      return reject(verifier, fetch, "operand #%zu does not have a graph results to bind", i);
    if (type != op_result_type(graph, i))
      return reject(verifier, fetch, "operand #%zu type mismatch graph results ('%s' != '%s')", i,
                    type_text(verifier->context, op_result_type(graph, i)),
                    type_text(verifier->context, type));
  }
  return true;
}

bool verify_tf_executor_graph(Verifier *verifier, const Op *op) {
  for (const Op *node = op_body(op, 0)->first; node; node = node->next) {
    if (!op_in_dialect(node, DIALECT_tf_executor))
      return reject(verifier, node, "unallowed inside a tf_executor.graph region");
    if (op_is(node, OP_tf_executor_graph))
      return reject(verifier, node, "unallowed directly inside another tf_executor.graph");
  }
  const Op *fetch = graph_fetch(op);
  if (!op_is(fetch, OP_tf_executor_fetch))
    return reject(verifier, fetch, "invalid tf_executor.graph terminator, fetch expected");
  return verify_fetches(verifier, op, fetch);
}

bool verify_tf_executor_island(Verifier *verifier, const Op *op) {
  const Op *yield = island_yield(op);
  if (op_body(op, 0)->argument_count)
    return reject(verifier, op, "expects body without any arguments");
  if (!op_is(yield, OP_tf_executor_yield))
    return reject(verifier, yield, "invalid tf_executor.island terminator, yield expected");
  if (yield->operand_count != op->result_count - 1)
    return reject(verifier, yield, "has %u operand, but island returns %u", yield->operand_count,
                  op->result_count - 1);
  for (size_t i = 0; i < yield->operand_count; i++)
    if (op_operand_type(yield, i) != op_result_type(op, i))
      return reject(verifier, yield, "operand #%zu type mismatch island results", i);
  for (size_t i = 0; i < yield->operand_count; i++)
    if (type_is_control(op_result_type(op, i)))
      return reject(verifier, yield, "unexpected control type for operand #%zu", i);
  return true;
}

static const Type *plain_type(Context *context, const Type *type) {
  return type_without_subtypes(context, type_without_ref(context, type));
}

// A node may drop a ref on the way through, but cannot add one. `demand` is for the message.
static bool verify_flow(Verifier *verifier, const Op *op, const Type *input, const Type *output,
                        const char *demand) {
  Context *context = verifier->context;
  if (input == output) return true;
  const Type *from = plain_type(context, input), *to = plain_type(context, output);
  if (output->dtype == DTYPE_REF && input->dtype != DTYPE_REF)
    demand = "same operand and output element type";
  else if (from->element == to->element && type_broadcast(context, from, to, to->element))
    return true;
  return reject(verifier, op, "expects %s but got '%s' vs '%s'", demand, type_text(context, input),
                type_text(context, output));
}

static bool verify_is_tensor(Verifier *verifier, const Op *op, const Type *type, const char *role) {
  return type_is_tensor(type) || reject(verifier, op, "expects %s to have tensor type but got '%s'",
                                        role, type_text(verifier->context, type));
}

bool verify_tf_executor_merge(Verifier *verifier, const Op *op) {
  size_t input_count = node_control_operands(op).start;
  if (!op->operand_count) return reject(verifier, op, "expects at least one operand");
  if (!input_count) return reject(verifier, op, "expects a non-control input");
  for (size_t i = 0; i < input_count; i++)
    if (!verify_is_tensor(verifier, op, op_operand_type(op, i), "data operands") ||
        !verify_flow(verifier, op, op_operand_type(op, i), op_result_type(op, 0),
                     "all operands to be broadcastable with output type"))
      return false;
  return true;
}

bool verify_tf_executor_switch_n(Verifier *verifier, const Op *op) {
  const Type *data = op_operand_type(op, 0);
  uint32_t output_count = op->result_count - 1;
  if (op_int_attr(op, "num_outs") != output_count)
    return reject(verifier, op, "expect `num_outs` (%lld) results but got %u",
                  (long long)op_int_attr(op, "num_outs"), output_count);
  if (!verify_is_tensor(verifier, op, data, "data operand")) return false;
  for (size_t i = 0; i < output_count; i++)
    if (!verify_is_tensor(verifier, op, op_result_type(op, i), "outputs") ||
        !verify_flow(verifier, op, data, op_result_type(op, i),
                     "data operand to be broadcastable with all output types"))
      return false;
  return true;
}

bool verify_tf_executor_source(Verifier *verifier, const Op *op) {
  if (!value_has_one_use(op_result(op, 1)))
    return reject(verifier, op, "expects a single user for produced token");
  return op_is(source_sink(op), OP_tf_executor_NextIteration_Sink) ||
         reject(verifier, op, "token should be consumed by a sink op");
}

bool verify_tf_executor_sink(Verifier *verifier, const Op *op) {
  const Op *source = sink_source(op);
  if (!op_is(source, OP_tf_executor_NextIteration_Source))
    return reject(verifier, op,
                  "expects a token %sproduced by a tf_executor.NextIteration.Source op",
                  source ? "" : "directly ");
  return op_operand_type(op, 1) == op_result_type(source, 0) ||
         reject(verifier, op,
                "input type '%s' mismatch the tf_executor.NextIteration.Source output type: '%s'",
                type_text(verifier->context, op_operand_type(op, 1)),
                type_text(verifier->context, op_result_type(source, 0)));
}
