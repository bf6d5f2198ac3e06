// Structured control flow.
#include "printer/syntax.h"

static void print_branch(Printer *printer, const Op *op, size_t index) {
  bool is_implied = !op->result_count && !op_body(op, index)->last->attributes;
  print_region(printer, op_region(op, index), is_implied ? HIDE_TERMINATOR : REGION_IN_FULL);
}

void print_scf_if(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_value(printer, op_operand(op, 0));
  if (op->result_count) {
    put(printer, " -> (");
    print_op_result_types(printer, op);
    put_char(printer, ')');
  }
  put_char(printer, ' ');
  print_branch(printer, op, 0);
  if (op_body(op, 1)) {
    put(printer, " else ");
    print_branch(printer, op, 1);
  }
  print_other_attrs(printer, op, "", NULL);
}

void print_scf_while(Printer *printer, const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++) {
    put(printer, i ? ", " : " (");
    NameScope outer = names_enter_region(&printer->names, op_region(op, 0));
    print_value(printer, op_body(op, 0)->arguments[i]);
    names_leave_region(&printer->names, outer);
    put(printer, " = ");
    print_value(printer, op_operand(op, i));
  }
  put(printer, op->operand_count ? ") : " : " : ");
  print_signature(printer, op);
  put_char(printer, ' ');
  print_region(printer, op_region(op, 0), HIDE_ENTRY_LABEL);
  put(printer, " do ");
  print_region(printer, op_region(op, 1), REGION_IN_FULL);
  print_other_attrs(printer, op, " attributes", NULL);
}
