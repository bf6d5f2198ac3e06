// Graphs and islands. These functions expect ops that have been verified.
#pragma once

#include "ir/core/ir.h"

static inline bool type_is_control(const Type *type) { return type->dtype == DTYPE_CONTROL; }

static inline Op *graph_fetch(const Op *graph) { return op_body(graph, 0)->last; }
static inline Op *island_yield(const Op *island) { return op_body(island, 0)->last; }

// The control result of any op in a graph but a fetch or a sink.
static inline Value *node_control(const Op *node) {
  return op_result(node, node->result_count - 1);
}
// The control operands of an op in a graph, which follow all its other operands.
Segment node_control_operands(const Op *node);

// An op inside an island that takes the control of a node as if it were data; or null.
const Op *graph_find_control_misuse(const Op *graph);

// The two ends of a loop's back edge.
static inline Op *source_sink(const Op *source) { return op_result(source, 1)->first_use->user; }
static inline Op *sink_source(const Op *sink) { return value_op(op_operand(sink, 0)); }
