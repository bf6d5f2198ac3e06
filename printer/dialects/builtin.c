// Modules and casts.
#include "printer/syntax.h"

void print_builtin_module(Printer *printer, const Op *op) {
  const Attr *name = op_attr(op, "sym_name");
  if (name) {
    put_char(printer, ' ');
    print_symbol_name(printer, name->name);
  }
  print_other_attrs(printer, op, " attributes", (const char *[]){"sym_name", NULL});
  put_char(printer, ' ');
  print_region(printer, op_region(op, 0), HIDE_ENTRY_LABEL);
}

void print_builtin_cast(Printer *printer, const Op *op) {
  print_typed_operands(printer, op, 0, op->operand_count);
  put(printer, " to ");
  print_op_result_types(printer, op);
  print_other_attrs(printer, op, "", NULL);
}

void print_cast(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_value(printer, op_operand(op, 0));
  print_other_attrs(printer, op, "", NULL);
  put(printer, " : ");
  print_type(printer, op_operand_type(op, 0));
  put(printer, " to ");
  print_type(printer, op_result_type(op, 0));
}
