// Replication.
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
