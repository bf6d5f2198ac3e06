// Replication, and the transfers between hosts.
#include "ir/dialects/tf_device/tf_device.h"

#include "printer/syntax.h"

static void print_input(Printer *printer, const Op *replicate, const Value *argument) {
  Segment sources = replicate_sources(replicate, argument->index);
  if (sources.count > 1) put_char(printer, '[');
  print_operands(printer, replicate, sources.start, sources.start + sources.count);
  put(printer, sources.count > 1 ? "] as " : " as ");
  print_value(printer, argument);
  put(printer, ": ");
  print_type(printer, argument->type);
}

void print_tf_device_replicate(Printer *printer, const Op *op) {
  ValueSpan arguments = block_arguments(op_body(op, 0));
  NameScope outer = names_enter_region(&printer->names, op_region(op, 0));
  for (size_t i = 0; i < arguments.count; i++) {
    put(printer, i ? ", " : "(");
    print_input(printer, op, arguments.items[i]);
  }
  names_leave_region(&printer->names, outer);
  if (arguments.count) put_char(printer, ')');
  print_other_attrs(printer, op, "", (const char *[]){"operandSegmentSizes", NULL});
  put_char(printer, ' ');
  print_region(printer, op_region(op, 0), HIDE_ENTRY_LABEL);
}

// Two attributes that are written without their names.
static void print_attr_pair(Printer *printer, const Op *op, const char *const *names) {
  for (size_t i = 0; i < 2; i++) {
    put_char(printer, ' ');
    print_attr(printer, op_attr(op, names[i]));
  }
}

void print_tf_device_remote_run(Printer *printer, const Op *op) {
  const char *names[] = {"host", "callee", NULL};
  print_attr_pair(printer, op, names);
  put_char(printer, '(');
  print_operands(printer, op, 0, op->operand_count);
  put_char(printer, ')');
  print_other_attrs(printer, op, "", names);
  put(printer, " : ");
  print_signature(printer, op);
}

static void print_route(Printer *printer, const Op *op, const char *host, const Type *type) {
  const char *names[] = {"key", host, NULL};
  print_attr_pair(printer, op, names);
  print_other_attrs(printer, op, "", names);
  put(printer, " : ");
  print_type(printer, type);
}

void print_tf_device_send(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_value(printer, op_operand(op, 0));
  print_route(printer, op, "dst_host", op_operand_type(op, 0));
}

void print_tf_device_receive(Printer *printer, const Op *op) {
  print_route(printer, op, "src_host", op_result_type(op, 0));
}
