// The ops of `tensor`.
#include "printer/syntax.h"

void print_tensor_extract(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_value(printer, op_operand(op, 0));
  put_char(printer, '[');
  print_operands(printer, op, 1, op->operand_count);
  put_char(printer, ']');
  print_other_attrs(printer, op, "", NULL);
  put(printer, " : ");
  print_type(printer, op_operand_type(op, 0));
}
