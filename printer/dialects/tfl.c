// The custom forms of `tfl`.
#include "printer/syntax.h"

static void print_operand_list(Printer *printer, const Op *op) {
  put_char(printer, '(');
  print_operands(printer, op, 0, op->operand_count);
  put_char(printer, ')');
}

static void print_other_dictionary(Printer *printer, const Op *op) {
  if (!op->attributes) return;
  put_char(printer, ' ');
  print_attr(printer, op->attributes);
}

// With mixed types this is the generic form, but for the quotes around the name.
void print_tfl_binary(Printer *printer, const Op *op) {
  const Type *type = op_result_type(op, 0);
  if (op_operand_type(op, 0) == type && op_operand_type(op, 1) == type) {
    put_char(printer, ' ');
    print_operands(printer, op, 0, 2);
    print_other_attrs(printer, op, "", NULL);
    put(printer, " : ");
    print_type(printer, type);
    return;
  }
  print_operand_list(printer, op);
  if (op->properties) {
    put(printer, " <");
    print_attr(printer, op->properties);
    put_char(printer, '>');
  }
  print_other_dictionary(printer, op);
  put(printer, " : ");
  print_signature(printer, op);
}

void print_tfl_control_node(Printer *printer, const Op *op) {
  if (op->operand_count) print_operand_list(printer, op);
  put(printer, " controls ");
  NameScope outer = names_enter_region(&printer->names, op_region(op, 0));
  print_generic_op(printer, op_body(op, 0)->first);
  names_leave_region(&printer->names, outer);
  print_other_dictionary(printer, op);
}
