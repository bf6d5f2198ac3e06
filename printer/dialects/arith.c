#include "printer/syntax.h"

void print_arith_constant(Printer *printer, const Op *op) {
  print_other_attrs(printer, op, "", (const char *[]){"value", NULL});
  put_char(printer, ' ');
  print_attr(printer, op_attr(op, "value"));
}
