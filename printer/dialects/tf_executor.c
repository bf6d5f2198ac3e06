// Graphs, islands, and the nodes of loops and conditionals.
#include "ir/dialects/tf_executor/tf_executor.h"

#include "printer/syntax.h"

static void print_node_operands(Printer *printer, const Op *op, size_t from, size_t to) {
  put_char(printer, ' ');
  print_operands(printer, op, from, to);
}

static void print_controls(Printer *printer, const Op *op, size_t from) {
  put_char(printer, '(');
  print_operands(printer, op, from, op->operand_count);
  put_char(printer, ')');
}

// The short form has just the type of the first result.
static void print_node_type(Printer *printer, const Op *op, bool is_short) {
  put(printer, " : ");
  if (is_short)
    print_type(printer, op_result_type(op, 0));
  else
    print_signature(printer, op);
}

static void print_node(Printer *printer, const Op *op, bool is_short) {
  print_node_operands(printer, op, 0, op->operand_count);
  print_node_type(printer, op, is_short);
  print_other_attrs(printer, op, "", NULL);
}

static bool keeps_type(const Op *op, size_t operand, size_t result) {
  return op_operand_type(op, operand) == op_result_type(op, result);
}

void print_tf_executor_graph(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_region(printer, op_region(op, 0), REGION_IN_FULL);
  print_other_attrs(printer, op, "", NULL);
}

static bool are_at_one_location(Context *context, const Op *a, const Op *b) {
  Location x = a->location, y = b->location;
  if (!x.written && !y.written) return x.position == y.position;
  return x.written == y.written || location_attr(context, x) == location_attr(context, y);
}

// `wraps` has room for one location, and none for the island's attributes.
static const Op *op_to_wrap(Context *context, const Op *island) {
  const Op *wrapped = island->attributes ? NULL : block_wrapped_op(op_body(island, 0));
  bool fits = wrapped && are_at_one_location(context, island, wrapped) &&
              are_at_one_location(context, island, island_yield(island));
  return fits ? wrapped : NULL;
}

void print_tf_executor_island(Printer *printer, const Op *op) {
  if (op->operand_count) print_controls(printer, op, 0);
  const Op *wrapped = op_to_wrap(printer->context, op);
  if (!wrapped) {
    print_tf_executor_graph(printer, op);
    return;
  }
  put(printer, " wraps ");
  NameScope outer = names_enter_region(&printer->names, op_region(op, 0));
  print_generic_op(printer, wrapped);
  names_leave_region(&printer->names, outer);
}

void print_tf_executor_switch(Printer *printer, const Op *op) {
  print_node(printer, op,
             keeps_type(op, 0, 0) && keeps_type(op, 0, 1) && op_operand_type(op, 1)->rank == 0);
}

void print_tf_executor_switch_n(Printer *printer, const Op *op) {
  print_node_operands(printer, op, 0, 2);
  put(printer, " of ");
  put_int(printer, op->result_count - 1);
  if (op->operand_count > 2) {
    put_char(printer, ' ');
    print_controls(printer, op, 2);
  }
  print_node_type(printer, op, true);
  print_other_attrs(printer, op, "", (const char *[]){"num_outs", NULL});
}

void print_tf_executor_merge(Printer *printer, const Op *op) {
  print_node(printer, op,
             node_control_operands(op).start == 2 && keeps_type(op, 0, 0) && keeps_type(op, 1, 0));
}

void print_tf_executor_enter(Printer *printer, const Op *op) {
  int64_t iterations = op_int_attr(op, "parallel_iterations");
  print_node_operands(printer, op, 0, op->operand_count);
  put(printer, " frame ");
  print_string(printer, op_string_attr(op, "frame_name"));
  if (iterations != op_def_attr(op->def, text_of("parallel_iterations"))->fallback->integer) {
    put(printer, " parallel_iterations ");
    put_int(printer, iterations);
  }
  if (op_bool_attr(op, "is_constant")) put(printer, " constant ");
  print_node_type(printer, op, keeps_type(op, 0, 0));
  print_other_attrs(printer, op, "",
                    (const char *[]){"frame_name", "parallel_iterations", "is_constant", NULL});
}

void print_tf_executor_exit(Printer *printer, const Op *op) { print_node(printer, op, true); }

void print_tf_executor_loop_cond(Printer *printer, const Op *op) {
  print_node(printer, op, keeps_type(op, 0, 0));
}

void print_tf_executor_source(Printer *printer, const Op *op) {
  print_node_type(printer, op, true);
  print_other_attrs(printer, op, "", NULL);
}

void print_tf_executor_sink(Printer *printer, const Op *op) {
  put_char(printer, '[');
  print_value(printer, op_operand(op, 0));
  put_char(printer, ']');
  print_node_operands(printer, op, 1, op->operand_count);
  put(printer, " : ");
  print_type(printer, op_operand_type(op, 1));
  print_other_attrs(printer, op, "", NULL);
}
