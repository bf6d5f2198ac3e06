#include "ir/dialects/tf_executor/tf_executor.h"

Segment node_control_operands(const Op *node) {
  uint32_t start = node->operand_count;
  while (start && type_is_control(op_operand_type(node, start - 1))) start--;
  return (Segment){start, node->operand_count - start};
}

const Op *graph_find_control_misuse(const Op *graph) {
  FOR_EACH_OP(node, op_body(graph, 0)) {
    if (!node->result_count) continue;
    FOR_EACH_USE(use, node_control(node)) {
      if (use->user->block != node->block) return use->user;
    }
  }
  return NULL;
}
