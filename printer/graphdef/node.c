// Which ops are nodes, and of what kind.
#include "printer/graphdef/node.h"

#include "ir/dialects/accessors.h"
#include "ir/dialects/tf_executor/tf_executor.h"
#include "printer/graphdef/encoder.h"
#include "printer/proto/write.h"

Segment data_operands(const Op *op) {
  if (!op_in_dialect(op, DIALECT_tf_executor)) return (Segment){0, op->operand_count};
  uint32_t start = op_is(op, OP_tf_executor_NextIteration_Sink);  // after its token
  return (Segment){start, node_control_operands(op).start - start};
}

size_t data_result_count(const Op *op) {
  return op->result_count - (op->result_count && op_in_dialect(op, DIALECT_tf_executor));
}

static bool passes_reference(const Op *op) {
  if (op_is(op, OP_tf_executor_NextIteration_Sink)) op = sink_source(op);
  return op_result_type(op, 0)->dtype == DTYPE_REF && !op_is(op, OP_tf_executor__SwitchN);
}

const char *node_kind(Encoder *encoder, const Op *op) {
  if (op_is(op, OP_tf_LegacyCall)) return function_name(encoder, op_attr(op, KEY_f)->name)->data;
  const char *kind = op_def_mnemonic(op->def), *prefix = "";
  if (op_is(op, OP_tf_executor_NextIteration_Sink)) kind = "NextIteration";
  if (op_in_dialect(op, DIALECT_tf_executor) && passes_reference(op)) prefix = "Ref";
  if (op->def->control && op_bool_attr(op, KEY_is_stateless)) prefix = "Stateless";
  return *prefix ? arena_format(&encoder->arena, "%s%s", prefix, kind) : kind;
}

static void check_tensor(Encoder *encoder, const Type *type) {
  if (type_is_tensor(type)) return;
  refuse(encoder, "values that are not tensors", "has a value of type '%s', which is not a tensor",
         type_text(encoder->context, type));
}

bool check_node(Encoder *encoder, const Op *op) {
  encoder->op = op;
  bool is_executor_node = op_in_dialect(op, DIALECT_tf_executor) && op_parent(op) &&
                          op_is(op_parent(op), OP_tf_executor_graph);
  if (op->region_count || !(op_in_dialect(op, DIALECT_tf) || is_executor_node)) {
    refuse(encoder, op->def->name, "cannot be a node of a TensorFlow graph");
    return false;
  }
  Segment operands = data_operands(op);
  for (size_t i = 0; i < operands.count; i++)
    check_tensor(encoder, op_operand_type(op, operands.start + i));
  for (size_t i = 0; i < data_result_count(op); i++) check_tensor(encoder, op_result_type(op, i));
  return encoder->last_refused != op;
}

NodeProto *new_node(Encoder *encoder, const Name *name, const char *kind, size_t input_count,
                    const Attr *attrs, const Attr *texts) {
  NodeProto *node = NEW_MESSAGE(encoder, node_proto);
  node->name = (char *)name->data;
  node->op = (char *)kind;
  RESERVE_FIELD(encoder, node, input, input_count);
  node->n_attr = dictionary_count(attrs);
  node->attr = encode_attrs(encoder, attrs, attr_is(texts, ATTR_DICTIONARY) ? texts : NULL);
  return node;
}

void add_control_input(Encoder *encoder, NodeProto *node, const Name *awaited) {
  APPEND_FIELD(node, input, arena_format(&encoder->arena, "^%s", awaited->data));
}

bool append_node_def(Context *context, const Op *op, Buffer *out) {
  Encoder encoder = {.context = context};
  if (check_node(&encoder, op)) {
    const char *kind = node_kind(&encoder, op);
    const Attr *attrs = node_attrs(&encoder, op, node_spec_find(text_of(kind)));
    NodeProto *node =
        new_node(&encoder, name_of(context, kind), kind, op->operand_count, attrs, op->properties);
    for (size_t i = 0; i < op->operand_count; i++) APPEND_FIELD(node, input, "");
    if (!encoder.last_refused) proto_write_binary(&node->base, &encoder.blobs, out);
  }
  bool is_written = !encoder.last_refused;
  encoder_free(&encoder);
  return is_written;
}
