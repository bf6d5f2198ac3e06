// Modules.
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
