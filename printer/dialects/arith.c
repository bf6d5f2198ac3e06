// The ops of `arith`.
#include "printer/syntax.h"

void print_arith_constant(Printer *printer, const Op *op) {
  print_other_attrs(printer, op, "", (const char *[]){"value", NULL});
  put_char(printer, ' ');
  print_attr(printer, op_attr(op, "value"));
}

void print_arith_binary(Printer *printer, const Op *op) {
  const AttrSpec *spec = op->def->attr_count ? op->def->attrs : NULL;
  const Attr *flags = spec ? op_attr(op, spec->name) : NULL;
  put_char(printer, ' ');
  print_operands(printer, op, 0, 2);
  if (flags && !name_is(flags->name, spec->fallback->string)) {
    put_char(printer, ' ');
    put_text(printer, text_after(name_text(flags->name), strlen("arith.")));
  }
  print_other_attrs(printer, op, "", (const char *[]){spec ? spec->name : NULL, NULL});
  put(printer, " : ");
  print_type(printer, op_result_type(op, 0));
}
